# SPDX-License-Identifier: Apache-2.0
"""The known answers, through every variant of each operation."""

import re

import pytest
from known_answers import vector_file

from hashigo import vector_files, vectors
from hashigo.project import ROOT

TARGETS = [
    *(
        (board, profile)
        for board in ("renode_m3", "pxa270")
        for profile in ("constant-time", "fast")
    ),
    ("host", "portable"),
]
# On these the fast profile is the same code.
LATER_BOARDS = ("renode_m4", "renode_m0plus")
ALL_TARGETS = [*TARGETS, *((board, "constant-time") for board in LATER_BOARDS)]


# What runs without --full. The KSS18 sets share their code, GF(3^97) has one for both profiles,
# the other research fields' routines are tested alone in each, and Wycheproof's file takes P-224
# to every target.
HOST = [("host", "portable")]
ONE_EACH = [("renode_m3", "constant-time"), ("pxa270", "fast"), *HOST]
ROUTINE = {
    **dict.fromkeys(
        ["hec3", "oef14", "oef29", "oef61", "p224", "bls12-381", "kss18-ii2", "etat97"], ONE_EACH
    ),
    **dict.fromkeys(["kss18-i1", "kss18-i2", "kss18-ii1"], HOST),
}
RUNS = [
    pytest.param(suite, *target, marks=() if target in routine else pytest.mark.full)
    for suite, routine in ROUTINE.items()
    for target in ALL_TARGETS
]


@pytest.mark.parametrize(("suite", "board", "profile"), RUNS)
def test_our_vectors(run_vectors, suite, board, profile):
    result = run_vectors(f"tests/vectors/{suite}.json", board, profile)
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= len(vector_file(suite)["cases"])


@pytest.mark.parametrize("suite", ["p224", "bls12-381", "kss18-ii2"])
@pytest.mark.parametrize("board", LATER_BOARDS)
def test_the_last_product_and_inverse_of_each_field(firmware, board, suite):
    cases = vector_files.load(ROOT / f"tests/vectors/{suite}.json")
    last = {case.op: case for case in cases if case.result == "valid"}
    chosen = [case for op, case in last.items() if re.search(r"\.f\w+_(mul|inv)$", op)]
    result = vectors.run(firmware(board), chosen)
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= 2


@pytest.mark.parametrize("name", ["ecdh_secp256r1_ecpoint", "x25519"])
@pytest.mark.parametrize("board", LATER_BOARDS)
def test_the_first_shared_secret_of_a_standard_curve(firmware, shared, board, name):
    cases = vector_files.load(shared(f"vectors/wycheproof/{name}_test.json"))
    result = vectors.run(firmware(board), cases[:1])
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= 1


@pytest.mark.full
def test_portable_c_on_the_boards(run_vectors, board):
    result = run_vectors("tests/vectors/p224.json", board, "portable")
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed > 0


@pytest.mark.parametrize(("board", "profile"), TARGETS)
def test_wycheproof_ecdh(run_vectors, shared, board, profile):
    path = shared("vectors/wycheproof/ecdh_secp224r1_ecpoint_test.json")
    result = run_vectors(path, board, profile)
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= 458


# Other people's files for the standard curves, and how many cases each has.
STANDARD = {
    "wycheproof/ecdh_secp256r1_ecpoint_test": 355,
    "wycheproof/ecdsa_secp224r1_sha224_p1363_test": 229,
    "wycheproof/ecdsa_secp256r1_sha256_p1363_test": 262,
    "wycheproof/ecdsa_secp256r1_sha256_test": 484,
    "wycheproof/ecdh_secp384r1_ecpoint_test": 790,
    "wycheproof/ecdsa_secp384r1_sha384_p1363_test": 280,
    "wycheproof/x25519_test": 518,
    "wycheproof/bls_hash_to_g2_test": 34,
    "wycheproof/bls_sig_g2_basic_verify_test": 88,
    "wycheproof/bls_sig_g2_aggregate_verify_test": 19,
    "wycheproof/bls_sig_g2_pop_verify_test": 26,
    "rfc9380/P256_XMD_SHA-256_SSWU_RO_": 5,
    "rfc9380/BLS12381G1_XMD_SHA-256_SSWU_RO_": 5,
    "rfc9380/BLS12381G2_XMD_SHA-256_SSWU_RO_": 5,
    "rfc9380/expand_message_xmd_SHA256_38": 10,
    "rfc9380/expand_message_xmd_SHA256_256": 10,
    "tlock/pairing_generators": 3,
    "tlock/quicknet_ibe": 4,
}
EVERYWHERE = [
    pytest.param(*target, marks=() if target in HOST else pytest.mark.full)
    for target in ALL_TARGETS
]


@pytest.mark.parametrize("name", STANDARD)
@pytest.mark.parametrize(("board", "profile"), EVERYWHERE)
def test_standard_curves(run_vectors, shared, name, board, profile):
    result = run_vectors(shared(f"vectors/{name}.json"), board, profile)
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= STANDARD[name]


# The smallest board stands in for the Cortex-M3, since it also shows that everything fits.
@pytest.mark.parametrize(
    ("board", "profile"),
    [
        ("mb9af312k", "constant-time"),
        ("pxa270", "fast"),
        pytest.param("mb9af312k", "portable", marks=pytest.mark.full),
        pytest.param("nucleo_f103rb", "fast", marks=pytest.mark.full),
    ],
)
def test_a_sample_of_the_standard_curves(firmware, shared, board, profile):
    """For each operation, the longest request that is valid and the longest that is not."""
    sample = {}
    cases = [c for name in STANDARD for c in vector_files.load(shared(f"vectors/{name}.json"))]
    for case in sorted(cases, key=lambda case: sum(map(len, case.arguments))):
        sample[case.op, case.result == "valid"] = case
    result = vectors.run(firmware(board, profile), list(sample.values()))
    assert (result.failures, result.skipped) == ([], 0)
    assert result.passed >= len(sample)


def test_x25519_refuses_a_secret_of_zeros_and_no_other(firmware, shared):
    """Wycheproof would accept either answer to both."""
    for case in vector_files.load(shared("vectors/wycheproof/x25519_test.json")):
        reply = firmware("host", "portable").call(case.op, *case.arguments)
        assert reply.refused == (not any(case.expected)), case.label


def test_a_signature_of_ethereums_suite_verifies(run_vectors, shared):
    result = run_vectors(shared("cases/bls-pop.json"), "host")
    assert (result.passed, result.failures, result.skipped) == (1, [], 0)
