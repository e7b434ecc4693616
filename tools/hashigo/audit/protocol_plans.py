# SPDX-License-Identifier: Apache-2.0
"""The scenarios of the calls that protocols are built of: scalars, selects and sums of multiples.

Each function takes the inputs of a record, of the kinds for which plans.py chooses it.
"""

from itertools import cycle, pairwise

from hashigo.audit import values
from hashigo.audit.scenario import Scenario
from hashigo.audit.values import Inputs, labelled
from hashigo.firmware import Firmware
from hashigo.operations.kinds import Group, Residue, Scalars


def _encoded(numbers: dict[str, int], order: int) -> dict[str, bytes]:
    return {name: values.encode(k, order) for name, k in numbers.items()}


def residues(inputs: Inputs, _: Firmware) -> list[Scenario]:
    kind = inputs[0].kind
    assert isinstance(kind, Residue)
    n = kind.group.order
    numbers = values.private_keys(n) | values.out_of_range(n) | {"n+1": n + 1}
    if 2 * n < 256 ** len(values.encode(n, n)):
        numbers["2n"] = 2 * n
    encoded = _encoded(numbers, n)
    if len(inputs) == 2:
        pairs = [*pairwise(numbers), *((name, name) for name in numbers)]
        return [Scenario(labelled({f"({a}, {b})": (encoded[a], encoded[b]) for a, b in pairs}))]

    def is_refused(k: int) -> bool:
        return (kind.nonzero and k % n == 0) or (kind.reduced and k >= n)

    good = {name: (encoded[name],) for name, k in numbers.items() if not is_refused(k)}
    refused = {name: (k,) for name, k in encoded.items() if name not in good}
    if len(refused) < 3:  # the length of some orders leaves room for no other multiple
        return [Scenario(labelled(good))]
    return [Scenario(labelled(good)), Scenario(labelled(refused), "refused", accepted=False)]


def selections(inputs: Inputs, host: Firmware) -> list[Scenario]:
    elements = values.group_elements(values.group_of(inputs[0]), host)
    arguments = {
        f"({a}, {b}, {take})": (elements[a], elements[b], bytes([take]))
        for a, b in pairwise(elements)
        for take in (0, 1)
    }
    return [Scenario(labelled(arguments))]


def sums(inputs: Inputs, host: Firmware) -> list[Scenario]:
    """Two terms. Equal and opposite ones make the additions meet their special cases."""
    kind = inputs[0].kind
    assert isinstance(kind, Scalars)
    group: Group = kind.group
    n, elements = group.order, values.group_elements(group, host)
    unrelated = elements["random"] + elements["random 0"]
    ordinary = _encoded(values.ordinary_scalars(n), n)
    other = values.encode(values.below("second scalar", n), n)
    arguments = {name: (k + other, unrelated) for name, k in list(ordinary.items())[:3]}
    if not group.rare_operands:
        related = {"equal": elements["G"] * 2, "opposite": elements["G"] + elements["-G"]}
        special = {"random": ordinary["random"]} | _encoded(values.out_of_range(n), n)
        for (name, k), relation in zip(special.items(), cycle(related)):
            arguments[f"{name} on {relation} elements"] = (k + k, related[relation])
        arguments["a sum that cancels"] = (other + other, related["opposite"])
    return [Scenario(labelled(arguments), faulted=2)]
