# SPDX-License-Identifier: Apache-2.0
"""ECDH, ECDSA and X25519 in the small profile, in a program that links nothing else.

The test firmware calls the generic API too, and so never runs on the weak descriptors and calls.
"""

import json
import re
from functools import cache

import curve_cases
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from hashigo import build, curves, vector_files, vectors
from hashigo.audit.image import schemes
from hashigo.audit.image.arguments import Arguments
from hashigo.audit.image.contents import Contents
from hashigo.audit.image.examine import examine
from hashigo.audit.tracker.engine import Tracker
from hashigo.boards import BOARDS, DEFAULT_BOARD, LARGE_BOARDS
from hashigo.build import DEFAULT_TOOLCHAIN, Toolchain
from hashigo.firmware import Reply
from hashigo.project import run

CURVES = {"p224": ec.SECP224R1(), "p256": ec.SECP256R1(), "p384": ec.SECP384R1()}
CALLS = (
    "ecdh ecdh_keygen ecdh_public_key ecdh_check_private_key ecdh_check_public_key ecdsa_sign "
    "ecdsa_sign_hedged ecdsa_keygen ecdsa_public_key ecdsa_check_private_key ecdsa_verify "
    "ecdsa_check_public_key x25519 x25519_keygen x25519_public_key compact_sign_with_nonce"
)
OPERATIONS = ("ecdh", "public_key", "sign", "verify")
GROUP_LAW = r"hashigo_(jacobian|sec1|group|ladder|hamburg|comb|straus|prime)_.*|.*_(twice|field)"
WYCHEPROOF = {
    "p224": ("ecdh_secp224r1_ecpoint", "ecdsa_secp224r1_sha224_p1363"),
    "p256": ("ecdh_secp256r1_ecpoint", "ecdsa_secp256r1_sha256_p1363"),
    "p384": ("ecdh_secp384r1_ecpoint", "ecdsa_secp384r1_sha384_p1363"),
}


def slow_unless(is_quick, *parameters):
    return pytest.param(*parameters, marks=() if is_quick else pytest.mark.full)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """program(board, "ecdh p256") is an image that names just those."""

    @cache
    def link(board, names, toolchain=DEFAULT_TOOLCHAIN):
        build.bare_metal_images(["hashigo"], BOARDS[board], "small", toolchain)
        folder = build.bare_metal_folder(BOARDS[board], "small", toolchain)
        core, image = BOARDS[board].core, tmp_path_factory.mktemp("small") / "program.elf"
        roots = [f"-Wl,--require-defined=hashigo_{name}" for name in names.split()]
        flags = [*core.compiler_flags, "-nostartfiles", "-Wl,--gc-sections,--entry=0"]
        run(["arm-none-eabi-gcc", *flags, *roots, folder / "hashigo/libhashigo.a", "-o", image])
        return Contents(Tracker(image, core))

    return link


def schemes_on(curve):
    return f"{CALLS} {curve} {curve}_signer {curve}_verifier"


def call_for(case):
    """The function, the descriptor if it takes one, and the bytes of its output."""
    name, op = case.op.split(".")
    if name == "x25519":
        return [name], 32
    size = curves.load_all()[name].field_bytes
    return {
        "ecdh": (["ecdh", name], size),
        "public_key": (["ecdh_public_key", name], 1 + 2 * size),
        "sign": (["ecdsa_sign", f"{name}_signer"], 2 * size),
        "verify": (["ecdsa_verify", f"{name}_verifier"], 0),
    }[op]


def reply_to(image, case):
    (names, size), given = call_for(case), Arguments(image)
    image.tracker.reset()
    out = given.public(b"\xff" * size)
    buffers = [*([out] if size else []), *map(given.public, case.arguments)]
    addresses = (image.symbols[each].address for each in names)
    status = image.tracker.call(*addresses, *(word for each in buffers for word in each)).status
    return Reply(status, given.read(out) if size else b"", 0, 0, 0)


