# SPDX-License-Identifier: Apache-2.0
"""The cases for NIST's tests of keys and signatures, which CAVP and ACVP files share.

Points are in SEC 1's form, and numbers have their full length unless they are too large for it.
"""

from collections.abc import Iterator

from hashigo.curves import Curve
from hashigo.vector_files.algorithms import scalar
from hashigo.vector_files.case import Case
from hashigo.vector_files.checks import GivesR, SignatureBy


def key_pair(label: str, curve: Curve, private: bytes, public: bytes) -> Case:
    return Case(label, f"{curve.name}.public_key", (private,), public)


def key_validation(label: str, curve: Curve, public: bytes, good: bool) -> Case:
    """The library validates a key where it uses it. With a private key of 1, ECDH gives its x."""
    x = public[1 : 1 + curve.field_bytes]
    return Case(label, f"{curve.name}.ecdh", (scalar(curve, b"\1"), public), x, verdict(good))


def verification(
    label: str, curve: Curve, public: bytes, digest: bytes, signature: bytes, good: bool = True
) -> Case:
    return Case(label, f"{curve.name}.verify", (public, digest, signature), result=verdict(good))


def signing(
    label: str, curve: Curve, private: bytes, public: bytes, digest: bytes
) -> Iterator[Case]:
    """No call of the library takes a nonce, so its signature cannot be the file's."""
    yield key_pair(label, curve, private, public)
    check = SignatureBy(curve, public, digest)
    yield Case(label, f"{curve.name}.sign", (private, digest), check=check)


def nonce(label: str, curve: Curve, k: bytes, r: bytes) -> Case:
    return Case(f"{label}, r from k", f"{curve.name}.base_mul", (k,), check=GivesR(curve, r))


def verdict(good: bool) -> str:
    return "valid" if good else "invalid"
