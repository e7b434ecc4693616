# SPDX-License-Identifier: Apache-2.0
"""What a program does not call, it does not link."""

import re

import pytest

from hashigo import build, curves
from hashigo.audit.image.command import public_functions
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.project import LIBRARY, run

ENCODINGS = "field_decode field_encode"
C_FORMULAS = "jacobian_(twice.*|add|add_entry|add_entry_to_any|chord)|third_point"
# What a program names, what it must then hold, and a pattern for what it must not.
PROGRAMS = [
    (f"field_mul {ENCODINGS} p256_field", "p256_mul", "prime_inv|divsteps|p256_half|prime_sqrt"),
    (f"field_inv {ENCODINGS} p256_field", "prime_inv", "p256_half|jacobian_.*"),
    ("ecdh p256", "hamburg", "ladder_.*|.*formulas|p224.*|.*comb.*|sha.*|.*_var"),
    ("ecdh p256", "p256_line_step", ".*(look_up|odd_multiples|by_chord|hamburg_step).*"),
    ("ecdh p256", "p256_twice", C_FORMULAS),
    ("ecdsa_verify p256_verifier", "p256_add_entry_var", C_FORMULAS),
    ("x25519", "fp25519_ladder_step", ".*_in_c|fp25519_(butterfly|sub_scale)"),
    ("ladder_run ladder_coz p224", "coz_add", ".*formulas|affine_.*|ladder_(window|joye.*)"),
    ("ladder_run ladder_double_add p224", "incomplete_double_add", ".*formulas|affine_.*|coz.*"),
    ("ecdsa_verify p256_verifier", "straus_var", ".*comb.*|sha.*|hmac.*|p256_(mul|sqr)"),
    ("ecdsa_verify p256_verifier", "prime_inv_var", "divsteps|prime_(inv|sqrt|encode)|mem.*"),
    ("ecdsa_sign p256_signer", "comb_apply", "sec1_decode|.*odd_multiples|mem.*|.*_var"),
    ("x25519", "x_only_mul", "jacobian_.*|prime_(decode|sqrt)|sha.*"),
    ("pairing bls12_381", "miller_product", "sswu.*|.*isogeny|sha.*|fp676.*"),
    ("ibe_decrypt bls12_381_ibe", "comb_apply", "sswu.*|.*isogeny|glv_.*|.*_var"),
    ("pairing_hash_to_g1 bls12_381", "g1_map_isogeny", "g2_map_isogeny|svdw.*|fp676.*"),
    ("ecdh ecdsa_sign ecdsa_verify p256 p256_signer p256_verifier", "p256", "sswu.*|map_.|expand"),
    ("hash_to_curve p256_hasher", "sswu_map", "sha(384|512).*|complex_root|.*comb.*|p384.*"),
    ("bls_sign bls12_381_bls", "key_sign", "bls_(sign_after_key|public_key)|g2_map_isogeny"),
    ("ibe_decrypt kss18_ii2_ibe", "kss18_finish", ".*compressed.*|twist_svdw.*|cubic_roots"),
    ("pairing_hash_to_g2 msm_var bls12_381", "g2_map_isogeny", "kss18.*|fp676.*|svdw.*"),
    ("pairing_hash_to_g2 kss18_ii2", "kss18_ii2_hash_to_g2", "kss18_(i1|i2|ii1).*"),
    ("expand_message_xmd msm_var p256", "p256_twin_var", "kss18.*|bls12.*|fp(381|676).*"),
    ("bls_derive_key bls_verify kss18_ii2_bls", "kss18_finish", "fp381.*"),
    ("pairing kss18_ii2", "kss18_finish", "sswu.*|fp381.*|glv_.*_var|.*formulas"),
    ("pairing_hash_to_g1 kss18_ii2", "kss18_hash_to_g1", "fp381.*|bls12_381(_fp.*|_g.)?"),
]


@pytest.fixture(scope="module")
def library():
    build.bare_metal_images(["hashigo"], BOARDS["renode_m3"], DEFAULT_PROFILE)
    return build.bare_metal_folder(BOARDS["renode_m3"], DEFAULT_PROFILE) / "hashigo/libhashigo.a"


def link(library, names, image):
    """The symbols and the bytes of flash of a program that names just these."""
    roots = [f"-Wl,--require-defined=hashigo_{name}" for name in names.split()]
    flags = ["-mcpu=cortex-m3", "-mthumb", "-nostartfiles", "-Wl,--gc-sections,--entry=0"]
    run(["arm-none-eabi-gcc", *flags, *roots, library, "-o", image])
    listing = run(["arm-none-eabi-nm", "--defined-only", image])
    flash = int(run(["arm-none-eabi-size", image]).splitlines()[1].split()[0])
    return set(re.findall(r"(?m) (?:hashigo_)?(\w+)$", listing)), flash


@pytest.mark.parametrize(
    ("names", "wanted", "unwanted"), PROGRAMS, ids=[row[0] for row in PROGRAMS]
)
def test_a_program_links_only_its_own_parts(library, tmp_path, names, wanted, unwanted):
    symbols, _ = link(library, names, tmp_path / "program")
    assert wanted in symbols
    assert [name for name in symbols if re.fullmatch(unwanted, name)] == []


def test_no_call_that_may_take_a_secret_links_the_arithmetic_for_public_values(library, tmp_path):
    listing = run(["arm-none-eabi-nm", "--defined-only", "--extern-only", library])
    defined = set(re.findall(r"(?m) hashigo_(\w+)$", listing))
    headers = "".join(path.read_text() for path in (LIBRARY / "include/hashigo").glob("*.h"))
    constants = set(re.findall(r"(?m) R hashigo_(\w+)$", listing))
    descriptors = constants & set(re.findall(r"hashigo_(\w+)", headers))
    for_secrets = {name for name in descriptors if not name.endswith("_verifier")}
    names = " ".join(for_secrets | (public_functions() & defined))

    def leaky(roots):
        symbols, _ = link(library, roots, tmp_path / "program")
        pattern = r".*twin.*|(p\d+|fp\d+|real381|complex381)_.*_var"
        return {name for name in symbols if re.fullmatch(pattern, name)}

    assert leaky(names) == set()
    twins = {f"{name}_twin_var" for name in (*curves.load_all(), "bls12_381", "kss18_ii2")}
    assert leaky(f"{names} ladder_mul_var") > {*twins, "p256_mul_var", "fp381_mul_wide_var"}


def test_a_product_in_the_p256_field_takes_under_6_kb(library, tmp_path):
    """The unrolled product and square are 4.3 kB of that, and the descriptor points at both."""
    _, flash = link(library, f"field_mul {ENCODINGS} p256_field", tmp_path / "program")
    assert flash < 6000


def test_without_a_curve_the_field_calls_name_no_prime_inversion(tmp_path):
    options = [f"-D{curve.symbol}=OFF" for curve in curves.load_all().values()]
    options += [f"-DHASHIGO_{scheme}=OFF" for scheme in ("ECDSA", "ECDSA_VERIFY", "KEY_FORMATS")]
    run(["cmake", "-GNinja", "-S", LIBRARY, "-B", tmp_path, *options])
    compiled = "CMakeFiles/hashigo.dir/src/field/field.c.o"
    run(["ninja", "-C", tmp_path, compiled])
    names = run(["nm", "--format=just-symbols", tmp_path / compiled]).split()
    assert "hashigo_field_inv" in names
    assert "hashigo_prime_inv" not in names
