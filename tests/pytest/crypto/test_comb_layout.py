# SPDX-License-Identifier: Apache-2.0
"""The generator's claim that a comb needs no complete addition, against walks over integers."""

from itertools import product

from hashigo.curves import load_all
from hashigo.gen.curve_constants import Comb, comb_of


def special_additions(comb, order, k):
    """The column and the comb of each addition that the chord's formula would get wrong."""
    total = 0
    for column in reversed(range(comb.spacing)):
        total *= 2
        for c in reversed(range(comb.count)):
            entry = comb.entry(c, comb.window(k, c, column))
            # Opposite operands give Z = 0, which is right only at the end.
            if total and (total % order == 0 or (total - entry) % order == 0):
                yield column, c
            total += entry
    assert total == k


def test_only_the_last_addition_is_special_and_only_where_the_generator_says():
    verdicts = set()
    for order, count, interleaved in product((257, 331, 509, 521, 769, 1021), (1, 2, 3), (0, 1)):
        comb = Comb(order.bit_length(), count, teeth=2, interleaved=interleaved)
        if comb.is_safe:
            scalars = range(1, order + 1, 2)
            special = {place for k in scalars for place in special_additions(comb, order, k)}
            assert special == ({(0, 0)} if comb.meets_equal_points(order) else set()), (order, comb)
            verdicts.add(bool(special))
    assert verdicts == {True, False}


def test_no_nist_curve_links_a_complete_addition():
    for curve in map(load_all().get, ("p224", "p256", "p384")):
        assert not comb_of(curve).meets_equal_points(curve.order)
