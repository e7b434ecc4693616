# SPDX-License-Identifier: Apache-2.0
"""Proves that one routine meets its contract."""

import ast
from collections.abc import Callable, Iterator, Mapping
from itertools import product

from hashigo.gen.contract import Contract, Input, Mask, Output, Polynomial, Range
from hashigo.gen.curve_checks import is_prime
from hashigo.prove import composition
from hashigo.prove.call import Call, aliasings
from hashigo.prove.circuit import Word
from hashigo.prove.counterexample import refute
from hashigo.prove.division import Divider
from hashigo.prove.facts import Facts, Interval
from hashigo.prove.failure import NotProvedError
from hashigo.prove.formulas import Formulas, Value, multiply, parse, reduced, subtract
from hashigo.prove.lemma import Lemma, is_plain_product
from hashigo.prove.machine import REGISTERS, Machine
from hashigo.prove.polynomial import Form, total
from hashigo.prove.program import Program
from hashigo.prove.translation import Translation


class Prover:
    """Proves the routines of a program, and remembers them for those that call them."""

    def __init__(self, program: Program, contracts: Mapping[str, Contract]) -> None:
        self._program, self._contracts = program, contracts
        self._names = {program.elf.symbols[name].address: name for name in contracts}
        self._lemmas: dict[str, Lemma] = {}
        self._kept: dict[str, frozenset[str]] = {}  # the registers that a proved routine keeps
        self._open: set[str] = set()  # the routines whose proofs have begun and not ended

    def prove(self, name: str) -> None:
        """Returns only if the routine is right for each prime, each mask and each aliasing."""
        if name in self._open:
            raise NotProvedError("it calls itself")
        if name in self._kept:
            return
        self._open.add(name)
        try:
            calls = list(self._checked_calls(name))
        finally:
            self._open.remove(name)
        self._kept[name] = frozenset(
            register
            for register in REGISTERS
            if all(call.on_return[register] == call.on_entry[register] for call in calls)
        )
        if is_plain_product(self._contracts[name]):
            self._lemmas[name] = Lemma(name, calls[0])

    def _checked_calls(self, name: str) -> Iterator[Call]:
        contract = self._contracts[name]
        inputs = [each for each in contract.members() if isinstance(each, Input)]
        free = [each.name for each in inputs if isinstance(each.form, Mask) and not each.equals]
        for p, *truths in product(contract.primes or [0], *[(0, 1)] * len(free)):
            masks = dict(zip(free, map(bool, truths), strict=True))
            apart, is_composed = self._check(name, p, masks, {})
            yield apart
            # A callee's contract does not say in which order it touches its arrays.
            for same in (s for s in aliasings(contract) if is_composed or apart.differs_if(s)):
                try:
                    yield self._check(name, p, masks, same)[0]
                except NotProvedError as error:
                    where = " and ".join(f"{owner} is {other}" for other, owner in same.items())
                    raise NotProvedError(f"where {where}, {error}") from None

    def _check(
        self, name: str, p: int, masks: Mapping[str, bool], same: Mapping[str, str]
    ) -> tuple[Call, bool]:
        """Returns the call, and whether its proof composes those of its field's routines."""
        contract, steps = self._contracts[name], list[composition.Step]()
        may_compose = not contract.is_bare and composition.is_on_elements(contract)

        def summary_at(address: int, machine: Machine) -> Callable[[Machine], None] | None:
            if (callee := self._names.get(address)) is None:
                return None
            theirs = self._contracts[callee]
            if is_plain_product(theirs):
                self._prove_callee(callee)
                return self._lemmas[callee] if self._lemmas[callee].applies(machine) else None
            if may_compose and theirs.is_bare and composition.is_on_elements(theirs):
                self._prove_callee(callee)
                return composition.summary(callee, theirs, self._kept[callee], steps)
            return None

        call = Call(self._program, name, contract, p, masks, same, summary_at)
        if steps:
            composition.check(call, steps)
        else:
            _Proof(call).check()
        return call, bool(steps)

    def _prove_callee(self, name: str) -> None:
        try:
            self.prove(name)
        except NotProvedError as error:
            raise NotProvedError(f"{name} is not proved: {error}") from None


