# SPDX-License-Identifier: Apache-2.0
"""BLS with message augmentation and with proofs of possession, against Ethereum and py_ecc."""

import ctypes

import pytest
from bls12_reference import N, scalar
from py_ecc.bls import G2MessageAugmentation, G2ProofOfPossession
from replies import Error, assert_refused, caller, output_of

from hashigo import host

# For each prefix, the group of its signatures.
GROUPS = {"bls": "g1", "bls_g2": "g2"}
SECRETS = [scalar(N // k) for k in (3, 5, 7)]


@pytest.fixture
def call(firmware):
    return caller(firmware("host"), "bls12-381")


def public_keys(call, prefix):
    return [output_of(call(f"{prefix}_public_key", secret)) for secret in SECRETS]


def signed_by_all(call, prefix, scheme, message):
    signatures = (output_of(call(f"{prefix}_{scheme}_sign", each, message)) for each in SECRETS)
    return output_of(call(f"{prefix}_aggregate", b"".join(signatures)))


def test_a_case_of_ethereums_tests(call):
    """From ethereum/bls12-381-tests, where it is sign_case_c82df61aa3ee60fb."""
    private = bytes.fromhex("263dbd792f5b1be47ed85f8938c0f29586af0d3ac7b977f21c278fe1462040e3")
    signature = bytes.fromhex(
        "b6ed936746e01f8ecf281f020953fbf1f01debd5657c4a383940b020b26507f6076334f91e2366c96e9ab279"
        "fb5158090352ea1c5b0c9274504f4f0e7053af24802e51e4568d164fe986834f41e55c8e850ce1f98458c0cf"
        "c9ab380b55285a55"
    )
    public = output_of(call("bls_g2_public_key", private))
    assert output_of(call("bls_g2_pop_sign", private, bytes(32))) == signature
    assert call("bls_g2_pop_fast_aggregate_verify", public, bytes(32), signature).status == 0


def test_py_ecc_gives_the_same_proof_and_augmented_signature(call):
    k = int.from_bytes(SECRETS[0])
    assert output_of(call("bls_g2_pop_prove", SECRETS[0])) == G2ProofOfPossession.PopProve(k)
    assert output_of(call("bls_g2_aug_sign", SECRETS[0], b"m")) == G2MessageAugmentation.Sign(
        k, b"m"
    )


@pytest.mark.parametrize("prefix", GROUPS)
def test_each_kind_of_signature_has_its_tag_and_passes_only_as_that_kind(call, prefix):
    group, secret, (public, other, _) = GROUPS[prefix], SECRETS[0], public_keys(call, prefix)
    # All four hash the bytes of the public key, so that only their tags tell them apart.
    kinds = {
        ("SIG", "NUL"): ("sign", "verify", [public]),
        ("SIG", "AUG"): ("aug_sign", "aug_verify", [b""]),
        ("SIG", "POP"): ("pop_sign", "pop_verify", [public]),
        ("POP", "POP"): ("pop_prove", "pop_proof_verify", []),
    }
    for (purpose, scheme), (sign, verify, message) in kinds.items():
        tag = f"BLS_{purpose}_BLS12381{group.upper()}_XMD:SHA-256_SSWU_RO_{scheme}_".encode()
        hashed = output_of(call(f"hash_to_{group}", public, tag))
        signature = output_of(call(f"{prefix}_{sign}", secret, *message))
        assert signature == output_of(call(f"{group}_mul", secret, hashed))
        for _, check, claimed in kinds.values():
            status = call(f"{prefix}_{check}", public, *claimed, signature).status
            assert status == (0 if check == verify else Error.SIGNATURE)
        assert call(f"{prefix}_{verify}", other, *message, signature).status == Error.SIGNATURE
        assert call(f"{prefix}_{verify}", public[1:], *message, signature).status == Error.LENGTH
        assert_refused(call(f"{prefix}_{sign}", scalar(N), *message), Error.KEY)
        assert_refused(call(f"{prefix}_{sign}", secret + b"\0", *message), Error.LENGTH)


@pytest.mark.parametrize("scheme", ["aug", "pop"])
@pytest.mark.parametrize("prefix", GROUPS)
def test_these_schemes_allow_a_repeated_message(call, prefix, scheme):
    keys, signature = b"".join(public_keys(call, prefix)), signed_by_all(call, prefix, scheme, b"m")
    op = f"{prefix}_{scheme}_aggregate_verify"
    assert call(op, keys, b"\0\1m" * 3, signature).status == 0
    assert call(op, keys, b"\0\1m" * 2 + b"\0\1n", signature).status == Error.SIGNATURE


@pytest.mark.parametrize("prefix", GROUPS)
def test_many_keys_on_one_message(call, prefix):
    keys, signature = public_keys(call, prefix), signed_by_all(call, prefix, "pop", b"m")
    total = scalar(sum(map(int.from_bytes, SECRETS)) % N)
    summed = output_of(call(f"{prefix}_pop_keys_aggregate", b"".join(keys)))
    assert summed == output_of(call(f"{prefix}_public_key", total))

    infinity, opposite = b"\xc0".ljust(len(summed), b"\0"), bytes([summed[0] ^ 0x20]) + summed[1:]
    cases = [
        (keys, 0),
        (keys[:2], Error.SIGNATURE),
        ([], Error.LENGTH),
        ([*keys, b"\0"], Error.LENGTH),
        ([*keys, infinity], Error.IDENTITY),
        ([*keys, opposite], Error.IDENTITY),
        ([*keys, bytes(len(summed))], Error.FORMAT),
    ]
    for listed, status in cases:
        reply = call(f"{prefix}_pop_fast_aggregate_verify", b"".join(listed), b"m", signature)
        assert reply.status == status
    assert_refused(call(f"{prefix}_pop_keys_aggregate", summed + opposite), Error.IDENTITY)


@pytest.mark.parametrize("suite", ["bls12_381_bls_g2", "bls12_381_bls_g2_aug", "kss18_ii2_bls"])
def test_other_suites_refuse_what_is_safe_only_with_proofs(suite):
    library, out = host.measuring(), ctypes.create_string_buffer(b"\1" * 96, 96)
    sized = out, ctypes.c_size_t(96)
    calls = {"pop_prove": 2, "pop_verify": 2, "aggregate_keys": 2, "fast_aggregate_verify": 3}
    for name, strings in calls.items():
        function = getattr(library, f"hashigo_bls_{name}")
        status = function(host.address(library, f"hashigo_{suite}"), *sized * strings)
        assert status == Error.UNSUPPORTED
    assert not any(out.raw)
