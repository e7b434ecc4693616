# SPDX-License-Identifier: Apache-2.0
"""What a routine computes, as data. Its comment and its test both come from this.

A formula is a Python expression on exact integers. It may name `p`, any Input as it was on entry,
and the contract's definitions. Formulas on polynomials may also name `x` and `termwise(a, b)`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Range:
    """An integer between two formulas. If it can be negative, it is in two's complement."""

    at_least: str = "0"
    below: str = ""  # By default, whatever fits its words.

    def __str__(self) -> str:
        if self.at_least != "0":
            return f"from {self.at_least} to below {self.below}"
        return f"below {self.below}" if self.below else ""


@dataclass(frozen=True)
class Mask:
    """A truth value, held as all ones or as zero."""

    def __str__(self) -> str:
        return "a mask"


@dataclass(frozen=True)
class Polynomial:
    """Coefficients below p, lowest first, with zeros after the last."""

    count: int
    slot: int  # the bits that each takes

    def __str__(self) -> str:
        return f"{self.count} x {self.slot}-bit coefficients below p"


@dataclass(frozen=True)
class Trits:
    """A polynomial over GF(3) in two planes: a bit for each 1, and then a bit for each 2."""

    count: int
    plane: int  # the words of each

    def __str__(self) -> str:
        return f"{self.count} trits in two planes"


@dataclass(frozen=True)
class Table:
    """A value in the private layout that a routine with the parameters (table, value) gives it."""

    builder: str

    def __str__(self) -> str:
        return f"the table of {self.builder}"


Form = Range | Mask | Polynomial | Trits | Table

ANY = Range()
REDUCED = Range(below="p")


@dataclass(frozen=True)
class Input:
    """As a parameter it is passed by value, in as many registers as it has words."""

    name: str
    words: int
    form: Form = ANY
    equals: str = ""  # a formula, if it is not free to take any value of its form


@dataclass(frozen=True)
class Output:
    """Its value times `over` equals the formula, exactly or else modulo another formula."""

    name: str
    words: int
    equals: str
    modulo: str = ""
    form: Form = ANY
    over: str = "1"

    def __str__(self) -> str:
        needs_brackets = self.over != "1" and any(sign in self.equals for sign in "+-")
        value = f"({self.equals})" if needs_brackets else self.equals
        value += f" / {self.over}" if self.over != "1" else ""
        return f"{self.name} = {value}" + (f" mod {self.modulo}" if self.modulo else "")


@dataclass(frozen=True)
class Pointer:
    """What lies at an address on entry and on return, in order. No other memory is touched."""

    name: str
    reads: Sequence["Input | Pointer"] = ()
    writes: Sequence[Output] = ()
    may_be: Sequence[str] = ()  # pointers that it may equal; from the others its array is apart


@dataclass(frozen=True)
class Field:
    """The descriptor of the field. Assembly reads at most the modulus and the reduction table."""

    reduction_table: Callable[[int], list[int]] | None = None  # of p
    name: str = "f"


FIELD = Field()

Parameter = Field | Pointer | Input


def reads(name: str, words: int, form: Form = ANY, equals: str = "") -> Pointer:
    return Pointer(name, reads=[Input(name, words, form, equals)])


def writes(output: Output, may_be: Sequence[str] = ()) -> Pointer:
    return Pointer(output.name, writes=[output], may_be=may_be)


@dataclass(frozen=True)
class Contract:
    parameters: Sequence[Parameter]
    primes: Sequence[int] = ()  # It holds for each of these as p.
    returns: Output | None = None
    where: Mapping[str, str] = field(default_factory=dict)  # definitions, as formulas
    for_some: Sequence[Input] = ()  # numbers that are no operands, from which operands are made
    tables: Mapping[str, Sequence[int]] = field(default_factory=dict)  # read by their symbols
    hints: Sequence[str] = ()  # formulas whose words the routine computes, which guide its proof
    conditions: int = 2  # how many of its masks a step of the proof may have to split on
    is_bare: bool = False  # It may change every register but sp: see bare.py.

    def members(self) -> Iterator[Input | Output]:
        def within(item: Parameter) -> Iterator[Input | Output]:
            if isinstance(item, Input):
                yield item
            elif isinstance(item, Pointer):
                yield from (member for each in item.reads for member in within(each))
                yield from item.writes

        for item in (*self.parameters, *self.for_some):
            yield from within(item)
        yield from filter(None, [self.returns])

    def comment(self) -> list[str]:
        """A sentence or two on each line, with ^ for a power."""
        results = ", ".join(str(each) for each in self.members() if isinstance(each, Output))
        lines = [f"({', '.join(each.name for each in self.parameters)}): {results}."]
        for pointer in (each for each in self.parameters if isinstance(each, Pointer)):
            for verb, items in (("holds", pointer.reads), ("receives", pointer.writes)):
                names = [("&" * isinstance(each, Pointer)) + each.name for each in items]
                if names and names != [pointer.name]:
                    lines.append(f"{pointer.name} {verb} {', '.join(names)}.")
            if pointer.may_be:
                others = " or ".join(pointer.may_be)
                lines.append(f"{pointer.name} may be the same array as {others}.")

        names_by_shape: dict[str, list[str]] = {}
        first_shapes: dict[str, str] = {}
        for member in self.members():
            size = f"{member.words} words" if member.words > 1 else ""
            shape = ", ".join(filter(None, [size, str(member.form)])) or "a word"
            changes = first_shapes.setdefault(member.name, shape) != shape
            names_by_shape.setdefault(shape, []).append(member.name + " on return" * changes)
        for shape, names in names_by_shape.items():
            lines.append(f"{', '.join(dict.fromkeys(names))}: {shape}.")

        inputs = (each for each in self.members() if isinstance(each, Input) and each.equals)
        definitions = {each.name: each.equals for each in inputs} | dict(self.where)
        if definitions:
            lines.append("; ".join(f"{name} = {text}" for name, text in definitions.items()) + ".")
        if self.is_bare:
            lines.append("It saves no registers, so only assembly may call it.")
        return [line.replace("**", "^") for line in lines]


def field_operation(
    equals: str,
    operands: str,
    words: int,
    primes: Sequence[int],
    *,
    over: str = "1",
    modulo: str = "p",
    form: Form = REDUCED,
) -> Contract:
    """The usual (f, r, a) or (f, r, a, b) on elements. `operands` is "a" or "ab"."""
    result = writes(Output("r", words, equals, modulo, form, over), may_be=operands)
    return Contract([FIELD, result, *(reads(name, words, form) for name in operands)], primes)


def wide_product(words: int, operands: str, field: Sequence[Field] = (), size: int = 0) -> Contract:
    """The product "ab" or the square "a" of any numbers, or the lowest `size` words of it."""
    size = size or 2 * words
    modulo = f"2**{32 * size}" if size < 2 * words else ""
    result = Output("r", size, "a * b" if operands == "ab" else "a * a", modulo)
    return Contract([*field, writes(result), *(reads(name, words) for name in operands)])
