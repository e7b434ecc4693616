# SPDX-License-Identifier: Apache-2.0
"""The two NIST curves, as our model and as `cryptography` knows them."""

from dataclasses import dataclass

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from reference import P224, Curve
from replies import caller

from hashigo.curves import load_all

FULL, COMPRESSED = PublicFormat.UncompressedPoint, PublicFormat.CompressedPoint


def public_bytes(key, form=FULL):
    return key.public_key().public_bytes(Encoding.X962, form)


@dataclass(frozen=True)
class Nist:
    name: str
    model: Curve
    theirs: ec.EllipticCurve
    hash: hashes.HashAlgorithm

    def key(self, k):
        return ec.derive_private_key(k, self.theirs)

    def calls(self, target):
        return caller(target, self.name)


_GENERATOR = public_bytes(ec.derive_private_key(1, ec.SECP256R1()))
_P256 = load_all()["p256"]
P256 = Curve(_P256.p, -3, _P256.b, ec.SECP256R1.group_order, _GENERATOR)

CURVES = {
    "p224": Nist("p224", P224, ec.SECP224R1(), hashes.SHA224()),
    "p256": Nist("p256", P256, ec.SECP256R1(), hashes.SHA256()),
}

on_both_curves = pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
