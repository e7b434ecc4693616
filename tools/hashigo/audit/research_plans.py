# SPDX-License-Identifier: Apache-2.0
"""The plans of the OEF curves and of genus 3."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle, islice, pairwise

from hashigo.audit import values
from hashigo.audit.common_plans import (
    Plan,
    additions,
    field_plans,
    labelled,
    multiplications,
    unary,
    with_private_key,
)
from hashigo.audit.scenario import Scenario
from hashigo.audit.values import Field, Group
from hashigo.firmware import Firmware
from hashigo.gen import hec3
from hashigo.gen.oef_parameters import OEFS, Oef

GENUS_3 = Group(hec3.ORDER, "hec3.mul", ("hec3.generator",))


def _genus3(
    arguments: Callable[[bytes, bytes, bytes], tuple[bytes, ...]], host: Firmware
) -> list[Scenario]:
    """`arguments` picks from a scalar and two elements."""
    elements = [e for name, e in GENUS_3.elements(host).items() if name.startswith("random")]
    scalars = values.ordinary_scalars(hec3.ORDER).items()
    chosen = islice(zip(scalars, cycle(pairwise(elements))), 3)
    inputs = labelled({name: arguments(GENUS_3.scalar(k), *pair) for (name, k), pair in chosen})
    return [Scenario(inputs, faulted=2)]


def _genus3_add(host: Firmware) -> list[Scenario]:
    return [
        replace(s, admitted="rare operands take Cantor's algorithm")
        for s in additions(GENUS_3, host)
    ] + _genus3(lambda _, a, b: (a, b), host)


def _oef_plans(oef: Oef) -> dict[str, Plan]:
    field, name = Field(oef.p, oef.m), oef.name
    group = Group(oef.n, f"{name}.mul", (f"{name}.generator",))
    plans: dict[str, Plan] = {
        **field_plans(f"{name}.field", field),
        f"{name}.field_frobenius": partial(unary, field),
        f"{name}.add": partial(additions, group),
        f"{name}.mul": partial(multiplications, group),
        f"{name}.ecdh": lambda host: with_private_key(group, group.elements(host)["random"]),
    }
    if oef.trace:
        plans[f"{name}.frobenius"] = lambda host: [
            Scenario(labelled({label: (p,) for label, p in group.elements(host).items()}))
        ]
    return plans


PLANS: dict[str, Plan] = {
    **{op: plan for oef in OEFS for op, plan in _oef_plans(oef).items()},
    **field_plans("hec3.field", Field(hec3.P, 2)),
    "hec3.add": _genus3_add,
    "hec3.frobenius": partial(_genus3, lambda _, a, __: (a,)),
    "hec3.mul": partial(_genus3, lambda k, a, _: (k, a)),
    "hec3.ecdh": partial(_genus3, lambda k, a, _: (k, a)),
}
