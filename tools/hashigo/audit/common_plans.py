# SPDX-License-Identifier: Apache-2.0
"""The scenarios that suit any field or group."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import cycle, pairwise

from hashigo.audit import values
from hashigo.audit.scenario import Input, Scenario
from hashigo.audit.values import Field, Group
from hashigo.curves import load_all
from hashigo.firmware import Firmware

Plan = Callable[[Firmware], list[Scenario]]  # the host's firmware computes the inputs

ORDINARY = len(values.ordinary_scalars(load_all()["p224"].order))


def labelled(arguments: Mapping[str, tuple[bytes, ...]]) -> list[Input]:
    """Any randomness that the operation draws is a secret too."""
    return [Input(label, args, values.noise(label, 256)) for label, args in arguments.items()]


def drawing(plan: Plan) -> Plan:
    """From an operation that takes its randomness as a last argument, to one that draws it."""

    def drawn(given: Input) -> Input:
        return Input(given.label, given.args[:-1], given.args[-1] + given.entropy)

    return lambda host: [replace(s, inputs=list(map(drawn, s.inputs))) for s in plan(host)]


def unary(field: Field, _: Firmware, *, zero: bool = True) -> list[Scenario]:
    elements = field.elements().items()
    return [Scenario(labelled({name: (a,) for name, a in elements if zero or any(a)}))]


def binary(field: Field, _: Firmware) -> list[Scenario]:
    elements = field.elements()
    pairs = [*pairwise(elements), *((name, name) for name in elements)]
    return [Scenario(labelled({f"({a}, {b})": (elements[a], elements[b]) for a, b in pairs}))]


def additions(group: Group, host: Firmware) -> list[Scenario]:
    elements = group.elements(host)
    pairs = [("random", "random 0"), ("G", "G"), ("G", "-G"), *pairwise(elements)]
    return [Scenario(labelled({f"({a}, {b})": (elements[a], elements[b]) for a, b in pairs}))]


def multiplications(group: Group, host: Firmware) -> list[Scenario]:
    scalars = values.private_keys(group.order) | values.out_of_range(group.order)
    pairs = zip(scalars.items(), cycle(group.elements(host).values()))
    arguments = {name: (group.scalar(k), element) for (name, k), element in pairs}
    return [Scenario(labelled(arguments), faulted=ORDINARY)]


def seeded(strings: int, _: Firmware) -> list[Scenario]:
    """That many secret strings, then the length of the output."""
    seeds = values.strings(48).items()
    return [Scenario(labelled({name: (*[seed] * strings, bytes([80])) for name, seed in seeds}))]


def with_secret_string(length: int, *public: bytes) -> list[Scenario]:
    strings = values.strings(length).items()
    return [Scenario(labelled({name: (secret, *public) for name, secret in strings}))]


def with_private_key(group: Group, *public: bytes) -> list[Scenario]:
    def inputs(keys: dict[str, int]) -> list[Input]:
        return labelled({name: (group.scalar(k), *public) for name, k in keys.items()})

    return [
        Scenario(inputs(values.private_keys(group.order)), faulted=ORDINARY),
        Scenario(inputs(values.out_of_range(group.order)), "bad keys", accepted=False),
    ]


def keygen(group: Group, _: Firmware) -> list[Scenario]:
    """That a candidate was rejected is public; what it was is not."""
    good, bad = with_private_key(group)
    retries = {a.label: (a.args[0] + b.args[0],) for a, b in zip(bad.inputs, cycle(good.inputs))}
    return [good, Scenario(labelled(retries), "second candidate")]


def field_plans(name: str, field: Field) -> dict[str, Plan]:
    return {
        **{f"{name}_{op}": partial(binary, field) for op in ("add", "sub", "mul")},
        f"{name}_sqr": partial(unary, field),
        f"{name}_inv": partial(unary, field, zero=False),
    }
