# SPDX-License-Identifier: Apache-2.0
"""Wycheproof's files. A group's type says what its tests are."""

from collections.abc import Callable, Iterator

from hashigo.documents import hex_member, member, word
from hashigo.operations import cipher
from hashigo.vector_files.algorithms import (
    find_curve,
    find_hash,
    require_x25519,
    scalar,
)
from hashigo.vector_files.case import (
    Case,
    Json,
    UnsupportedError,
    hex_list,
    label_of,
    output_length,
    result_of,
)

# For each of the draft's tags, how the names of its operations begin.
BLS_SUITES = {
    f"BLS_SIG_BLS12381{group}_XMD:SHA-256_SSWU_RO_{scheme}_": f"bls12-381.{prefix}{suffix}"
    for group, prefix in (("G1", "bls"), ("G2", "bls_g2"))
    for scheme, suffix in (("NUL", ""), ("AUG", "_aug"), ("POP", "_pop"))
}
GROUP = "a test group"
BLS_G1_BYTES, BLS_G2_BYTES = 48, 96
CANNOT_SEND = "which a request to the firmware cannot express"

Call = tuple[str, tuple[bytes, ...], bytes]  # an operation, its arguments and its output


def recognises(document: Json) -> bool:
    return "testGroups" in document


def cases(document: Json) -> Iterator[Case]:
    for group in member(document, "testGroups", list, "the file"):
        kind = word(group, "type", GROUP)
        # Only the file's algorithm names the cipher, and the hash of HKDF or HMAC.
        group = {"algorithm": document.get("algorithm")} | group
        for position, test in enumerate(member(group, "tests", list, GROUP), 1):
            label = label_of(test, "tcId", position)
            result = result_of(test, label)
            try:
                yield Case(label, *READERS.get(kind, _unknown)(group, test, label), result)
                if kind == "AeadTest" and result == "valid":
                    yield Case(label, *_aead_seal(test, label))
            except UnsupportedError as error:
                yield error.skip(label, kind)


def _unknown(group: Json, test: Json, label: str) -> Call:
    raise UnsupportedError


def _ecdh(group: Json, test: Json, label: str) -> Call:
    curve = find_curve(word(group, "curve", GROUP))
    private, public, shared = (hex_member(test, k, label) for k in ("private", "public", "shared"))
    return f"{curve.name}.ecdh", (scalar(curve, private), public), shared


def _xdh(group: Json, test: Json, label: str) -> Call:
    require_x25519(word(group, "curve", GROUP))
    private, public, shared = (hex_member(test, k, label) for k in ("private", "public", "shared"))
    return "x25519.ecdh", (private, public), shared


def _ecdsa(group: Json, test: Json, label: str) -> Call:
    key = member(group, "key" if "key" in group else "publicKey", dict, GROUP)  # "key" before v1
    curve = find_curve(word(key, "curve", GROUP))
    digest = find_hash(word(group, "sha", GROUP)).digest(hex_member(test, "msg", label))
    op = "verify" if "P1363" in group["type"] else "verify_der"
    arguments = hex_member(key, "uncompressed", GROUP), digest, hex_member(test, "sig", label)
    return f"{curve.name}.{op}", arguments, b""


def _hkdf(group: Json, test: Json, label: str) -> Call:
    function = find_hash(word(group, "algorithm", "the file").upper().removeprefix("HKDF-"))
    inputs = (hex_member(test, key, label) for key in ("ikm", "salt", "info"))
    length = output_length(member(test, "size", int, label), label)
    return f"{function.name}.hkdf", (*inputs, length), hex_member(test, "okm", label)


def _hmac(group: Json, test: Json, label: str) -> Call:
    if not (name := word(group, "algorithm", "the file")).startswith("HMACSHA"):
        raise UnsupportedError(f"of {name}")
    function = find_hash(name.replace("HMACSHA", "SHA-"))
    arguments = tuple(hex_member(test, key, label) for key in ("key", "msg", "tag"))
    return f"{function.name}-hmac.check", arguments, b""


def _aead_open(group: Json, test: Json, label: str) -> Call:
    if (name := word(group, "algorithm", "the file")).lower() != cipher.NAME:
        raise UnsupportedError(f"of {name}")
    _, (*shared, message), sealed = _aead_seal(test, label)
    return f"{cipher.NAME}.open", (*shared, sealed), message


def _aead_seal(test: Json, label: str) -> Call:
    arguments = tuple(hex_member(test, key, label) for key in ("key", "iv", "aad", "msg"))
    sealed = hex_member(test, "ct", label) + hex_member(test, "tag", label)
    return f"{cipher.NAME}.seal", arguments, sealed


def _hash_to_group(group: Json, test: Json, label: str) -> Call:
    arguments = hex_member(test, "msg", label), member(group, "dst", str, GROUP).encode()
    op = "hash_to_g1" if "G1" in group["type"] else "hash_to_g2"
    return f"bls12-381.{op}", arguments, hex_member(test, "expected", label)


def _bls_op(group: Json, call: str) -> str:
    if (tag := word(group, "ciphersuite", GROUP)) not in BLS_SUITES:
        raise UnsupportedError(f"under {tag}")
    return f"{BLS_SUITES[tag]}_{call}"


def _bls_verify(group: Json, test: Json, label: str) -> Call:
    op = _bls_op(group, "verify")
    public = hex_member(member(group, "publicKey", dict, GROUP), "pk", GROUP)
    return op, (public, hex_member(test, "msg", label), hex_member(test, "sig", label)), b""


def _bls_aggregate_verify(group: Json, test: Json, label: str) -> Call:
    op = _bls_op(group, "aggregate_verify")
    key_bytes = BLS_G1_BYTES if ".bls_g2_" in op else BLS_G2_BYTES
    keys, messages = (hex_list(test, key, label) for key in ("pubkeys", "messages"))
    # The firmware takes the keys joined, and gives the last claim whatever is left of them.
    if any(len(key) != key_bytes for key in keys[:-1]):
        raise UnsupportedError("with a key of another length before the last", CANNOT_SEND)
    if any(len(message) > 0xFFFF for message in messages):
        raise UnsupportedError("with a message of over 65,535 bytes", CANNOT_SEND)
    framed = b"".join(len(message).to_bytes(2) + message for message in messages)
    return op, (b"".join(keys), framed, hex_member(test, "sig", label)), b""


READERS: dict[str, Callable[[Json, Json, str], Call]] = {
    "EcdhEcpointTest": _ecdh,
    "XdhComp": _xdh,
    "EcdsaVerify": _ecdsa,
    "EcdsaP1363Verify": _ecdsa,
    "HkdfTest": _hkdf,
    "MacTest": _hmac,
    "AeadTest": _aead_open,
    "BlsHashToG1": _hash_to_group,
    "BlsHashToG2": _hash_to_group,
    "BlsSigVerify": _bls_verify,
    "BlsAggregateVerify": _bls_aggregate_verify,
}
