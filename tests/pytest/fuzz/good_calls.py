# SPDX-License-Identifier: Apache-2.0
"""Arguments that each decoder accepts, for the fuzzers to start from."""

import hashlib
import hmac
import re
from collections import defaultdict

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils, x25519
from py_ecc import bls12_381

from hashigo import vector_files
from hashigo.audit.values import compute, noise
from hashigo.ibe import key_files
from hashigo.ibe.suites import SUITES
from hashigo.project import ROOT

MESSAGE, TAG = b"sixteen bytes or so", b"A-TAG"
FORMS = serialization.PublicFormat.UncompressedPoint, serialization.PublicFormat.CompressedPoint
DER = serialization.Encoding.DER
CONTAINERS = {
    "pkcs8": serialization.PrivateFormat.PKCS8,
    "sec1": serialization.PrivateFormat.TraditionalOpenSSL,
}


def collect(host):
    """Maps each operation to a list of argument tuples."""
    calls = defaultdict(list)
    for op, *arguments in (*_papers(), *_standard_curves(), *_pairings(host), *_bls12_381(host)):
        calls[op].append(tuple(arguments))
    calls["sha256.hkdf"] = [(MESSAGE, TAG, TAG, b"\x40"), (b"", b"", b"", b"\x20")]
    calls["sha512.hkdf"] = [(MESSAGE, TAG, TAG, b"\x50"), (b"", bytes(129), b"", b"\x20")]
    calls["sha512.hash"] = calls["sha512.hash/pieces"] = [(MESSAGE * 8,)]
    calls["sha512-hmac.tag"] = [(TAG, MESSAGE, b"\x40"), (bytes(129), b"", b"\x10")]
    calls["sha256-hmac.tag/pieces"] = [(TAG * 20, MESSAGE * 8, b"\x20"), (b"", b"", b"\x10")]
    calls["sha256-hmac.check"] = [(TAG, MESSAGE, hmac.digest(TAG, MESSAGE, "sha256"))]
    calls["sha256.drbg"] = [(bytes(32), TAG, b"\x40"), (bytes(32), b"", b"\x20")]
    cipher = (bytes(32), bytes(12), TAG * 4)
    calls["chacha20-poly1305.seal"] = [(*cipher, MESSAGE * 4)]
    sealed = compute(host, "chacha20-poly1305.seal", *cipher, MESSAGE * 4)
    calls["chacha20-poly1305.open"] = [(*cipher, sealed)]
    stored = ROOT / "tests/vectors/stored/ibe-v1/bls12-381"
    key = key_files.parse((stored / "sensor-17.key").read_text(), "identity").key
    calls["bls12-381.ibe_open"] = [(key, (stored / "message.enc").read_bytes())]
    return dict(calls)


def _papers():
    """Field elements, points and divisors."""
    for path in sorted((ROOT / "tests/vectors").glob("*.json")):
        for case in vector_files.load(path):
            op = re.sub(r"(\.f\w+)_mul$", r"\1_add", case.op)
            if case.result == "valid" and op.endswith("add"):
                yield op, *case.arguments


def _standard_curves():
    digest = hashlib.sha256(MESSAGE).digest()
    for suite, curve in ("p224", ec.SECP224R1()), ("p256", ec.SECP256R1()):
        length = curve.key_size // 8
        private = noise(suite, length)
        key = ec.derive_private_key(int.from_bytes(private), curve)
        der = key.sign(MESSAGE, ec.ECDSA(hashes.SHA256(), deterministic_signing=True))
        raw = b"".join(number.to_bytes(length) for number in utils.decode_dss_signature(der))
        yield f"{suite}.sign", private, digest
        yield f"{suite}.hash_to_curve", MESSAGE, TAG
        yield "p256.to_der", raw, b"\x48"
        yield from _key_formats(f"{suite}-keys", key, private)
        for form in FORMS:
            public = key.public_key().public_bytes(serialization.Encoding.X962, form)
            yield f"{suite}.ecdh", private, public
            yield f"{suite}.add", public, public
            yield f"{suite}.verify", public, digest, raw
            yield f"{suite}.verify_der", public, digest, der
            padded = der.ljust(2 * length + 8, b"\0")
            yield f"{suite}-keys.verify_padded_der", public, digest, padded
    yield "p384.sign_sha384", noise("p384", 48), hashlib.sha384(MESSAGE).digest()
    yield "x25519.ecdh", noise("private", 32), noise("public", 32)
    key = x25519.X25519PrivateKey.from_private_bytes(noise("private", 32))
    yield "x25519-keys.public_from_spki", _spki(key), b"\x20"
    yield "x25519-keys.private_from_pkcs8", _private_der(key, "pkcs8")


