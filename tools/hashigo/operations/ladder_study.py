# SPDX-License-Identifier: Apache-2.0
"""The ladders, countermeasures and formulas that docs/ladders.md compares on one curve."""

from collections.abc import Sequence

from hashigo.operations import algebra
from hashigo.operations.algebra import by_ladder, formula, multiplication
from hashigo.operations.kinds import Group
from hashigo.operations.record import Operation

LADDERS = (
    *("always", "window", "coz", "double-add", "montgomery-j"),
    *("kito-miyaji-a", "kito-miyaji-aj", "kito-miyaji-coz"),
    *("joye-lr2-a", "joye-lr2-aj", "joye-lr4-a", "joye-lr4-aj"),
    *("joye-rl2-aj", "joye-rl2-j", "joye-rl4-aj", "joye-rl4-j"),
)


def operations(g: Group) -> list[Operation]:
    def hardened(name: str, measures: str) -> Operation:
        call = (
            "hashigo_ladder_run_hardened(&hashigo_ladder_window, {g}, $out, $p, $k, "
            f"HARDENING({measures}))"
        )
        return multiplication(f"mul/{name}", g, call)

    def step(name: str, operands: str, *, affine: bool = False) -> Operation:
        call = f"(void)fast->{name.replace('-', '_')}({{g}}, {operands})"
        return formula(name, g, call, affine=affine)

    return [
        # Its scalar counts as a secret, so that the audit can show how it leaks.
        multiplication("mul/binary", g, by_ladder("binary_var")),
        *(multiplication(f"mul/{name}", g, by_ladder(name.replace("-", "_"))) for name in LADDERS),
        hardened("hardened", "HASHIGO_ALL_MEASURES"),
        hardened("blinded", "HASHIGO_BLIND_SCALAR").only_timed(),
        hardened("checked", "HASHIGO_CHECK_RESULT").only_timed(),
        hardened("randomised", "HASHIGO_RANDOMISE_COORDINATES").only_timed(),
        *algebra.common_formulas(g),
        step("add-affine", "$out, q"),
        step("double-add", "$out, q"),
        step("double-add-affine", "$out, q"),
        step("affine-double-add", "$out, q", affine=True),
        step("affine-quadruple", "$out", affine=True),
        step("double-quadruple", "$out, spare", affine=True),
        step("add-and-double-quadruple", "$out, q, spare", affine=True),
    ]


def timed(study: Sequence[Operation]) -> str:
    """The benchmark ecdh/hardened gives the cost of all the measures together."""
    return algebra.benchmark_names([op for op in study if op.name != "mul/hardened"])
