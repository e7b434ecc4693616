# SPDX-License-Identifier: Apache-2.0
"""The assembly for the field of a curve. The prime decides which routines there are.

A small sparse prime gets a product and a square that each include their reduction. Any other gets
their steps as separate routines, which src/sets/curve_field.h puts together. That saves the flash
of a second reduction, and lets a long product yield. With UMAAL a reduction by multiplies is short,
so there a small prime need not be sparse.
"""

from collections.abc import Callable

from hashigo.cores import Core
from hashigo.curves import Curve
from hashigo.gen import (
    looped_square,
    modular,
    p256_sums,
    point_formulas,
    sparse_reduction,
    umaal_reduction,
)
from hashigo.gen.assemble import Routine, TextRoutine, with_bare_entries
from hashigo.gen.assembly_file import NOT_FAST, AssemblyFile
from hashigo.gen.code import Code, Value
from hashigo.gen.constants import words_in
from hashigo.gen.contract import (
    FIELD,
    REDUCED,
    Contract,
    Input,
    Output,
    reads,
    wide_product,
    writes,
)
from hashigo.gen.limbs import LimbMultiplier
from hashigo.gen.products import HalfwordMultiplier, LongMultiplier, Multiplier
from hashigo.gen.sparse_reduction import is_sparse
from hashigo.gen.split_product import SplitMultiplier
from hashigo.gen.umaal import UmaalMultiplier

MAX_FUSED_WORDS = 12


def assembly_files(curve: Curve, core: Core) -> list[AssemblyFile]:
    stem = f"arch/{core.isa.name}/{curve.name}"
    may_multiply = core.takes_fixed_time("mul")
    linear = _linear(curve, may_multiply, core.isa.state == "thumb")

    def products(multiplier: Multiplier, may_multiply: bool) -> list[Routine | TextRoutine]:
        """With the point formulas that call them."""
        own: list[Routine | TextRoutine] = [*_products(curve, multiplier, may_multiply)]
        if curve.p == sparse_reduction.P256 and isinstance(multiplier, SplitMultiplier):
            product, square = own
            own = [product, *looped_square.routines(square.name, curve.p, core)]
        # Only a product of 16-bit pieces takes so much longer than its square.
        has_cheap_square = not isinstance(multiplier, LongMultiplier | UmaalMultiplier)
        return [*own, *point_formulas.curve_routines(curve, core, linear + own, has_cheap_square)]

    if "umaal" in core.isa.extras:  # It serves every profile, and the sums are the parent's.
        by_umaal = products(umaal_reduction.multiplier_for(curve.p), True)
        return [AssemblyFile(f"{stem}_mul.S", core, by_umaal)]
    fixed_time: Multiplier = HalfwordMultiplier() if may_multiply else LimbMultiplier()
    if may_multiply and curve.field_words % 2 == 0:
        fixed_time = SplitMultiplier(fixed_time)
    return [
        AssemblyFile(f"{stem}_add.S", core, linear),
        AssemblyFile(f"{stem}_mul.S", core, products(fixed_time, may_multiply), NOT_FAST),
        # Verification uses these in both profiles.
        AssemblyFile(f"{stem}_mul_fast.S", core, products(LongMultiplier(), True)),
    ]


def is_fused(curve: Curve, has_umaal: bool = False) -> bool:
    """Whether a product includes its reduction."""
    return curve.field_words <= MAX_FUSED_WORDS and (has_umaal or is_sparse(curve.p))


def reduction_contract(p: int) -> Contract:
    n = words_in(p)
    result = writes(Output("r", n, "t", "p", REDUCED, over=f"2**{32 * n}"))
    factors = [Input(name, n, REDUCED) for name in "ab"]
    return Contract([FIELD, result, reads("t", 2 * n, equals="a * b")], [p], for_some=factors)


def _linear(curve: Curve, may_multiply: bool, is_thumb: bool) -> list[Routine | TextRoutine]:
    """The routines that are the same in both profiles."""
    p, n = curve.p, curve.field_words
    modulus = modular.SparseModulus(p) if is_sparse(p) else modular.StoredModulus(p)
    *sums, select = modular.routines(curve.name, modulus)
    if is_fused(curve, has_umaal=True):  # Some core has point formulas that call them.
        sums = with_bare_entries(sums)
    routines: list[Routine | TextRoutine] = [*sums, select]
    if p == sparse_reduction.P256 and is_thumb:
        _, sub, _ = sums
        routines = [*p256_sums.add_and_half(curve.name), sub, select]

    def reduce(code: Code, _shape: int) -> None:
        _, r, t, _ = code.arguments
        words = code.load_words(t, 2 * n)
        code.store_words(r, sparse_reduction.reduce(code, p, words, may_multiply))

    if is_sparse(p) and not is_fused(curve):
        routines.append(Routine(f"hashigo_{curve.name}_reduce", reduction_contract(p), reduce))
    return routines


def _products(curve: Curve, multiplier: Multiplier, may_multiply: bool) -> list[Routine]:
    p, n, has_umaal = curve.p, curve.field_words, isinstance(multiplier, UmaalMultiplier)
    fused = is_fused(curve, has_umaal)

    def reduce(code: Code, t: list[Value], width: int) -> list[Value]:
        if has_umaal:
            return umaal_reduction.reduce(code, p, t, width)
        return sparse_reduction.reduce(code, p, t, may_multiply)

    def mul(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        t = multiplier.product(code, a, b, n, 2 * n, width)
        code.store_words(r, reduce(code, t, width) if fused else t)

    def sqr(code: Code, width: int) -> None:
        _, r, a, _ = code.arguments
        t = multiplier.square(code, a, n, width)
        code.store_words(r, reduce(code, t, width) if fused else t)

    def mul_low(code: Code, width: int) -> None:
        _, r, a, b = code.arguments
        code.store_words(r, multiplier.product(code, a, b, n, n, width))

    def routine(op: str, contract: Contract, write: Callable[[Code, int], None]) -> Routine:
        name = f"hashigo_{curve.name}_{op}"
        if isinstance(multiplier, LongMultiplier):
            name = f"VAR_UNLESS_FAST({name})"
        return Routine(name, contract, write, multiplier.widths)

    if fused:
        product = routine("mul", modular.montgomery_product("ab", p), mul)
        square = routine("sqr", modular.montgomery_product("a", p), sqr)
        return with_bare_entries([product, square])
    routines = [
        routine("mul_wide", wide_product(n, "ab", [FIELD]), mul),
        routine("sqr_wide", wide_product(n, "a", [FIELD]), sqr),
    ]
    if not is_sparse(p):
        routines.append(routine("mul_low", wide_product(n, "ab", [FIELD], size=n), mul_low))
    return routines