def _spki(key):
    return key.public_key().public_bytes(DER, serialization.PublicFormat.SubjectPublicKeyInfo)


def _private_der(key, container):
    return key.private_bytes(DER, CONTAINERS[container], serialization.NoEncryption())


def _key_formats(suite, key, private):
    full, short = (key.public_key().public_bytes(serialization.Encoding.X962, f) for f in FORMS)
    size = len(private)
    forms = {"spki": _spki(key), "xy": full[1:], "bluetooth": full[size:0:-1] + full[:size:-1]}
    for public in full, short:
        for form, encoded in forms.items():
            yield f"{suite}.public_from_{form}", encoded, bytes([len(public)])
            yield f"{suite}.public_to_{form}", public, bytes([len(encoded)])
    for container in CONTAINERS:
        yield f"{suite}.private_from_{container}", _private_der(key, container)
        for public in full, short, b"":
            yield f"{suite}.private_to_{container}", private, public, b"\x8a"
    yield f"{suite}.private_from_bluetooth", private[::-1]
    yield f"{suite}.private_to_bluetooth", private


def _pairings(host):
    for name, suite in SUITES.items():

        def run(op, *arguments, name=name):
            return compute(host, f"{name}.{op}", *arguments)

        master = b"\0" + noise(name, suite.master_bytes - 1)
        public = run("ibe_setup_with", master)[suite.master_bytes :]
        key, sigma = run("ibe_extract", master, b""), noise(name, suite.sigma_bytes or len(MESSAGE))
        symmetric = name.startswith("etat97")
        calls = [
            ("g1_add", key, key),
            ("g1_add" if symmetric else "g2_add", public, public),
            ("ibe_extract", master, b""),
            ("ibe_encrypt_with", public, b"", MESSAGE, sigma),
            ("ibe_decrypt", key, run("ibe_encrypt_with", public, b"", MESSAGE, sigma)),
            ("bls_sign", master, b""),
            ("bls_verify", public, b"", run("bls_sign", master, b"")),
        ]
        if not name.endswith("-compressed"):
            element = run("tate" if symmetric else "pairing", key, public)
            calls += [("gt_mul", element, element), ("hash_to_g1", b"", TAG)]
        if name == "etat97-compressed":
            signature = compute(host, "etat97.short_sign", master, b"")
            yield "etat97.short_verify", public, b"", signature
        for op, *arguments in calls:
            yield f"{name}.{op}", *arguments


def _bls12_381(host):
    """What only this pairing has."""

    def run(op, *arguments):
        return compute(host, f"bls12-381.{op}", *arguments)

    private = b"\0" + noise("private", 31)
    public, signature = run("bls_g2_public_key", private), run("bls_g2_sign", private, MESSAGE)
    signatures = signature + run("bls_g2_sign", private, b"")
    messages = len(MESSAGE).to_bytes(2) + MESSAGE + bytes(2)
    full_g1 = b"".join(int(c).to_bytes(48) for c in bls12_381.G1)
    full_g2 = b"".join(int(c).to_bytes(48) for fp2 in bls12_381.G2 for c in fp2.coeffs[::-1])
    calls = [
        ("g1_add", full_g1, public),
        ("g2_add", full_g2, signature),
        ("hash_to_g2", b"", TAG),
        ("expand_message", b"", TAG * 60, b"\0\x50"),
        ("bls_derive_key", bytes(32), b""),
        ("bls_g2_verify", public, MESSAGE, signature),
        ("bls_g2_aug_sign", private, MESSAGE),
        ("bls_g2_pop_proof_verify", public, run("bls_g2_pop_prove", private)),
        ("bls_g2_pop_keys_aggregate", public * 2),
        ("bls_g2_aggregate", signatures),
        ("bls_g2_aggregate_verify", public * 2, messages, run("bls_g2_aggregate", signatures)),
    ]
    for op, *arguments in calls:
        yield f"bls12-381.{op}", *arguments
