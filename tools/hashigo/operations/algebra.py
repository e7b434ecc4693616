# SPDX-License-Identifier: Apache-2.0
"""The operations that suit any field or group."""

from collections.abc import Sequence
from dataclasses import replace

from hashigo.operations.kinds import Buffer, Encoded, Field, Group, PrivateKey, Scalar
from hashigo.operations.record import Benchmark, Input, Operation, public, secret

LADDER = "hashigo_ladder_mul({g}, $out, $p, $k)"
LADDER_VAR = "hashigo_ladder_mul_var({g}, $out, $p, $k)"


def unary(name: str, f: Field, function: str) -> Operation:
    return Operation(name, [secret("a", f)], f, f"{function}({f.descriptor}, $out, $a)")


def binary(name: str, f: Field, function: str) -> Operation:
    inputs = [secret("a", f), secret("b", f)]
    return Operation(name, inputs, f, f"{function}({f.descriptor}, $out, $a, $b)")


def product(name: str, f: Field) -> Operation:
    return binary(name, f, "(void)hashigo_field_mul")


def inversion(name: str, f: Field) -> Operation:
    return unary(name, replace(f, nonzero=True), "hashigo_field_inv")


def field_operations(prefix: str, f: Field) -> list[Operation]:
    return [
        binary(f"{prefix}_add", f, "(void)hashigo_field_add"),
        binary(f"{prefix}_sub", f, "(void)hashigo_field_sub"),
        product(f"{prefix}_mul", f),
        unary(f"{prefix}_sqr", f, "(void)hashigo_field_sqr"),
        inversion(f"{prefix}_inv", f),
    ]


def generator(name: str, g: Group) -> Operation:
    return Operation(name, [], g, f"hashigo_curve_generator({g.descriptor}, $out)")


def addition(name: str, g: Group, operands: tuple[str, str] = ("p", "q")) -> Operation:
    first, second = operands
    call = f"(void)hashigo_group_add({g.descriptor}, $out, ${first}, ${second})"
    return Operation(name, [secret(first, g), secret(second, g)], g, call)


def multiplication(
    name: str, g: Group, call: str = LADDER, *, base: str = "p", value: str = "point"
) -> Operation:
    """`call` has {g} for the group. A name that ends in _var makes the inputs public."""
    given = public if name.endswith("_var") else secret
    inputs = [given("k", Scalar(g), "scalar"), given(base, g, value)]
    return Operation(name, inputs, g, call.format(g=g.descriptor).replace("$p", f"${base}"))


def by_ladder(ladder: str) -> str:
    """The call of a multiplication by that ladder of <hashigo/ladder.h>."""
    return f"hashigo_ladder_run(&hashigo_ladder_{ladder}, {{g}}, $out, $p, $k)"


def group_operations(g: Group, value: str = "point") -> list[Operation]:
    return [generator("generator", g), addition("add", g), multiplication("mul", g, value=value)]


def private_key(g: Group, name: str = "private") -> Input:
    return secret(name, PrivateKey(g), "scalar")


def ecdh(g: Group, shared_size: str, *, hardened: bool = False) -> Operation:
    inputs = [private_key(g), public("public", Encoded(g), "point")]
    name, call = "ecdh", f"hashigo_ecdh({g.descriptor}, $out, $private, $public)"
    if hardened:
        name = "ecdh/hardened"
        call = (
            f"hashigo_ecdh_hardened({g.descriptor}, $out, $private, $public, "
            "HARDENING(HASHIGO_ALL_MEASURES))"
        )
    return Operation(name, inputs, Buffer("shared", shared_size), call)


def formula(name: str, g: Group, call: str, *, affine: bool = False) -> Operation:
    """One formula of <hashigo/formulas.h>, timed as step/NAME.

    `call` has {g} for the group. It changes $out, and may use `fast`, the group's formulas, and
    `q`, its generator. A Z of 1 costs as much as any other. `affine` says that $out ends so.
    """
    group = g.descriptor
    variables = (
        f"uint32_t q[{g.words}]",
        "const struct hashigo_formulas *fast",
        *([f"uint32_t spare[{g.words}]"] if "spare" in call else []),
    )
    setup = (f"(void)fast = hashigo_fast_formulas({group})", f"hashigo_curve_generator({group}, q)")
    finish = (f"(void)hashigo_from_affine({group}, $out, $out)",) if affine else ()
    how = Benchmark(in_place=True, setup=setup, finish=finish)
    inputs = [public("p", g, "point")]
    return Operation(f"step/{name}", inputs, g, call.format(g=group), variables, how).only_timed()


def common_formulas(g: Group) -> list[Operation]:
    return [
        formula("add", g, "(void)fast->add({g}, $out, q)"),
        formula("double", g, "(void)hashigo_twice({g}, $out)"),
        formula("affine-add", g, "(void)fast->affine_add({g}, $out, q)", affine=True),
        formula("affine-double", g, "(void)fast->affine_double({g}, $out)", affine=True),
    ]


def benchmark_names(operations: Sequence[Operation]) -> str:
    """For a suite that times all of these."""
    return " ".join(op.benchmark.name or op.name for op in operations)
