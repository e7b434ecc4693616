# SPDX-License-Identifier: Apache-2.0
"""Judges outputs that a file describes but does not spell out."""

from dataclasses import dataclass

from hashigo import textbook
from hashigo.curves import Curve
from hashigo.vector_files.algorithms import Hash


@dataclass(frozen=True)
class SignatureBy:
    """The output is a good signature, whatever its nonce."""

    curve: Curve
    public: bytes
    digest: bytes

    def fault(self, output: bytes) -> str | None:
        if len(output) == 2 * self.curve.scalar_bytes and textbook.verifies(
            self.curve, _halves(self.public[1:]), self.digest, *_halves(output)
        ):
            return None
        return f"the signature {output.hex()} is wrong under the file's public key"


def _halves(data: bytes) -> tuple[int, int]:
    return int.from_bytes(data[: len(data) // 2]), int.from_bytes(data[len(data) // 2 :])


@dataclass(frozen=True)
class GivesR:
    """The output is a point whose x, modulo the order, is a signature's r."""

    curve: Curve
    r: bytes

    def fault(self, output: bytes) -> str | None:
        x = int.from_bytes(output[1 : 1 + self.curve.field_bytes])
        r = (x % self.curve.order).to_bytes(self.curve.scalar_bytes)
        return None if r == self.r else f"expected r = {self.r.hex()}, got {r.hex()}"


@dataclass(frozen=True)
class Claim:
    """The file says that the output, or its digest, is this value; or says that it is not."""

    value: bytes
    holds: bool
    hashed_with: Hash | None = None

    def fault(self, output: bytes) -> str | None:
        got = self.hashed_with.digest(output) if self.hashed_with else output
        if (got == self.value) == self.holds:
            return None
        return (
            f"expected {'' if self.holds else 'anything but '}{self.value.hex()}, got {got.hex()}"
        )
