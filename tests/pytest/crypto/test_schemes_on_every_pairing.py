# SPDX-License-Identifier: Apache-2.0
"""IBE and BLS are written once: each suite must behave alike."""

import pytest
from known_answers import invalid_input
from kss18_reference import hash_to_g1
from reference import G1
from replies import Error, assert_refused, caller, output_of

# The bytes of a scalar in each.
SUITES = {"kss18-i1": 63, "kss18-i2": 63, "kss18-ii1": 63, "kss18-ii2": 63}
SUITES |= {"bls12-381": 32, "etat97": 19}


@pytest.fixture(params=SUITES)
def suite(request):
    return request.param


@pytest.fixture
def call(firmware, suite):
    return caller(firmware("host", "portable"), suite)


def key_pair(reply, suite):
    return output_of(reply)[: SUITES[suite]], reply.output[SUITES[suite] :]


def test_only_the_named_key_decrypts(call, suite):
    master, public = key_pair(call("ibe_setup"), suite)
    right, wrong = (output_of(call("ibe_extract", master, name)) for name in (b"right", b"wrong"))
    ciphertext = output_of(call("ibe_encrypt", public, b"right", bytes(range(16))))
    assert output_of(call("ibe_decrypt", right, ciphertext)) == bytes(range(16))
    assert_refused(call("ibe_decrypt", wrong, ciphertext), Error.DECRYPT)


def test_only_the_true_signature_verifies(call, suite):
    (private, public), (_, other_public) = (key_pair(call("bls_keygen"), suite) for _ in range(2))
    signature = output_of(call("bls_sign", private, b"message"))
    assert call("bls_verify", public, b"message", signature).status == 0
    assert call("bls_verify", public, b"", output_of(call("bls_sign", private, b""))).status == 0

    forgeries = [
        (public, b"massage", signature),
        (other_public, b"message", signature),
        (public, b"message", bytes(len(signature))),
        (public, b"message", output_of(call("g1_add", signature, signature))),
    ]
    assert {call("bls_verify", *forgery).status for forgery in forgeries} == {Error.SIGNATURE}
    infinity = b"\xc0".ljust(len(public), b"\0") if suite == "bls12-381" else b"\0"
    assert call("bls_verify", infinity, b"message", signature).status == Error.IDENTITY
    assert call("bls_verify", public, b"message", b"\0").status == Error.LENGTH
    assert_refused(call("bls_sign", bytes(len(private)), b"message"), Error.KEY)
    assert_refused(call("bls_keygen_with", b""), Error.RANDOM)


def test_an_identitys_key_is_a_signature_only_where_tlock_needs_it(call, suite):
    master, public = key_pair(call("ibe_setup"), suite)
    key = output_of(call("ibe_extract", master, b"name"))
    status = call("bls_verify", public, b"name", key).status
    assert status == (0 if suite == "bls12-381" else Error.SIGNATURE)


def test_a_kss18_signature_is_as_documented_and_must_be_in_g1(firmware):
    call = caller(firmware("host", "portable"), "kss18-ii2")
    private, public = key_pair(call("bls_keygen_with", G1.scalar(12345)), "kss18-ii2")
    signature = G1.mul(12345, hash_to_g1(b"abc", b"BLS_SIG_KSS18II2G1_XMD:SHA-256_SVDW_RO_NUL_"))
    assert output_of(call("bls_sign", private, b"abc")) == G1.encode(signature)

    small = G1.decode(invalid_input("kss18-ii2", "g1_mul", "small order", "p"))
    assert (
        call("bls_verify", public, b"abc", G1.encode(G1.add(signature, small))).status
        == Error.SIGNATURE
    )
