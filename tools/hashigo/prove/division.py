# SPDX-License-Identifier: Apache-2.0
"""Divides forms by constants. A carry is a quotient, and the word beside it is the remainder.

A division brings two new variables, unless the facts already determine its quotient or its
remainder. Finding that out is the heart of a proof, since each dropped carry that stays unknown is
left over at the end.
"""

import random

from hashigo.prove.facts import Equation, Facts, Interval
from hashigo.prove.polynomial import Form, Monomial, total

WORD = 2**32
MIN_REMEMBERED = 2**8  # Smaller remainders would too often share a fingerprint.


class Divider:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        # The same equations as the facts have, solved for the remainders and so with no divisor.
        # They show what a form is modulo a power of two.
        self._whole: dict[int, Equation] = {}
        self._quotient_beside: dict[tuple[int, int], int] = {}  # by a remainder and its divisor
        self._random = random.Random(0)
        self._fingerprints: dict[Monomial, int] = {(): 0}
        self._words: dict[tuple[int, int], list[Form]] = {}  # by their size and their fingerprint
        self._done: dict[tuple[frozenset[tuple[Monomial, int]], int], tuple[Form, Form]] = {}

    def name(self, form: Form, interval: Interval | None = None) -> Form:
        named = self.facts.name(form, interval or self.facts.interval(form))
        if named is not form and not named.is_constant:
            self._define(max(named.variables()), form)
        return named

    def selector(self, form: Form) -> Form:
        """The form, with selectors in place of its two-valued variables."""
        for variable in sorted(form.variables()):
            if variable > 0 and self.facts.intervals[variable].span == 1:
                value = self.facts.selector(variable)
                self._whole.setdefault(variable, (value, 1))
                form = total(
                    value * Form([(tuple(v for v in m if v != variable), c)])
                    if variable in m and m.count(variable) == 1
                    else Form([(m, c)])
                    for m, c in form.terms.items()
                )
        return form

    def remember(self, word: Form, size: int = WORD) -> None:
        """Notes a form from 0 to below `size`, which a later remainder may turn out to equal."""
        known = self._words.setdefault((size, self._fingerprint(word) % size), [])
        if len(known) < 4 and all(word.terms != each.terms for each in known):
            known.append(word)

    def divide(self, form: Form, divisor: int, is_dropped: bool = False) -> tuple[Form, Form]:
        """The quotient, rounded down, and the remainder. A dropped quotient gets more effort."""
        key = frozenset(form.terms.items()), divisor
        if key not in self._done:
            self._done[key] = self._divide(form, divisor, is_dropped)
        return self._done[key]

    def is_multiple(self, form: Form, modulus: int) -> bool:
        return self._exact_quotient(form, modulus) is not None

    def plain_remainder(self, form: Form, divisor: int) -> Form | None:
        """The terms that are no multiples of the divisor, if together they stay below it."""
        low = Form((m, c if m else c % divisor) for m, c in form.terms.items() if c % divisor)
        return low if self.facts.interval(low).over(divisor) == (0, 0) else None

    def _divide(self, form: Form, divisor: int, is_dropped: bool) -> tuple[Form, Form]:
        facts, remainders = self.facts, Interval(0, divisor - 1)
        found = facts.interval(form)
        quotients = found.over(divisor)
        if quotients.span == 0:
            return Form.of(quotients.low), form - quotients.low * divisor
        if found.span == 1:  # It steps from just below a multiple to that multiple.
            quotient = form - found.low + quotients.low
            return quotient, form - quotient * divisor
        if (low := self.plain_remainder(form, divisor)) is not None:
            return Form((m, c // divisor) for m, c in (form - low).terms.items()), low
        if WORD % divisor == 0 and (matched := self._match(form, divisor, quotients)):
            return matched
        if divisor < WORD and found.low < 0 and (recovered := self._recover(form, divisor)):
            return recovered, self.name(form - recovered * divisor, remainders)

        if is_dropped:
            found = facts.bound(form, lambda each: each.over(divisor).span <= 0, 4 * divisor)
            if found.span == 1 or found.over(divisor).span == 0:
                return self._divide(self.name(form, found), divisor, is_dropped=False)
            if by_cases := self._by_cases(form, divisor):
                return by_cases, self.name(form - by_cases * divisor, remainders)
            quotients = found.over(divisor)

        rest, top = facts.new(remainders), facts.new(quotients)
        facts.equations[top] = form - Form.variable(rest), divisor
        facts.divisions[top] = form, divisor, rest
        self._define(rest, form - Form.variable(top) * divisor)
        self._quotient_beside[rest, divisor] = top
        if divisor >= MIN_REMEMBERED:
            self.remember(Form.variable(rest), divisor)
        return Form.variable(top), Form.variable(rest)

    @staticmethod
    def is_signed(found: Interval, modulus: int) -> bool:
        """Whether the interval is that of a number in two's complement."""
        return -modulus // 2 <= found.low < 0 <= found.high < modulus // 2

    def _recover(self, form: Form, divisor: int) -> Form | None:
        """The quotient, if the form compares an earlier remainder with an estimate of its dividend.

        A close estimate differs from the remainder by that division's quotient times the divisor,
        and by less than the divisor besides.
        """
        spelled = form
        if len(form.terms) == 1 and (definition := self._whole.get(max(form.variables()))):
            spelled = definition[0]  # The form is only a name.
        for (variable, *others), sign in ((m, c) for m, c in spelled.terms.items() if m):
            top = self._quotient_beside.get((variable, divisor))
            if top and not others and abs(sign) == 1:
                quotient = Form.variable(top) * -sign
                more = self.facts.nearby_quotient(form - quotient * divisor, divisor)
                if more is not None:
                    return quotient + more
        return None

    def _by_cases(self, form: Form, divisor: int) -> Form | None:
        def attempt(case: Facts, met: list[int]) -> Form | None:
            found = case.bound(form, lambda each: each.over(divisor).span <= 0, 4 * divisor, met)
            return Form.of(found.low // divisor) if found.over(divisor).span <= 0 else None

        quotient = self.facts.cases(attempt)
        if quotient and any(len(monomial) > 1 for monomial in quotient.terms):
            return self.selector(quotient)
        return quotient

    def _match(self, form: Form, size: int, quotients: Interval) -> tuple[Form, Form] | None:
        """Looks for a remainder that is a constant, an earlier word, or such a word inverted."""
        fingerprint = self._fingerprint(form) % size
        opposites = self._words.get((size, -fingerprint % size), [])
        candidates = self._words.get((size, fingerprint), []) + [
            Form.of(size - 1) - word for word in opposites
        ]
        if fingerprint == 0:
            left, _ = self.facts.rewritten(form, self._whole, size)
            candidates = [Form.of(left.constant % size)]
        for rest in candidates:
            if (whole := self._exact_quotient(form - rest, size)) is not None:
                if len(whole.variables()) < 2 and self.facts.interval(whole).span <= quotients.span:
                    return whole, rest
                top = self.facts.new(quotients)
                self.facts.equations[top] = form - rest, size
                self._define(top, whole)
                return Form.variable(top), rest
        return None

    def _exact_quotient(self, form: Form, divisor: int) -> Form | None:
        left, _ = self.facts.rewritten(form, self._whole, divisor)
        if any(c % divisor for c in left.terms.values()):
            return None
        return Form((monomial, c // divisor) for monomial, c in left.terms.items())

    def _define(self, variable: int, form: Form) -> None:
        self._whole[variable] = form, 1
        self._fingerprints[variable,] = self._fingerprint(form)

    def _fingerprint(self, form: Form) -> int:
        """Forms that differ by a constant modulo 2^32 tend to share it. It only suggests."""
        for monomial in form.terms.keys() - self._fingerprints.keys():
            self._fingerprints[monomial] = self._random.getrandbits(32) | 1
        return sum(c * self._fingerprints[m] for m, c in form.terms.items()) % WORD
