# SPDX-License-Identifier: Apache-2.0
"""The benchmarks, their images, and where each has a recorded figure."""

import re
from fnmatch import fnmatchcase

from hashigo import build
from hashigo.boards import BOARDS, DEFAULT_PROFILE, LARGE_BOARDS, MAIN_BOARDS, Board
from hashigo.build import DEFAULT_TOOLCHAIN, Image, MisfitError, Toolchain
from hashigo.operations import benchmark_stem, benchmarks
from hashigo.project import HashigoError

# The boards on which every benchmark is recorded, and the titles of their cores.
CORES = {name: BOARDS[name].core.title for name in MAIN_BOARDS}
TARGETS = [(board, profile) for board in CORES for profile in ("constant-time", "fast")]
PORTABLE_TARGETS = [(board, "portable") for board in CORES]

# On the other cores every multiply takes a fixed time, so the fast profile is the same code.
ONE_PROFILE_CORES = {name: BOARDS[name].core.title for name in LARGE_BOARDS if name not in CORES}
ONE_PROFILE_TARGETS = [(board, DEFAULT_PROFILE) for board in ONE_PROFILE_CORES]

SMALL_TARGETS = [(board, "small") for board in LARGE_BOARDS]

ASSEMBLY_TARGETS = TARGETS + ONE_PROFILE_TARGETS + SMALL_TARGETS

# What users choose a library by, and what each research paper is about. Only these are recorded
# in portable C too, which is slow to emulate, and on the cores that have one profile.
MAIN = (
    "p256.ecdh",
    "p256.sign",
    "p256.verify",
    "x25519.ecdh",
    "p384.ecdh",
    "p384.sign",
    "p384.verify",
    "p224.ecdh",
    "p224.sign",
    "p224.verify",
    "bls12-381.pairing",
    "bls12-381.g1_mul",
    "bls12-381.g2_mul",
    "kss18-ii2.pairing",
)
RESEARCH = ("etat97.etat", "hec3.mul_var", "oef14.mul_var", "oef29.mul_var", "oef61.mul_var")
# What the small profile is for.
SMALL = ("p256.ecdh", "p256.sign", "p256.verify", "x25519.ecdh", "bls12-381.ibe_decrypt")

# KSS18's variants and lesser sets take seconds each, and differ by profile only in the field
# routines, which the rows of its default set cover.
FAST_ONLY = re.compile(r"kss18-(?!ii2)|kss18-.*/")


def operations(only: str = "*") -> list[str]:
    known = list(benchmarks())
    chosen = [op for op in known if fnmatchcase(op, only)]
    if not chosen:
        raise HashigoError(f"no operation matches {only}; there are: {', '.join(known)}")
    return chosen


def has_room(board: str, op: str) -> bool:
    """False where the operation's record names other boards as the only ones with its RAM."""
    boards = benchmarks()[op].operation.benchmark.boards
    return not boards or board in boards


def recorded_operations(board: str, profile: str, only: str = "*") -> list[str]:
    ops = [op for op in operations(only) if has_room(board, op)]
    if profile == "small":
        return [op for op in ops if op in SMALL]
    if (board, profile) not in TARGETS:
        return [op for op in ops if op in MAIN + RESEARCH]
    return [op for op in ops if profile == "fast" or not FAST_ONLY.match(op)]


def images(
    ops: list[str], board: Board, profile: str, toolchain: Toolchain = DEFAULT_TOOLCHAIN
) -> list[Image]:
    if not board.emulated:
        raise HashigoError(f"{board.name} has no cycle meter; choose an emulated board")
    targets = [_target(op) for op in ops]
    return build.bare_metal_images(targets, board, profile, toolchain) if ops else []


def find_misfits(ops: list[str], board: Board, profile: str) -> dict[str, str]:
    """Builds the operations, and says why for each that does not fit the board."""
    try:
        images(ops, board, profile)
    except MisfitError as error:
        return {op: error.reasons[_target(op)] for op in ops if _target(op) in error.reasons}
    return {}


def _target(op: str) -> str:
    return f"bench-{benchmark_stem(op)}"
