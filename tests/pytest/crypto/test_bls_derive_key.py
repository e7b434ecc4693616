# SPDX-License-Identifier: Apache-2.0
"""bls12_381.h reroutes hashigo_bls_derive_key(), so that deriving a key links no pairing."""

import ctypes

import pytest

from hashigo import debian, host
from hashigo.project import LIBRARY, run

# A program may repeat the prototype, which a macro of that name would break.
PROGRAM = """
#include <hashigo/bls12_381.h>
#include <hashigo/kss18.h>

int hashigo_bls_derive_key(const struct hashigo_bls_suite *, uint8_t *, size_t, const uint8_t *,
                           size_t, const uint8_t *, size_t);

int derive(const struct hashigo_bls_suite *any, uint8_t *key)
{
    return hashigo_bls_derive_key(SUITE, key, 32, key, 32, NULL, 0);
}
"""
SMALL, GENERAL = "hashigo_bls12_381_derive_key", "hashigo_bls_derive_key_from_suite"


@pytest.mark.parametrize("compiler", ["cc -xc", "c++ -xc++", "clang -xc"])
@pytest.mark.parametrize(
    ("level", "suite", "needed"),
    [
        ("-O2", "&hashigo_bls12_381_bls", {SMALL}),
        ("-Os", "&hashigo_bls12_381_bls_g2", {SMALL}),
        ("-Os", "&hashigo_kss18_ii2_bls", {GENERAL, "hashigo_kss18_ii2_bls"}),
        ("-O2", "any", {GENERAL}),
        ("-O0", "any", {"hashigo_bls_derive_key"}),
    ],
)
def test_a_call_needs_only_what_its_suite_asks_for(tmp_path, compiler, level, suite, needed):
    debian.require(compiler.split()[0])
    (source := tmp_path / "derive.c").write_text(PROGRAM.replace("SUITE", suite))
    flags = [level, "-Wall", "-Werror", f"-I{LIBRARY}/include"]
    run([*compiler.split(), *flags, "-c", source, "-o", tmp_path / "derive.o"])
    names = run(["nm", "--format=just-symbols", tmp_path / "derive.o"]).split()
    assert {name for name in names if name.startswith("hashigo")} == needed


def test_every_route_gives_one_key():
    library, size = host.measuring(), ctypes.c_size_t

    def derive(function, *suite):
        key = ctypes.create_string_buffer(32)
        inputs = bytes(range(32)), size(32), b"info", size(4)
        assert getattr(library, function)(*suite, key, size(32), *inputs) == 0
        return key.raw

    for suite in (host.address(library, f"hashigo_bls12_381_{s}") for s in ("bls", "bls_g2")):
        assert derive(SMALL) == derive(GENERAL, suite) == derive("hashigo_bls_derive_key", suite)
