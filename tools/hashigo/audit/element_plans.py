# SPDX-License-Identifier: Apache-2.0
"""The scenarios of operations on the elements of fields and groups.

Each function takes the inputs of a record, of the kinds for which plans.py chooses it.
"""

from dataclasses import replace
from itertools import cycle, islice, pairwise

from hashigo.audit import values
from hashigo.audit.scenario import Scenario
from hashigo.audit.values import Inputs, compute, group_of, labelled
from hashigo.firmware import Firmware
from hashigo.operations.kinds import Field, Group


def field_elements(inputs: Inputs, _: Firmware) -> list[Scenario]:
    field = inputs[0].kind
    assert isinstance(field, Field)
    elements = values.field_elements(field)
    if len(inputs) == 1:
        chosen = {name: (a,) for name, a in elements.items() if any(a) or not field.nonzero}
        return [Scenario(labelled(chosen))]
    pairs = [*pairwise(elements), *((name, name) for name in elements)]
    return [Scenario(labelled({f"({a}, {b})": (elements[a], elements[b]) for a, b in pairs}))]


def points(inputs: Inputs, host: Firmware) -> list[Scenario]:
    """One point, in each form that the group decodes."""
    group = group_of(inputs[0])
    whole = values.group_elements(group, host)
    scenarios = [Scenario(labelled({label: (point,) for label, point in whole.items()}))]
    if group.compress:
        short = {label: compute(host, group.compress, point) for label, point in whole.items()}
        for x in range(1, 8):
            point = b"\2" + x.to_bytes(len(short["G"]) - 1)
            if host.call(group.compress, point).status == 0:
                short[f"x = {x}"] = point
        arguments = {label: (point,) for label, point in short.items()}
        scenarios.append(Scenario(labelled(arguments), "compressed"))
    return scenarios


def additions(inputs: Inputs, host: Firmware) -> list[Scenario]:
    elements = values.group_elements(group_of(inputs[0]), host)
    pairs = [("random", "random 0"), ("G", "G"), ("G", "-G"), *pairwise(elements)]
    return [Scenario(labelled({f"({a}, {b})": (elements[a], elements[b]) for a, b in pairs}))]


def pairings(inputs: Inputs, host: Firmware) -> list[Scenario]:
    elements = [values.group_elements(group_of(given), host) for given in inputs]
    arguments = {name: tuple(each[name] for each in elements) for name in elements[0]}
    return [Scenario(labelled(arguments), faulted=2)]


def multiplications(inputs: Inputs, host: Firmware) -> list[Scenario]:
    """A scalar, and the element that it multiplies unless that is the generator."""
    group = group_of(inputs[0])
    scalars = values.private_keys(group.order) | values.out_of_range(group.order)
    encoded = {name: values.encode(k, group.order) for name, k in scalars.items()}
    if len(inputs) == 1:
        return [Scenario(labelled({name: (k,) for name, k in encoded.items()}), faulted=3)]
    pairs = zip(encoded.items(), cycle(values.group_elements(group, host).values()))
    arguments = {name: (k, element) for (name, k), element in pairs}
    return [Scenario(labelled(arguments), faulted=len(values.ordinary_scalars(group.order)))]


def with_rare_operands(inputs: Inputs, host: Firmware) -> list[Scenario]:
    """Ordinary values must not differ. An addition shows the admitted branch for the rare ones."""
    group = group_of(inputs[0])
    named = values.group_elements(group, host).items()
    ordinary = [element for name, element in named if name.startswith("random")]
    scalars = values.ordinary_scalars(group.order).items()
    takes_scalar = not isinstance(inputs[0].kind, Group)
    arguments = {
        name: (values.encode(k, group.order), pair[0]) if takes_scalar else pair[: len(inputs)]
        for (name, k), pair in islice(zip(scalars, cycle(pairwise(ordinary))), 3)
    }
    rare = additions(inputs, host) if len(inputs) == 2 and not takes_scalar else []
    return [
        *(replace(scenario, admitted=group.rare_operands) for scenario in rare),
        Scenario(labelled(arguments), faulted=2),
    ]
