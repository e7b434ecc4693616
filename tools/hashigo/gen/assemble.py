# SPDX-License-Identifier: Apache-2.0
"""Lowers, fits and schedules each candidate of a routine, and prints the fastest as assembly."""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hashigo.cores import Core
from hashigo.gen import narrow
from hashigo.gen.allocate import allocate
from hashigo.gen.bare import argument_moves, bare_contract, bare_name
from hashigo.gen.code import Code, Operand, Shifted, Value, values_in
from hashigo.gen.contract import Contract, Field, reads
from hashigo.gen.lower import lower
from hashigo.gen.machine import Instruction
from hashigo.gen.pipelines import model_of
from hashigo.gen.schedule import schedule
from hashigo.gen.spill import spill

# In the order in which they are given out. The procedure call standard lets a routine overwrite the
# first five, and it must save any other that it uses.
REGISTERS = ("r0", "r1", "r2", "r3", "r12", "lr", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11")
SCRATCH = 5
# A bare entry has to save only lr, so it takes that last.
BARE_REGISTERS = (*REGISTERS[:SCRATCH], *REGISTERS[SCRATCH + 1 :], "lr")
LOW = {f"r{i}" for i in range(8)}  # which 16-bit Thumb instructions reach

# Below this many instructions, saving fewer registers may pay for the stalls that it brings.
SHORT_ROUTINE = 100

LONGEST_WRITE_BACK = 252  # bytes by which one Thumb-2 load or store can move its base


@dataclass(frozen=True)
class Routine:
    """`write` is the recipe. It writes one candidate for each shape."""

    name: str
    contract: Contract
    write: Callable[[Code, int], None]
    shapes: Sequence[int] = (0,)  # the strip widths or block lengths to try
    has_bare_entry: bool = False

    @property
    def entries(self) -> dict[str, Contract]:
        """The symbols that it exports, with the contract of each."""
        bare = {bare_name(self.name): self.bare} if self.has_bare_entry else {}
        return {self.name: self.contract} | bare

    @cached_property
    def bare(self) -> Contract:
        """The contract of its bare entry."""
        code = self.code(self.shapes[0])
        reads_first = any(code.arguments[0] in values_in(step.operands) for step in code.steps())
        return bare_contract(self.contract, reads_first)

    def arguments(self, code: Code) -> tuple[Value, ...]:
        """The recipe's arguments, in the order in which its instructions receive them."""
        if not self.has_bare_entry or not isinstance(self.contract.parameters[0], Field):
            return code.arguments
        field, *others = code.arguments[: len(self.contract.parameters)]
        return (*others, field)

    def code(self, shape: int) -> Code:
        code = Code()
        self.write(code, shape)
        return code


@dataclass(frozen=True)
class TextRoutine:
    """A routine whose recipe writes its own instructions."""

    name: str
    contract: Contract
    text: Callable[[], str]

    @property
    def entries(self) -> dict[str, Contract]:
        return {self.name: self.contract}


@dataclass
class _Listing:
    steps: list[Instruction]
    places: dict[Value, int]  # an index into `registers`, or a spill slot
    cycles: int
    is_bare: bool

    @property
    def registers(self) -> tuple[str, ...]:
        return BARE_REGISTERS if self.is_bare else REGISTERS

    @property
    def changed(self) -> list[str]:
        """The registers that it uses and that C expects to get back, lr included."""
        used = {self.registers[at] for value, at in self.places.items() if not value.on_stack}
        return [name for name in BARE_REGISTERS[SCRATCH:] if name in used]

    @property
    def saved(self) -> list[str]:
        if self.is_bare:
            return ["lr"] if "lr" in self.changed else []
        return _with_link(self.changed)

    @property
    def frame(self) -> int:
        slots = [place for value, place in self.places.items() if value.on_stack]
        return 4 * (max(slots, default=-1) + 1)

    @property
    def link_in_frame(self) -> bool:
        """If lr alone is saved, it goes below the slots, and its store and load move sp too."""
        return self.is_bare and bool(self.saved) and 0 < self.frame < LONGEST_WRITE_BACK

    def text(self, operand: Operand) -> str:
        first_slot = 4 * self.link_in_frame
        if isinstance(operand, str):
            return operand
        if isinstance(operand, int):
            return f"#{operand:#x}" if operand > 9 else f"#{operand}"
        if isinstance(operand, Shifted) and operand.value.on_stack:
            return f"[sp, #{first_slot + 4 * self.places[operand.value] + operand.by // 8}]"
        if isinstance(operand, Shifted):
            return f"{self.text(operand.value)}, {operand.shift} #{operand.by}"
        assert isinstance(operand, Value)
        place = self.places[operand]
        return f"[sp, #{first_slot + 4 * place}]" if operand.on_stack else self.registers[place]


def _with_link(registers: list[str]) -> list[str]:
    """If anything is pushed, lr is too, so that the pop can return."""
    return list(dict.fromkeys([*registers, "lr"])) if registers else []


def _candidates(routine: Routine, core: Core) -> Iterator[_Listing]:
    for shape in routine.shapes:
        code = routine.code(shape)
        steps, arguments = lower(code, core.isa), routine.arguments(code)
        most = len(REGISTERS)
        limits = range(SCRATCH, most + 1) if len(steps) < SHORT_ROUTINE else [most]
        for limit in limits:
            # Spilling a little more than needed leaves the scheduler room to load ahead.
            for resident in range(max(limit - 2, SCRATCH), limit + 1):
                pipeline = model_of(core)
                fitted = spill(steps, arguments, resident)
                ordered = schedule(fitted, arguments, limit, pipeline)
                places = allocate(ordered, arguments)
                listing = _Listing(ordered, places, pipeline.cycles, routine.has_bare_entry)
                if listing.saved:
                    listing.cycles += 2 * (len(listing.saved) + core.timing["multiple"].cycles)
                listing.cycles += 2 * (listing.frame > 0 and not listing.link_in_frame)
                yield listing


def _moves(results: list[str]) -> list[tuple[str, str]]:
    """The moves that bring the results to r0 and r1, in an order that loses neither."""
    if results == ["r1", "r0"]:
        return [("r2", "r0"), ("r0", "r1"), ("r1", "r2")]
    moves = list(zip(REGISTERS, results, strict=False))
    return moves[::-1] if "r0" in results[1:] else moves


def _body(listing: _Listing, has_short_forms: bool) -> Iterator[str]:
    sections = {""}
    result = []
    for step in listing.steps:
        if step.section not in sections:
            sections.add(step.section)
            yield f"\t/* {step.section} */"
        parts = [listing.text(operand) for operand in (*step.outputs, *step.operands)]
        if step.offset is not None:
            parts[-1] = f"[{parts[-1]}, #{step.offset}]"
        elif step.op == "str":
            parts.reverse()
        elif step.loads and len(step.operands) == 2:
            parts[1:] = [f"[{parts[1]}, {parts[2]}]"]
        elif step.op == "bfi" and parts.pop(0) != parts[0]:
            raise ValueError("BFI must be the last use of the value that it changes")
        elif step.op == "umaal":
            if parts[:2] != parts[2:4]:
                raise ValueError("UMAAL must write over its two addends")
            del parts[:2]
        if step.op == "return":
            result = [f"\tmov\t{to}, {source}" for to, source in _moves(parts) if to != source]
        elif (step.op, parts[1:]) != ("mov", parts[:1]):  # A copy may land on its source.
            short = has_short_forms and LOW.issuperset(parts)
            op, parts = narrow.shortened(step.op, parts, short)
            yield f"\t{op}\t{', '.join(parts)}"
    yield from result


def comment(contract: Contract, *remarks: str) -> str:
    lines = (line for text in (*contract.comment(), *remarks) for line in textwrap.wrap(text, 96))
    return "\n".join(["/*", *(f" * {line}" for line in lines), " */"])


def _wrapper(routine: Routine, changed: list[str]) -> str:
    """The entry for C, which saves those registers that the bare entry changes."""
    lines, target = argument_moves(routine.contract, routine.bare), bare_name(routine.name)
    if saved := ", ".join(_with_link(changed)[:-1]):
        lines = [f"push {{{saved}, lr}}", *lines, f"bl {target}", f"pop {{{saved}, pc}}"]
    else:
        lines.append(f"b {target}")
    return framed(routine.name, routine.contract, lines).text()


def _in_frame(listing: _Listing, body: list[str]) -> list[str]:
    if listing.link_in_frame:
        size = listing.frame + 4
        return [f"\tstr\tlr, [sp, #-{size}]!", *body, f"\tldr\tpc, [sp], #{size}"]
    if listing.frame:
        body = [f"\tsub\tsp, sp, #{listing.frame}", *body, f"\tadd\tsp, sp, #{listing.frame}"]
    if not listing.saved:
        return [*body, "\tbx\tlr"]
    saved, restored = ", ".join(listing.saved), ", ".join([*listing.saved[:-1], "pc"])
    return [f"\tpush\t{{{saved}}}", *body, f"\tpop\t{{{restored}}}"]


def _fastest(routine: Routine, core: Core) -> tuple[_Listing, list[str]]:
    candidates = _candidates(routine, core)
    best = min(candidates, key=lambda each: (each.cycles, each.frame, len(each.changed)))
    has_short_forms = core.isa.shortest == 2
    if has_short_forms:
        narrow.rename(best.steps, best.places, set(map(best.registers.index, LOW)))
    return best, list(_body(best, has_short_forms))


def inline(
    recipes: Iterable[Callable[[Code, int], None]], core: Core
) -> tuple[list[list[str]], int]:
    """Each recipe's lines for `framed`, and the bytes above sp that they need for spilling.

    They may change every register but sp.
    """
    contract = Contract([reads("operand", 1)])  # It only says that no descriptor is passed.
    pieces = [_fastest(Routine("", contract, each, has_bare_entry=True), core) for each in recipes]
    bodies = [[line.strip().replace("\t", " ") for line in body] for _, body in pieces]
    return bodies, max(listing.frame + 4 * listing.link_in_frame for listing, _ in pieces)


def assemble(routine: Routine, core: Core) -> str:
    best, body = _fastest(routine, core)
    body = _in_frame(best, body)

    stack = best.frame + 4 * len(best.saved)
    cost = f"{best.cycles} modelled cycles before the return, {stack} bytes of stack."
    *_, (name, contract) = routine.entries.items()
    text = "\n".join([comment(contract, cost), f"ROUTINE({name})", *body, f"END({name})", ""])
    return f"{text}\n{_wrapper(routine, best.changed)}" if routine.has_bare_entry else text


def with_bare_entries(routines: Iterable[Routine]) -> list[Routine]:
    return [replace(routine, has_bare_entry=True) for routine in routines]


def laid_out(line: str) -> str:
    """A label, a comment or an instruction, with the tabs of an assembly file."""
    if line.endswith(":"):
        return line
    return "\t" + (line if line.startswith("/*") else line.replace(" ", "\t", 1))


def framed(name: str, contract: Contract, lines: Iterable[str], *remarks: str) -> TextRoutine:
    """A routine that is already text, with its registers chosen."""
    body = map(laid_out, lines)
    text = "\n".join([comment(contract, *remarks), f"ROUTINE({name})", *body, f"END({name})", ""])
    return TextRoutine(name, contract, lambda: text)


def with_wrapper(
    name: str, contract: Contract, bare: TextRoutine, highest: str = "r11"
) -> list[TextRoutine]:
    """That bare entry and the one for C, which saves the registers from r4 to the highest."""
    call = [*argument_moves(contract, bare.contract), f"bl {bare.name}"]
    lines = [f"push {{r4-{highest}, lr}}", *call, f"pop {{r4-{highest}, pc}}"]
    return [bare, framed(name, contract, lines)]
