# SPDX-License-Identifier: Apache-2.0
"""The plain CMake build: each option stands alone, and leaves out what it should."""

import ctypes
import re
import subprocess

import pytest
from reference import P224

from hashigo import host
from hashigo.gen import features
from hashigo.project import LIBRARY, HashigoError, run

PARTS = {
    "P224": "hashigo_p224",
    "BLS12_381": "hashigo_bls12_381",
    "KSS18_II2": "hashigo_kss18_ii2",
    "KSS18_I1": "hashigo_kss18_i1",
    "BLS": "hashigo_bls_verify",
    "ECDH": "hashigo_ecdh",
    "IBE": "hashigo_ibe_encrypt",
}


def only(*chosen):
    return [*features.only(*chosen), "-DCMAKE_BUILD_TYPE=Debug"]


@pytest.mark.parametrize("part", PARTS)
def test_a_part_links_alone(tmp_path, part):
    library = host.build(tmp_path, *only(part))
    assert [each for each, symbol in PARTS.items() if hasattr(library, symbol)] == [part]


@pytest.mark.parametrize("allowed", [False, True])
def test_a_broken_group_needs_the_research_option(tmp_path, allowed):
    library = host.build(tmp_path, *only("ETAT97", *["RESEARCH_GROUPS"] * allowed))
    assert hasattr(library, "hashigo_etat97") == allowed


def test_ecdh_runs_on_the_chosen_ladder(tmp_path):
    options = [*only("P224", "ECDH"), "-DHASHIGO_ECDH_LADDER=kito-miyaji-a"]
    library = host.build(tmp_path, *options)
    needs = subprocess.check_output(["nm", "-u", next(tmp_path.rglob("ecdh.c.o"))], text=True)
    assert "hashigo_ladder_kito_miyaji_a\n" in needs
    assert "hashigo_ladder_window" not in needs

    shared = ctypes.create_string_buffer(28)
    buffers = (shared, P224.scalar(77), P224.encoded_generator)
    arguments = [part for each in buffers for part in (each, ctypes.c_size_t(len(each)))]
    assert library.hashigo_ecdh(host.address(library, "hashigo_p224"), *arguments) == 0
    assert int.from_bytes(shared.raw) == P224.mul(77, P224.generator)[0]


@pytest.mark.parametrize("option", ["HASHIGO_ECDH_LADDER", "HASHIGO_PROFILE"])
def test_an_unknown_choice_stops_the_build(tmp_path, option):
    with pytest.raises(HashigoError, match=f"{option} is 'always'"):
        host.build(tmp_path, f"-D{option}=always")


@pytest.mark.parametrize(
    ("chosen", "idle"),
    [
        ("ECDH ECDSA ECDSA_VERIFY IBE BLS X25519", "ECDH ECDSA IBE BLS"),
        ("ECDSA_VERIFY BLS BLS12_381", "ECDSA_VERIFY"),
        ("ECDH ECDSA IBE P384", "IBE"),
        ("ECDH IBE HEC3 ETAT97", "ECDH IBE"),
        ("ECDH ECDSA IBE HEC3 ETAT97 RESEARCH_GROUPS", "ECDSA"),
        ("ECDH BLS P224 KSS18_I1", ""),
        ("X25519 HKDF", ""),
    ],
)
def test_a_scheme_with_nothing_to_run_on_is_named(tmp_path, chosen, idle):
    printed = run(["cmake", "-GNinja", "-S", LIBRARY, "-B", tmp_path, *only(*chosen.split())])
    assert re.findall(r"HASHIGO_(\w+) is on, but no", printed) == idle.split()
    assert ("CMake Warning" in printed) == bool(idle)
