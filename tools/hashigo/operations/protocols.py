# SPDX-License-Identifier: Apache-2.0
"""What protocols are built of, in any group: scalars, comparisons and sums of multiples."""

from hashigo.operations.kinds import (
    Buffer,
    Bytes,
    Elements,
    Group,
    PrivateKey,
    Random,
    Residue,
    Scalar,
    Scalars,
    Verdict,
)
from hashigo.operations.record import Benchmark, Operation, public, secret

HEADERS = ("curve", "msm", "scalar")
TIMED_TERMS = 4


def _scalar(g: Group) -> Buffer:
    return Buffer("r", f"hashigo_group_scalar_bytes({g.descriptor})")


def _on_scalars(name: str, g: Group, **operands: Residue | Bytes) -> Operation:
    arguments = ", ".join(f"${each}" for each in operands)
    call = f"hashigo_scalar_{name}({g.descriptor}, $out, {arguments})"
    inputs = [secret(each, kind) for each, kind in operands.items()]
    return Operation(f"scalar_{name}", inputs, _scalar(g), call)


def scalars(g: Group) -> list[Operation]:
    """Those that vector files name."""
    return [
        _on_scalars("add", g, a=Residue(g), b=Residue(g)),
        _on_scalars("mul", g, a=Residue(g), b=Residue(g)),
        _on_scalars("inv", g, a=Residue(g, nonzero=True)),
        _on_scalars("reduce", g, a=Bytes(bytes(g.order.bit_length() // 4))),
    ]


def more_scalars(g: Group) -> list[Operation]:
    """The rest. Their code is the same in every group, so few suites need them."""
    group = g.descriptor
    return [
        _on_scalars("sub", g, a=Residue(g), b=Residue(g)),
        Operation("scalar_order", [], _scalar(g), f"hashigo_scalar_order({group}, $out)"),
        Operation(
            "scalar_check",
            [secret("a", Residue(g, reduced=True))],
            Verdict(),
            f"hashigo_scalar_check({group}, $a)",
        ),
        Operation(
            "scalar_check_nonzero",
            [secret("a", PrivateKey(g))],
            Verdict(),
            f"hashigo_scalar_check_nonzero({group}, $a)",
        ),
        Operation(
            "scalar_random_with",
            [secret("random", Random(PrivateKey(g)))],
            _scalar(g),
            f"hashigo_scalar_random({group}, $out, $random)",
        ),
        Operation(
            "scalar_hash",
            [secret("message", Bytes()), public("tag", Bytes(b"TAG"))],
            _scalar(g),
            f"hashigo_scalar_hash({group}, $out, $message, $tag)",
        ),
    ]


def comparisons(g: Group, prefix: str = "") -> list[Operation]:
    """The result of `select` is p if `take` is odd, and otherwise q."""
    group, pair = g.descriptor, [secret("p", g), secret("q", g)]
    equal = f"(void)ops_put_bit($out, hashigo_group_equal({group}, $p, $q))"
    select = f"(void)hashigo_group_select({group}, $out, $p, ops_lowest_bit($take))"
    return [
        Operation(f"{prefix}sub", pair, g, f"(void)hashigo_group_sub({group}, $out, $p, $q)"),
        Operation(f"{prefix}equal", pair, Buffer("equal", "1"), equal),
        Operation(f"{prefix}select", [*pair, secret("take", Bytes(b"\1"))], g, select),
    ]


def sums(g: Group, prefix: str = "", framing: str = "SEC1", batch: int = 3) -> list[Operation]:
    """`framing` names one of tests/firmware/src/msm_ops.h. Each term of a batch takes stack."""

    def by(function: str, variant: str) -> Operation:
        given = public if variant else secret
        how = f"{{{function}, {g.descriptor}, OPS_{framing}, room, sizeof(room)}}"
        return Operation(
            f"{prefix}msm{variant}",
            [given("k", Scalars(g)), given("p", Elements(g))],
            g,
            f"ops_msm(&(struct ops_msm){how}, $out, $k, $p)",
            variables=(f"uint32_t room[OPS_MSM_WORDS({g.words}, {batch})]",),
        )

    return [by("hashigo_msm", ""), by("hashigo_msm_var", "/sliding_var")]


def timed_sums(g: Group, prefix: str = "", value: str = "point") -> list[Operation]:
    """The first term is the suite's own. Each other squares its scalar and doubles its element."""
    group, count = g.descriptor, TIMED_TERMS
    size = (g.order.bit_length() + 7) // 8
    variables = (
        f"uint32_t elements[{count}][{g.words}], work[HASHIGO_MSM_WORDS({g.words}, {count})]",
        f"uint8_t scalars[{count}][{size}]",
        f"struct hashigo_msm_term terms[{count}]",
    )
    setup, a, k = [], "$p", "$k"
    for i in range(count):
        if i:
            setup.append(f"(void)hashigo_group_add({group}, elements[{i}], {a}, {a})")
            setup.append(f"hashigo_scalar_mul({group}, SIZED(scalars[{i}]), {k}, {k})")
            a, k = f"elements[{i}]", f"SIZED(scalars[{i}])"
        setup.append(f"(void)terms[{i}] = (struct hashigo_msm_term){{{a}, {k}}}")
    return [
        Operation(
            f"{prefix}{name.replace('msm', f'msm{count}')}",
            [secret("k", Scalar(g), "scalar"), secret("p", g, value)],
            g,
            f"hashigo_{name}({group}, $out, terms, {count}, work, sizeof(work) / sizeof(*work))",
            variables,
            Benchmark(setup=tuple(setup)),
        ).only_timed()
        for name in ("msm", "msm_var")
    ]
