# SPDX-License-Identifier: Apache-2.0
"""Equations and intervals that hold for every input, and what follows from them.

An equation defines one variable by earlier ones. Rewriting a form by the equations, latest variable
first, never changes its value. So the interval of the form after any number of steps bounds it, and
what is left at the end is zero if the form is. In a chain of carries the words cancel on the way,
which turns a question about one carry into a question about whole numbers.
"""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from hashigo.prove.failure import NotProvedError
from hashigo.prove.polynomial import Form, Monomial, times

# A proof that has rewritten this many terms gives up.
MAX_WORK = 8_000_000

NEARBY_STEPS = 32


class Interval(NamedTuple):
    low: int
    high: int  # included; below `low` in a case that cannot arise

    def meet(self, other: "Interval") -> "Interval":
        return Interval(max(self.low, other.low), min(self.high, other.high))

    def over(self, divisor: int) -> "Interval":
        return Interval(self.low // divisor, self.high // divisor)

    @property
    def span(self) -> int:
        return self.high - self.low


Equation = tuple[Form, int]  # The variable is the form over the divisor, exactly.


class Facts:
    def __init__(self, depth: int = 2) -> None:
        self._depth = depth  # how many conditions a proof may split on at once
        self.equations: dict[int, Equation] = {}
        self.intervals: dict[int, Interval] = {}
        self.divisions: dict[
            int, tuple[Form, int, int]
        ] = {}  # by quotient: dividend, divisor, rest
        self.conditions: set[int] = set()  # two-valued variables, worth splitting a proof on
        self._indexes = count(1)
        self._work = [0]  # shared with every case
        self._products: dict[Monomial, tuple[int, int]] = {(): (1, 1)}

    def new(self, interval: Interval, equals: Form | None = None) -> int:
        index = next(self._indexes)
        self.intervals[index] = interval
        if equals is not None:
            self.equations[index] = equals, 1
        return index

    def name(self, form: Form, interval: Interval) -> Form:
        """A variable for the form, which remembers its interval."""
        if interval.span == 0:
            if self.interval(form).span:  # That the form is constant is news, so keep it.
                self._replace(self.new(interval, form), Form.of(interval.low))
            return Form.of(interval.low)
        if len(form.terms) == 1 and interval == self.interval(form):
            return form
        return Form.variable(self.new(interval, form))

    def assuming(self, variable: int, value: int) -> "Facts":
        case = copy(self)
        case.equations, case.intervals = dict(self.equations), dict(self.intervals)
        case.divisions, case._products = dict(self.divisions), {(): (1, 1)}
        case.intervals[variable] = Interval(value, value)
        case._replace(variable, Form.of(value))
        return case

    def selector(self, variable: int) -> Form:
        """Makes a two-valued variable a selector, which is never rewritten, plus a constant."""
        if variable < 0:
            return Form.variable(variable)
        known, divisor = self.equations.get(variable, (Form.variable(variable), 1))
        if divisor == 1 and max(known.variables(), default=-1) < 0:
            return known
        index = -next(self._indexes)
        self.intervals[index] = Interval(0, 1)
        self.conditions.add(index)
        value = Form.variable(index) + self.intervals[variable].low
        self._replace(variable, value)
        return value

    def _replace(self, variable: int, value: Form) -> None:
        """The variable's own equation, if it has one, then defines the next variable in it."""
        old = self.equations.get(variable)
        self.equations[variable] = value, 1
        if division := self.divisions.pop(variable, None):
            dividend, divisor, rest = division
            self._replace(rest, dividend - value * divisor)
        elif old and (zero := old[0] - value * old[1]).terms:
            latest = max(zero.variables(), default=-1)
            holders = [m for m in zero.terms if latest in m]
            if 0 < latest < variable and holders == [(latest,)] and abs(zero.terms[latest,]) == 1:
                self._replace(latest, Form.variable(latest) - zero * zero.terms[latest,])

    def _monomial(self, monomial: Monomial) -> tuple[int, int]:
        if (known := self._products.get(monomial)) is None:
            (a, b), (c, d) = self._monomial(monomial[:-1]), self.intervals[monomial[-1]]
            corners = a * c, a * d, b * c, b * d
            known = self._products[monomial] = min(corners), max(corners)
        return known

    def interval(self, form: Form) -> Interval:
        """The bounds that need no equation."""
        low = high = 0
        for monomial, c in form.terms.items():
            a, b = self._monomial(monomial)
            low, high = (low + c * a, high + c * b) if c > 0 else (low + c * b, high + c * a)
        return Interval(low, high)

    def bound(
        self,
        form: Form,
        is_enough: Callable[[Interval], bool],
        hopeless: int | None = None,
        met: list[int] | None = None,
    ) -> Interval:
        """The best interval on the way. `met` receives the conditions that the form depends on.

        It gives up once terms that can never cancel span more than `hopeless`.
        """
        best = self.interval(form)
        if is_enough(best):
            return best
        rewriting = _Rewriting(self, form, self.equations)
        for variable in rewriting.steps():
            if met is not None and variable in self.conditions and variable not in met:
                met.append(variable)
            scale = rewriting.scale
            if rewriting.low > best.low * scale or rewriting.high < best.high * scale:
                best = best.meet(Interval(-(-rewriting.low // scale), rewriting.high // scale))
                if is_enough(best):
                    break
            if hopeless and rewriting.settled_span > hopeless * scale:
                break
        if met is not None:
            met += sorted(rewriting.selectors.difference(met, self.equations))
        return best

    def nearby_quotient(self, form: Form, divisor: int) -> Form | None:
        """The quotient, if a few steps leave multiples of the divisor and a remainder below it."""
        rewriting = _Rewriting(self, form, self.equations)
        for _ in islice(rewriting.steps(), NEARBY_STEPS):
            scale, terms = rewriting.scale, rewriting.terms.items()
            unit = scale * divisor
            rest = self.interval(Form((m, c) for m, c in terms if c % unit))
            # The remainder is a whole number, so above -1 it is at least zero.
            if -scale < rest.low and rest.high < unit:
                return Form((m, c // unit) for m, c in terms if c % unit == 0)
        return None

    def rewritten(
        self, form: Form, equations: Mapping[int, Equation], modulus: int = 0
    ) -> tuple[Form, int]:
        """What is left at the end, and its divisor. Multiples of the modulus stay as they are."""
        rewriting = _Rewriting(self, form, equations, modulus)
        for _ in rewriting.steps():
            pass
        return Form(rewriting.terms.items()), rewriting.scale

    def cases(
        self, attempt: Callable[["Facts", list[int]], Form | None], depth: int | None = None
    ) -> Form | None:
        """Splits on conditions until the attempt gives an answer in each case, and joins those.

        The attempt lists the conditions that it has met.
        """
        depth = self._depth if depth is None else depth
        met: list[int] = []
        if (answer := attempt(self, met)) is not None or not depth:
            return answer
        open_ones = [v for v in met if self.intervals[v].span == 1][:3]
        for deeper in range(depth):
            for variable in open_ones:
                low = self.intervals[variable].low
                answers = []
                for value in (low, low + 1):
                    if (answer := self.assuming(variable, value).cases(attempt, deeper)) is None:
                        break
                    answers.append(answer)
                else:
                    return answers[0] + (answers[1] - answers[0]) * (Form.variable(variable) - low)
        return None

    def is_within(self, form: Form, wanted: Interval) -> bool:
        def is_enough(found: Interval) -> bool:
            return found.span < 0 or found.meet(wanted) == found

        def attempt(case: Facts, met: list[int]) -> Form | None:
            return Form() if is_enough(case.bound(form, is_enough, met=met)) else None

        return self.cases(attempt) is not None

    def spend(self, work: int) -> None:
        self._work[0] += work
        if self._work[0] > MAX_WORK:
            raise NotProvedError("the prover gave up: the proof takes too many steps")


class _Rewriting:
    """A form times `scale`, which keeps its coefficients whole, and the interval of that.

    Products of two variables wait until nothing else is left. Until then their factors count as
    any numbers in their intervals, which is how a multiplier's carries are usually bounded.
    """

    def __init__(
        self, facts: Facts, form: Form, equations: Mapping[int, Equation], modulus: int = 0
    ) -> None:
        self._facts, self._equations, self._modulus = facts, equations, modulus
        self.terms: dict[Monomial, int] = {}
        self.scale, self.low, self.high = 1, 0, 0
        self.settled_span = 0  # of the variables that have had their turn and have no equation
        self.selectors: set[int] = set()
        self._turns: list[int] = []  # a heap of negated variables
        self._waiting: dict[int, list[Monomial]] = {}
        self._products: list[Monomial] | None = []
        self._add(form, (), 1)

    def _enqueue(self, monomial: Monomial) -> None:
        if monomial[0] < 0:
            self.selectors.update(v for v in monomial if v < 0)
        if self._products is not None and len(monomial) > 1 and monomial[-2] > 0:
            self._products.append(monomial)
            return
        latest = monomial[-1]
        if len(monomial) > 1 and latest not in self._equations:
            latest = max((v for v in monomial if v in self._equations), default=latest)
        if latest in self._waiting:
            self._waiting[latest].append(monomial)
        else:
            self._waiting[latest] = [monomial]
            heappush(self._turns, -latest)

    def _change(self, monomial: Monomial, by: int) -> None:
        old = self.terms.get(monomial, 0)
        new = old + by
        if new:
            self.terms[monomial] = new
        else:
            del self.terms[monomial]
        if not old and monomial:
            self._enqueue(monomial)
        a, b = self._facts._monomial(monomial)
        above = (new if new > 0 else 0) - (old if old > 0 else 0)  # the change above zero
        self.low += above * a + (by - above) * b
        self.high += above * b + (by - above) * a

    def _add(self, form: Form, cofactor: Monomial, factor: int) -> None:
        # An assumed selector is replaced at once, so that what it multiplies can cancel.
        for monomial, coefficient in form.terms.items():
            product = times(monomial, cofactor) if cofactor else monomial
            if product and product[0] < 0:
                assumed = {
                    v: self._equations[v][0] for v in product if v < 0 and v in self._equations
                }
                if not all(value.constant for value in assumed.values()):
                    continue
                product = tuple(v for v in product if v not in assumed)
            self._change(product, coefficient * factor)

    def _rescale(self, by: int) -> None:
        self.terms = {monomial: c * by for monomial, c in self.terms.items()}
        self.scale, self.low, self.high = self.scale * by, self.low * by, self.high * by
        self.settled_span *= by

    def steps(self) -> Iterator[int]:
        """Gives each variable once it has had its turn."""
        while self._turns or self._products:
            if not self._turns:
                products, self._products = self._products or [], None
                for monomial in products:
                    self._enqueue(monomial)
            variable = -heappop(self._turns)
            monomials = [m for m in set(self._waiting.pop(variable)) if m in self.terms]
            if variable in self._equations:
                self._substitute(variable, monomials)
            elif monomials == [(variable,)] and not self._products and variable > 0:
                span = self._facts.intervals[variable].span
                self.settled_span += abs(self.terms[variable,]) * span
            if monomials:
                yield variable

    def _substitute(self, variable: int, monomials: list[Monomial]) -> None:
        value, divisor = self._equations[variable]
        self._facts.spend(len(monomials) * len(value.terms))
        for monomial in monomials:
            coefficient = self.terms.get(monomial, 0)
            if not coefficient or (self._modulus and coefficient % self._modulus == 0):
                continue
            if coefficient % divisor:
                self._rescale(divisor ** (1 + 256 // divisor.bit_length()))
            coefficient, place = self.terms[monomial], monomial.index(variable)
            self._change(monomial, -coefficient)
            self._add(value, monomial[:place] + monomial[place + 1 :], coefficient // divisor)
