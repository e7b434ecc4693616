# SPDX-License-Identifier: Apache-2.0
"""What the vectors leave out of the field API."""

import random

import pytest
from reference import G1, P224, carry_heavy
from replies import Error, assert_refused, output_of

TARGETS = [
    ("renode_m3", "constant-time"),
    ("pxa270", "constant-time"),
    ("renode_m3", "fast"),
    ("host", "portable"),
]


@pytest.mark.parametrize(("board", "profile"), TARGETS)
@pytest.mark.parametrize(("op", "curve"), [("p224.field_inv", P224), ("kss18-ii2.fp_inv", G1)])
def test_inversion(firmware, board, profile, op, curve):
    p, rng = curve.p, random.Random(3)
    words, rounds = (curve.size + 3) // 4, 1000 if board == "host" else 15
    held = [1, 2, p - 1, p - 2, p // 2, 2 ** (p.bit_length() - 1)]
    held += [2 ** rng.randrange(p.bit_length()) for _ in range(rounds)]
    held += [carry_heavy(rng, words) % p or 1 for _ in range(rounds)]
    held += [rng.randrange(1, p) for _ in range(rounds)]
    for value in held:
        x = value * pow(2, -32 * words, p) % p  # so that the algorithm itself meets `value`
        reply = firmware(board, profile).call(op, curve.element(x))
        assert output_of(reply) == curve.element(pow(x, -1, p))


@pytest.mark.parametrize(("board", "profile"), TARGETS)
@pytest.mark.parametrize(("name", "degree"), [("fp", 1), ("fp3", 3), ("fp9", 9), ("fp18", 18)])
def test_difference_of_squares(firmware, board, profile, name, degree):
    def op(which, *arguments):
        return output_of(firmware(board, profile).call(f"kss18-ii2.{name}_{which}", *arguments))

    rng = random.Random(degree)
    a, b = (b"".join(G1.element(rng.randrange(G1.p)) for _ in range(degree)) for _ in range(2))
    difference = op("sub", op("sqr", a), op("sqr", b))
    assert any(difference)
    assert difference == op("mul", op("add", a, b), op("sub", a, b))


@pytest.mark.parametrize(
    ("element", "error"),
    [
        (b"", Error.LENGTH),
        (bytes(27), Error.LENGTH),
        (bytes(29), Error.LENGTH),
        (P224.element(P224.p), Error.RANGE),
        (bytes(28), Error.ZERO),
    ],
)
def test_errors_name_their_cause(firmware, element, error):
    assert_refused(firmware("host", "portable").call("p224.field_inv", element), error)
