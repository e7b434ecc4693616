# SPDX-License-Identifier: Apache-2.0
"""What the headline operations lose and gain at -Os, which is how Zephyr builds by default."""

from dataclasses import dataclass

from hashigo.bench import catalogue, gate, measurement
from hashigo.bench.emulation import Job
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.build import Toolchain

OPERATIONS = ["p256.ecdh", "p256.sign", "p256.verify", "x25519.ecdh", "bls12-381.pairing"]


@dataclass(frozen=True)
class Change:
    """As fractions of the figures at -O2."""

    cycles: float
    flash: float


def changes(board: str) -> dict[str, Change]:
    usual = gate.figures(OPERATIONS, board, DEFAULT_PROFILE)
    images = catalogue.images(OPERATIONS, BOARDS[board], DEFAULT_PROFILE, Toolchain(optimise="Os"))
    jobs = [
        Job(op, DEFAULT_PROFILE, image, usual[op].cycles)
        for op, image in zip(OPERATIONS, images, strict=True)
    ]
    found = (result.record for result in measurement.measure_new(jobs))
    return {
        new.op: Change(new.cycles / usual[new.op].cycles - 1, new.flash / usual[new.op].flash - 1)
        for new in found
    }
