# SPDX-License-Identifier: Apache-2.0
"""What describes an operation. docs/benchmarks.md shows how to add one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import Template

from hashigo.operations.kinds import Bytes, InputKind, Output, Random


@dataclass(frozen=True)
class Input:
    name: str  # in the call, in vector files and in a benchmark's row
    kind: InputKind
    secret: bool
    value: str | None  # which of the suite's benchmark inputs it takes; None leaves it empty

    @property
    def drawn(self) -> bool:
        """The operation takes it from the board's entropy source, and not from the request."""
        return isinstance(self.kind, Random) and self.kind.drawn


def secret(name: str, kind: InputKind, value: str | None = "") -> Input:
    """An input that must not show in the timing. `value` is its own name unless given."""
    return Input(name, kind, True, name if value == "" else value)


def public(name: str, kind: InputKind | None = None, value: str | None = "") -> Input:
    """An input that may show in the timing. It is any string of bytes unless `kind` says more."""
    return replace(secret(name, kind or Bytes(), value), secret=False)


@dataclass(frozen=True)
class Benchmark:
    """How an operation's benchmark differs from the usual one."""

    name: str = ""  # if it is not the operation's
    result_on_stack: bool = False  # so that the stack figure includes it
    in_place: bool = False  # the first input turns into the result, whose encoding is not timed
    setup: tuple[str, ...] = ()  # more calls before the timing starts
    finish: tuple[str, ...] = ()  # calls after it ends, before the result is encoded
    boards: tuple[str, ...] = ()  # the only ones with the RAM to record it, if not all have
    encode: str = ""  # C statements that replace the usual encoding


@dataclass(frozen=True)
class Operation:
    """One call into the library.

    `call` is a C expression that gives a status, or several that run in turn. One that gives none
    starts with `(void)`. `$NAME` in it stands for that input and `$out` for the output, each as
    the arguments that its kind lists.
    """

    name: str  # within its suite: "mul", or a variant such as "mul/coz"
    inputs: Sequence[Input]
    output: Output
    call: str | tuple[str, ...]
    variables: tuple[str, ...] = ()  # C declarations that the call needs
    benchmark: Benchmark = field(default_factory=Benchmark)
    in_firmware: bool = True  # otherwise it is only timed
    condition: str = ""  # for the preprocessor, if only some builds have it

    @property
    def arguments(self) -> list[Input]:
        """The inputs that a request carries, in order."""
        return [each for each in self.inputs if not each.drawn]

    @property
    def steps(self) -> tuple[str, ...]:
        return (self.call,) if isinstance(self.call, str) else self.call

    def only_timed(self) -> "Operation":
        return replace(self, in_firmware=False)

    def timed_as(self, name: str) -> "Operation":
        return replace(self, benchmark=replace(self.benchmark, name=name))


def with_both_sources(op: Operation) -> list[Operation]:
    """NAME draws its randomness. NAME_with takes it as an argument, so its answer is known."""
    inputs = [
        replace(each, kind=replace(each.kind, drawn=True))
        if isinstance(each.kind, Random)
        else each
        for each in op.inputs
    ]
    return [replace(op, inputs=inputs), replace(op, name=f"{op.name}_with")]


def expand(step: str, names: Mapping[str, str]) -> tuple[str, bool]:
    """A step of a call as C, and whether it gives a status."""
    return Template(step.removeprefix("(void)")).substitute(names), not step.startswith("(void)")


@dataclass(frozen=True)
class Suite:
    """The operations on one curve, pairing or hash. Each is known as SUITE.NAME."""

    name: str
    headers: tuple[str, ...]  # of the library, such as "ecdh"
    options: tuple[str, ...]  # the Kconfig symbols that it needs, without CONFIG_
    operations: Sequence[Operation]
    image: str  # which of the test firmware's images holds it, on a board that needs several
    # Which operations are timed: their names, under the bytes of stack to set aside for them.
    benchmarks: Mapping[int, str] = field(default_factory=dict)
    values: Mapping[str, bytes] = field(default_factory=dict)  # the inputs of those benchmarks
    large_boards_only: bool = False  # the small boards' firmware has no room for it
    wireless_mmx: bool = False  # on XScale it may use the coprocessor
    not_audited: str = ""  # why not

    @property
    def identifier(self) -> str:
        return self.name.replace("-", "_")