def prove(program: Program, name: str, contract: Contract) -> None:
    """Proves one routine by itself, running whatever it calls."""
    Prover(program, {name: contract}).prove(name)


def _words(bits: Word) -> list[Word]:
    return [bits[i : i + 32] for i in range(0, len(bits), 32)]


def _parts(output: Output, bits: Word) -> list[Word]:
    """The numbers in an output. A polynomial's last is its padding."""
    if isinstance(output.form, Polynomial):
        slot, end = output.form.slot, output.form.slot * output.form.count
        return [bits[i : i + slot] for i in range(0, end, slot)] + [bits[end:]]
    if isinstance(output.form, Mask | Range):
        return [bits]
    raise NotProvedError(f"the prover cannot reason about {output.form}")


class _Proof:
    def __init__(self, call: Call) -> None:
        self._call, self._contract = call, call.contract
        self._facts = Facts(call.contract.conditions)
        self._divider = Divider(self._facts)
        self._formulas = Formulas(self._divider, self._look_up)
        parts = [part for output, bits in call.results for part in _parts(output, bits)]
        words = [word for part in parts for word in _words(part)]
        self._translation = Translation(call.circuit, self._divider, words)
        self._inputs = {each.name: each for each in call.contract.members() if type(each) is Input}
        self._values: dict[str, Value] = {name: [Form.of(v)] for name, v in call.masks.items()}
        self._values["p"] = [Form.of(call.p)]
        self._given: dict[Word, Form] = {}
        self._wholes: dict[str, int] = {}  # the variable of each input that is a free integer

    def check(self) -> None:
        refute(self._call)
        for name in self._inputs:
            self._look_up(name)
        for hint in self._contract.hints:
            self._formulas.value(parse(hint))
        self._translation.translate()
        found = [list(map(self._number, _parts(*result))) for result in self._call.results]
        for (output, _), value in zip(self._call.results, found, strict=True):
            self._check_output(output, value)

    def _number(self, bits: Word) -> Form:
        return total(self._translation.form(w) * 2 ** (32 * i) for i, w in enumerate(_words(bits)))

    def _look_up(self, name: str) -> Value:
        if name not in self._values:
            if name in self._contract.where:
                self._values[name] = self._formulas.value(parse(self._contract.where[name]))
            else:
                self._values[name] = self._input(self._inputs[name])
        return self._values[name]

    def _input(self, item: Input) -> Value:
        facts, size = self._facts, 2 ** (32 * item.words)
        unknowns = self._call.unknowns.get(item.name)
        if unknowns is None:  # It is no operand, but its words may be those of one.
            unknowns = [self._call.circuit.unknown(item.name, 32 * item.words)]
        if unknowns[0] in self._given:  # It shares its array.
            return [self._given[each] for each in unknowns]

        give = self._translation.give
        match item.form, parse(item.equals) if item.equals else None:
            case Polynomial(), None:
                below_p = Interval(0, self._call.p - 1)
                value = [give(each, Form.variable(facts.new(below_p))) for each in unknowns]
            case Range() as form, None:
                self._wholes[item.name] = whole = self._within(form, size)
                value = [give(unknowns[0], Form.variable(whole))]
            case Range(), ast.BinOp(left, ast.Mod(), right) if (
                self._formulas.constant(right) == size
            ):
                unwrapped = give(unknowns[0], self._formulas.integer(left), wraps=True)
                value = [self._formulas.divide(unwrapped, size)[1]]
            case Range() | Mask(), ast.expr() as formula:
                value = [give(unknowns[0], self._formulas.integer(formula))]
            case _:
                raise NotProvedError(f"the prover cannot reason about {item.name}, {item.form}")
        self._given |= dict(zip(unknowns, value, strict=True))
        return value

    def _within(self, form: Range, size: int) -> int:
        """A new variable in the range. A limit that depends on other inputs is met with slack."""
        limits = [parse(form.below or str(size))]
        while limits and isinstance(choice := limits[0], ast.IfExp):
            limits = [choice.body if self._formulas.constant(choice.test) else choice.orelse]
        if isinstance(least := limits[0], ast.Call) and ast.unparse(least.func) == "min":
            limits = least.args
        forms = [self._formulas.integer(limit) - 1 for limit in limits]
        low = self._formulas.constant(parse(form.at_least))
        interval = Interval(low, min(self._facts.interval(each).high for each in forms))
        for limit in forms:
            if not limit.is_constant:
                slack = self._facts.new(Interval(0, self._facts.interval(limit).high - low))
                return self._facts.new(interval, limit - Form.variable(slack))
        return self._facts.new(interval)

    def _check_output(self, output: Output, found: Value) -> None:
        formulas, p = self._formulas, self._call.p
        modulus, allowed = 0, None
        if isinstance(output.form, Polynomial):
            if not self._is_zero(found.pop(), 0):
                raise NotProvedError(f"cannot show that {output.name} is padded with zeros")
            modulus, allowed = p, Interval(0, p - 1)
        elif output.modulo:
            modulus = formulas.constant(parse(output.modulo))
        if isinstance(output.form, Range):
            limit = formulas.constant(parse(output.form.below or f"2**{32 * output.words}"))
            allowed = Interval(formulas.constant(parse(output.form.at_least)), limit - 1)

        expected = formulas.value(parse(output.equals))
        if isinstance(output.form, Mask):
            if not self._facts.is_within(expected[0], Interval(0, 1)):
                raise NotProvedError(f"cannot show that `{output.equals}` is a truth value")
            expected = [expected[0] * (2 ** (32 * output.words) - 1)]
        difference = subtract(multiply(found, formulas.value(parse(output.over))), expected)
        if isinstance(output.form, Polynomial) and output.modulo:
            difference = reduced(difference, formulas.value(parse(output.modulo)))
        for form in difference:
            if not self._is_zero(form, modulus):
                raise NotProvedError(f"cannot show that {output}{self._suspect(form, modulus)}")
        for form in found:
            if allowed and not self._is_in_range(output, form, allowed):
                raise NotProvedError(f"cannot show that {output.name} is {output.form}")

    def _left_of(self, facts: Facts, form: Form, modulus: int) -> Form:
        """What remains of a form that should be zero, or a multiple of an odd modulus."""
        left, scale = facts.rewritten(form, facts.equations)
        invertible = modulus and (scale & -scale) == scale and modulus % 2
        return left.modulo(modulus) if invertible else left

    def _is_zero(self, form: Form, modulus: int) -> bool:
        if modulus and modulus % 2 == 0 and self._divider.is_multiple(form, modulus):
            return True

        def attempt(case: Facts, met: list[int]) -> Form | None:
            left = self._left_of(case, form, modulus)
            met += sorted(left.variables() & case.conditions)
            return None if left.terms else Form()

        return self._facts.cases(attempt) is not None

    def _is_in_range(self, output: Output, form: Form, allowed: Interval) -> bool:
        if self._facts.is_within(form, allowed):
            return True
        # A result that is congruent to a product of two elements is p only if one of those is zero.
        p, factors = self._call.p, output.equals.split(" * ")
        if allowed != (0, p - 1) or output.modulo != "p" or not self._wholes.keys() >= {*factors}:
            return False
        wholes = {self._wholes[name] for name in factors}
        return (
            all(self._facts.intervals[whole] == allowed for whole in wholes)
            and is_prime(p)
            and self._facts.is_within(form, Interval(0, p))
            and all(self._facts.assuming(whole, 0).is_within(form, allowed) for whole in wholes)
        )

    def _suspect(self, form: Form, modulus: int) -> str:
        """Names the first instruction whose dropped carry is left over."""
        origins = self._translation.origins
        left = sorted(self._left_of(self._facts, form, modulus).variables() & origins.keys())
        if not left or not origins[left[0]]:
            return ""
        return f"; a carry may be lost at {self._call.program.place(origins[left[0]])}"
