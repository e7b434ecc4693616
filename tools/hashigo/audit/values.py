# SPDX-License-Identifier: Apache-2.0
"""Secrets to try, by name. The first three of each kind are random, sparse and dense."""

import random
from collections.abc import Mapping, Sequence

from hashigo.audit.scenario import Input
from hashigo.firmware import Firmware
from hashigo.operations import record
from hashigo.operations.kinds import Ciphertext, Field, Group, PrivateKey, Random, Scalar
from hashigo.project import HashigoError

RANDOM_ONES = 8

Inputs = Sequence[record.Input]


def noise(seed: str, length: int) -> bytes:
    return random.Random(seed).randbytes(length)


def below(seed: str, limit: int) -> int:
    return random.Random(seed).randrange(1, limit)


def encode(value: int, modulus: int) -> bytes:
    return value.to_bytes((modulus.bit_length() + 7) // 8)


def compute(host: Firmware, op: str, *args: bytes) -> bytes:
    """Has the host's build of the library make an input."""
    reply = host.call(op, *args)
    if reply.status != 0:
        raise HashigoError(f"{op} failed on the host with status {reply.status}")
    return reply.output


def ordinary_scalars(n: int) -> dict[str, int]:
    """No ladder meets the identity on these. There a fault in x would have no effect."""
    bits = n.bit_length()
    sparse = 1 << bits - 2 | 1 << bits // 8 * 4 + 1 | 1
    dense = (1 << bits - 1) - 1 - (1 << bits // 8 * 4 + 1)
    scalars = {"random": below("scalar", n), "sparse": sparse, "dense": dense}
    # The regular ladders add 3n or 5n, and want an odd or an even sum.
    padded = {"3n": 3 << bits | sparse, "5n": 5 << bits | sparse - 1}
    return scalars | {f"sparse after adding {name}": total % n for name, total in padded.items()}


def private_keys(n: int) -> dict[str, int]:
    top = 1 << n.bit_length() - 1
    c = 2 * top - n
    third = pow(3, -1, n)
    scalars = ordinary_scalars(n) | {str(k): k for k in (1, 2, 3, 11)}
    scalars |= {f"n-{k}": n - k for k in (1, 2, 3, 4)}
    # Where the ladders need their complete additions.
    scalars |= {"top bit": top, "n-top bit": n - top, "c": c, "2c": 2 * c, "4c": 4 * c}
    scalars |= {"2c-1": 2 * c - 1, "8c/3": 8 * c * third, "10c/3": 10 * c * third}
    scalars |= {f"random {i}": below(f"scalar {i}", n) for i in range(RANDOM_ONES)}
    return {name: k % n for name, k in scalars.items()}


def out_of_range(n: int) -> dict[str, int]:
    return {"0": 0, "n": n, "all ones": (1 << n.bit_length()) - 1}


def strings(length: int) -> dict[str, bytes]:
    fixed = {"random": noise("string", length), "zeros": bytes(length), "ones": b"\xff" * length}
    return fixed | {f"random {i}": noise(f"string {i}", length) for i in range(RANDOM_ONES)}


def field_elements(field: Field) -> dict[str, bytes]:
    p, places = field.p, range(field.degree)
    montgomery_one = pow(2, -32 * ((p.bit_length() + 31) // 32), p)
    elements = {
        "random": [below(f"element {i}", p) for i in places],
        "1": [int(i == 0) for i in places],
        "p-1": [p - 1 for _ in places],
        "0": [0 for _ in places],
        "1/R": [montgomery_one for _ in places],
        "-1/R": [p - montgomery_one for _ in places],
        "top bit": [1 << p.bit_length() - 1 for _ in places],
        "all ones": [(1 << p.bit_length() - 1) - 1 for _ in places],
        "half": [(p + 1) // 2 for _ in places],
    }
    for n in range(RANDOM_ONES):
        elements[f"random {n}"] = [below(f"element {n} {i}", p) for i in places]
    return {name: b"".join(encode(c, p) for c in each) for name, each in elements.items()}


def multiple(group: Group, host: Firmware, k: int) -> bytes:
    op, *arguments = group.generator
    generator = compute(host, op, *(compute(host, argument) for argument in arguments))
    return compute(host, group.mul, encode(k % group.order, group.order), generator)


def group_elements(group: Group, host: Firmware) -> dict[str, bytes]:
    logarithms = {"random": below("element", group.order), "G": 1, "-G": -1}
    logarithms |= {f"random {i}": below(f"element {i}", group.order) for i in range(3)}
    return {name: multiple(group, host, k) for name, k in logarithms.items()}


def group_of(given: record.Input) -> Group:
    """The group that an element, a scalar or a key belongs to."""
    kind = given.kind.use if isinstance(given.kind, Random) else given.kind
    assert isinstance(kind, Group | Scalar | PrivateKey | Ciphertext)
    return kind if isinstance(kind, Group) else kind.group


def entropy(label: str) -> bytes:
    """Any randomness that an operation draws is a secret too, so each run has its own."""
    return noise(label, 256)


def labelled(arguments: Mapping[str, tuple[bytes, ...]]) -> list[Input]:
    return [Input(label, args, entropy(label)) for label, args in arguments.items()]
