# SPDX-License-Identifier: Apache-2.0
"""Writes each benchmark as C, to the contract of tests/bench/bench.h."""

from collections.abc import Iterable
from string import Template

from hashigo.operations.kinds import Buffer, Field, Group, KeyPair, Random, Verdict
from hashigo.operations.record import Input, Operation, Suite, expand


def inputs_header(suite: Suite) -> str:
    """An initialiser for each of the suite's values, as the macro INPUT_NAME."""
    return "".join(
        f"#define INPUT_{name.upper()} {{{', '.join(f'{byte:#04x}' for byte in value)}}}\n"
        for name, value in suite.values.items()
    )


def input_symbol(given: Input) -> str:
    return "bench_in_random" if isinstance(given.kind, Random) else f"bench_in_{given.name}"


class _Source:
    """Collects the variables of a benchmark, and the statements of its three functions."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.variables = [f"static {each};" for each in op.variables]
        self.setup: list[str] = []
        self.run: list[str] = []
        self.finish: list[str] = []
        self.names: dict[str, str] = {}  # what each placeholder of the call stands for

    def statements(self, steps: Iterable[str], assign: str = "|=") -> list[str]:
        expanded = (expand(step, self.names) for step in steps)
        return [f"bench_status {assign} {c};" if status else f"{c};" for c, status in expanded]

    def add_input(self, given: Input) -> None:
        name, kind, symbol = given.name, given.kind, input_symbol(given)
        if given.value is None:
            self.names[name] = "NULL, 0"
            return
        first = next(each for each in self.op.inputs if each.value == given.value)
        if first is not given:  # two inputs with one value share their variables
            self.names[name] = self.names[first.name]
            return
        self.variables.append(f"const uint8_t {symbol}[] = INPUT_{given.value.upper()};")
        if isinstance(kind, Field | Group):
            array = self.names[name] = "bench_result" if self.op.benchmark.in_place else name
            if array == name:
                self.variables.append(f"static uint32_t {name}[{kind.words}];")
            decode = "hashigo_field_decode" if isinstance(kind, Field) else "hashigo_group_decode"
            self.setup += self.statements(
                [f"{decode}({kind.descriptor}, {array}, SIZED({symbol}))"]
            )
        elif isinstance(kind, Random):
            self.names[name] = f"fixed_random, (void *){symbol}"
        else:
            self.names |= {name: f"SIZED({symbol})", f"{name}_len": f"sizeof({symbol})"}

    def call_for_bytes(self, output: Buffer | KeyPair | Verdict) -> None:
        after = []
        match output:
            case Buffer(name, size, may_be_shorter):
                out = f"bench_out_{name}"
                self.variables.append(f"uint8_t {out}[{Template(size).substitute(self.names)}];")
                self.names["out"] = f"{out}, &len" if may_be_shorter else f"SIZED({out})"
                self.run += [f"size_t len = sizeof({out});"] if may_be_shorter else []
            case KeyPair(private, public):
                self.variables.append(f"static uint8_t private_key[{private}];")
                self.variables.append(f"uint8_t bench_out_public[{public}];")
                self.names["out"] = "SIZED(private_key), SIZED(bench_out_public)"
            case Verdict():
                self.variables.append("uint8_t bench_out_valid[1];")
                after = ["bench_out_valid[0] = bench_status == 0;"]
        # Where no earlier status can be lost, a plain store keeps the harness's share smallest.
        assign = "|=" if self.setup or len(self.op.steps) > 1 else "="
        self.run += [*self.statements(self.op.steps, assign), *after]

    def call_for_element(self, output: Field | Group) -> None:
        """Encoding a group element is timed, since it takes an inversion that a user pays too."""
        how, out = self.op.benchmark, f"bench_out_{output.result}"
        timed = isinstance(output, Group) and not how.in_place
        result = self.names["out"] = "r" if timed else "bench_result"
        declaration = f"uint32_t {result}[{output.words}];"
        if how.result_on_stack:
            self.run.append(declaration)
        else:
            self.variables.append(f"static {declaration}" if timed else declaration)

        encoder = self.run if timed else self.finish
        if isinstance(output, Field):
            self.variables.append(f"uint8_t {out}[sizeof({input_symbol(self.op.inputs[0])})];")
            encode = f"hashigo_field_encode({output.descriptor}, SIZED({out}), $out)"
        else:
            self.variables.append(f"uint8_t {out}[{output.size}];")
            encode = f"hashigo_group_encode({output.descriptor}, {out}, &len, $out)"
            encoder += [] if how.encode else [f"size_t len = sizeof({out});"]
        self.run += self.statements(self.op.steps)
        self.finish += self.statements(how.finish)
        encoder += self.statements([f"(void){how.encode}" if how.encode else encode])


def benchmark_file(suite: Suite, op: Operation) -> str:
    source = _Source(op)
    for given in op.inputs:
        source.add_input(given)
    source.setup += source.statements(op.benchmark.setup)
    if isinstance(op.output, Field | Group):
        source.call_for_element(op.output)
    else:
        source.call_for_bytes(op.output)
    if suite.wireless_mmx:
        source.setup.insert(0, "enable_wireless_mmx();")

    parts = [
        "".join(f"#include <hashigo/{header}.h>\n" for header in suite.headers),
        f'#include "bench.h"\n#include "{suite.identifier}_inputs.h"\n',
        "".join(f"{line}\n" for line in source.variables),
    ]
    for name, lines in ("setup", source.setup), ("run", source.run), ("finish", source.finish):
        if lines:
            body = "".join(f"\t{line}\n" for line in lines)
            parts.append(f"void bench_{name}(void)\n{{\n{body}}}\n")
    return "\n".join(parts)
