# SPDX-License-Identifier: Apache-2.0
"""The assembly for the field of a curve. The prime decides which routines there are.

A small sparse prime gets a product and a square that each include their reduction. Any other gets
their steps as separate routines, which src/sets/curve_field.h puts together. That saves the flash
of a second reduction, and lets a long product yield.
"""

from collections.abc import Callable

from hashigo.cores import Core
from hashigo.curves import Curve
from hashigo.gen import modular, sparse_reduction
from hashigo.gen.assemble import Routine
from hashigo.gen.assembly_file import NOT_FAST, AssemblyFile
from hashigo.gen.code import Code
from hashigo.gen.limbs import LimbMultiplier
from hashigo.gen.products import HalfwordMultiplier, LongMultiplier, Multiplier
from hashigo.gen.sparse_reduction import is_sparse
from hashigo.gen.split_product import SplitMultiplier

MAX_FUSED_WORDS = 12


def assembly_files(curve: Curve, core: Core) -> list[AssemblyFile]:
    stem = f"arch/{core.isa.name}/{curve.name}"
    may_multiply = core.takes_fixed_time("mul")
    fixed_time: Multiplier = HalfwordMultiplier() if may_multiply else LimbMultiplier()
    if may_multiply and curve.field_words % 2 == 0:
        fixed_time = SplitMultiplier(fixed_time)
    return [
        AssemblyFile(f"{stem}_add.S", core, _linear(curve, may_multiply)),
        AssemblyFile(f"{stem}_mul.S", core, _products(curve, fixed_time, may_multiply), NOT_FAST),
        # Verification uses these in both profiles.
        AssemblyFile(f"{stem}_mul_fast.S", core, _products(curve, LongMultiplier(), True)),
    ]


def _is_fused(curve: Curve) -> bool:
    return is_sparse(curve.p) and curve.field_words <= MAX_FUSED_WORDS


def _linear(curve: Curve, may_multiply: bool) -> list[Routine]:
    """The routines that are the same in both profiles."""
    p, n = curve.p, curve.field_words
    if not is_sparse(p):
        return modular.routines(curve.name, modular.StoredModulus(n, p.bit_length() < 32 * n))

    def reduce(code: Code, _shape: int) -> None:
        _, r, t, _ = code.arguments
        words = code.load_words(t, 2 * n)
        code.store_words(r, sparse_reduction.reduce(code, p, words, may_multiply))

    routines = modular.routines(curve.name, modular.SparseModulus(p))
    if not _is_fused(curve):
        contract = f"(f, r, t): r = t / 2^{32 * n} mod p, for a product t of two elements."
        routines.append(Routine(f"hashigo_{curve.name}_reduce", contract, reduce))
    return routines


def _products(curve: Curve, multiplier: Multiplier, may_multiply: bool) -> list[Routine]:
    p, n, fused = curve.p, curve.field_words, _is_fused(curve)

    def mul(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        t = multiplier.product(code, a, b, n, 2 * n, width)
        code.store_words(r, sparse_reduction.reduce(code, p, t, may_multiply) if fused else t)

    def sqr(code: Code, width: int) -> None:
        _, r, a, _ = code.arguments
        t = multiplier.square(code, a, n, width)
        code.store_words(r, sparse_reduction.reduce(code, p, t, may_multiply) if fused else t)

    def mul_low(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        code.store_words(r, multiplier.product(code, a, b, n, n, width))

    def routine(op: str, contract: str, write: Callable[[Code, int], None]) -> Routine:
        name = f"hashigo_{curve.name}_{op}"
        if isinstance(multiplier, LongMultiplier):
            name = f"VAR_UNLESS_FAST({name})"
        return Routine(name, contract, write, multiplier.widths)

    if fused:
        return [
            routine("mul", f"(f, r, a, b): r = a b / 2^{32 * n} mod p.", mul),
            routine("sqr", f"(f, r, a): r = a^2 / 2^{32 * n} mod p.", sqr),
        ]
    routines = [
        routine("mul_wide", "(f, r, a, b): r = a b, apart from both.", mul),
        routine("sqr_wide", "(f, r, a): r = a^2, apart from a.", sqr),
    ]
    if not is_sparse(p):
        contract = f"(f, r, a, b): r = a b mod 2^{32 * n}, apart from both."
        routines.append(routine("mul_low", contract, mul_low))
    return routines