def check(image, cases):
    chosen = [case for case in cases if case.op.partition(".")[2] in OPERATIONS]
    assert len(chosen) > 10
    faults = {case.label: vectors.judge(case, reply_to(image, case)) for case in chosen}
    assert {label: fault for label, fault in faults.items() if fault} == {}


def write_cases(folder, curve):
    cases = [*curve_cases.from_model(curves.load_all()[curve])]
    cases += curve_cases.from_cryptography(CURVES[curve])
    path = folder / "cases.json"
    path.write_text(json.dumps(curve_cases.document(curve, cases)))
    return path


# P-256 has a product of its own, and only P-224 takes the general square root.
@pytest.mark.parametrize(
    ("board", "curve"),
    [
        slow_unless(curve == "p256" or board == DEFAULT_BOARD, board, curve)
        for board in LARGE_BOARDS
        for curve in CURVES
    ],
)
def test_the_answers_are_those_of_integers_and_of_cryptography(program, tmp_path, board, curve):
    check(program(board, schemes_on(curve)), vector_files.load(write_cases(tmp_path, curve)))


@pytest.mark.parametrize("curve", CURVES)
def test_the_answers_are_the_same_with_the_hosts_longer_pointers(run_vectors, tmp_path, curve):
    result = run_vectors(write_cases(tmp_path, curve), "host", "small")
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed > 100


@pytest.mark.full
@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize("board", LARGE_BOARDS)
def test_wycheproof(program, shared, board, curve):
    for name in WYCHEPROOF[curve]:
        cases = vector_files.load(shared(f"vectors/wycheproof/{name}_test.json"))
        check(program(board, schemes_on(curve)), cases)


@pytest.mark.full
@pytest.mark.parametrize("board", LARGE_BOARDS)
def test_wycheproof_on_x25519(program, shared, board):
    cases = vector_files.load(shared("vectors/wycheproof/x25519_test.json"))
    check(program(board, "x25519"), cases)


@pytest.mark.parametrize(
    ("board", "curve", "compiler"),
    [
        slow_unless((curve, compiler) == ("p256", "gcc"), board, curve, compiler)
        for board in LARGE_BOARDS
        for curve in CURVES
        for compiler in build.COMPILERS
    ],
)
def test_no_secret_reaches_the_timing_or_stays_on_the_stack(program, board, curve, compiler):
    image = program(board, schemes_on(curve), Toolchain(compiler))
    jobs = [job for job in schemes.jobs(image) if job.function in image.symbols]
    wanted = {f"{curve}.ecdh", f"{curve}.sign", f"{curve}.ecdsa_keygen", "x25519.ecdh"}
    wanted.add(f"{curve}.sign/nonce")
    assert wanted <= {job.name for job in jobs}
    verdicts = {job.name: examine(image, job) for job in jobs}
    assert {name: each for name, each in verdicts.items() if each.findings or each.obstacle} == {}


def test_the_schemes_link_no_group_law(program):
    symbols = program(DEFAULT_BOARD, schemes_on("p256")).tracker.elf.symbols
    assert "hashigo_machine_run" in symbols
    assert [name for name in symbols if re.fullmatch(GROUP_LAW, name)] == []


@pytest.mark.parametrize("generic", ["group_add", "ecdh_hardened", "scalar_mul", "p256_key_type"])
def test_any_generic_code_gets_the_whole_descriptor(program, generic):
    image = program(DEFAULT_BOARD, f"ecdh p256 {generic}")
    assert image.groups["p256"].operations


def test_ecdh_still_serves_a_group_that_has_no_compact_form(program):
    image = program(DEFAULT_BOARD, "ecdh oef14")
    (job,) = (job for job in schemes.jobs(image) if job.name == "oef14.ecdh")
    assert not examine(image, job).obstacle


@pytest.mark.full
@pytest.mark.parametrize("board", [*LARGE_BOARDS, "host"])
@pytest.mark.parametrize("name", ["p224", "bls12-381"])
def test_the_generic_calls_work_beside_them(run_vectors, board, name):
    result = run_vectors(f"tests/vectors/{name}.json", board, "small")
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed > 0
