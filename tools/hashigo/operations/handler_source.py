# SPDX-License-Identifier: Apache-2.0
"""Writes the test firmware's handlers as C, in the terms of tests/firmware/src/handler.h."""

from collections.abc import Sequence
from string import Template

from hashigo.operations.kinds import Buffer, Field, Group, KeyPair, Length, Random
from hashigo.operations.record import Input, Operation, Suite, expand

HEADERS = ("compound_ops", "file_ops", "handler", "msm_ops")  # in tests/firmware/src


def suite_file(suite: Suite) -> str:
    """A handler for each operation, and the table that names them."""
    includes = "".join(f"#include <hashigo/{header}.h>\n" for header in suite.headers)
    handlers, rows = [], []
    for op in (op for op in suite.operations if op.in_firmware):
        function = "run_" + op.name.replace("/", "__").replace("-", "_")
        body = "".join(f"\t{line}\n" if line else "\n" for line in _body(op))
        handler = f"static int {function}(struct op_call *call)\n{{\n{body}}}\n"
        row = f'\t{{"{suite.name}.{op.name}", {len(op.arguments)}, {function}}},\n'
        handlers.append(_only_if(op.condition, handler))
        rows.append(_only_if(op.condition, row))
    table = f"const struct op {_table(suite)}[] = {{\n{''.join(rows)}\t{{NULL}},\n}};\n"
    ours = "".join(f'#include "{name}.h"\n' for name in HEADERS)
    return "\n".join([includes, ours, *handlers, table])


def image_file(suites: Sequence[Suite]) -> str:
    """The list of an image's tables. The linker drops the handlers that no table names."""
    declarations = "".join(f"extern const struct op {_table(suite)}[];\n" for suite in suites)
    rows = "".join(
        _only_if("FIRMWARE_IS_LARGE" if suite.large_boards_only else "", f"\t{_table(suite)},\n")
        for suite in suites
    )
    tables = f"const struct op *const ops_tables[] = {{\n{rows}\tNULL,\n}};\n"
    return f'#include "ops.h"\n\n{declarations}\n{tables}'


def _table(suite: Suite) -> str:
    """The audit finds a table by the end of its name."""
    return f"suite_{suite.identifier}_ops"


def _only_if(condition: str, text: str) -> str:
    return f"#if {condition}\n{text}#endif\n" if condition else text


def _body(op: Operation) -> list[str]:
    declarations = [f"{each};" for each in op.variables]
    decodings: list[str] = []
    names: dict[str, str] = {}
    for given in op.inputs:
        if given.drawn:
            names[given.name] = "hashigo_entropy, NULL"
            continue
        index = op.arguments.index(given)
        names |= _names_of(given, index)
        if isinstance(kind := given.kind, Field | Group):
            declarations.append(f"uint32_t {given.name}[{kind.words}];")
            take = f"ops_take_{_word(kind)}(call, {kind.descriptor}, {given.name}, ARG({index}))"
            decodings.append(take)

    checks, result = [], "status"
    match output := op.output:
        case Field() | Group():
            # The result replaces the last operand of its kind, which tests that they may overlap.
            alike = [given.name for given in op.inputs if given.kind == output]
            names["out"] = alike[-1] if alike else "r"
            if not alike:
                declarations.append(f"uint32_t r[{output.words}];")
            result = f"ops_reply_{_word(output)}(call, {output.descriptor}, {names['out']}, status)"
        case Buffer(_, size, may_be_shorter):
            declarations.append(f"size_t len = {Template(size).substitute(names)};")
            checks = [
                "if (!reply_fits(call, len)) {",
                "\treturn not_run(call, OUTPUT_TOO_LONG);",
                "}",
            ]
            names["out"] = "call->out, &len" if may_be_shorter else "call->out, len"
            result = "reply_shortened(call, len, status)" if may_be_shorter else result
        case KeyPair(private, public):
            checks = [f"call->out_len = {private} + {public};"]
            names["out"] = f"call->out, {private}, call->out + {private}, {public}"

    lines = [*declarations, "int status = 0;", "", *checks]
    for take in decodings:
        lines += [f"status = {take};", "if (status != 0) {", "\treturn status;", "}"]
    for position, step in enumerate(op.steps):
        text, gives_status = expand(step, names)
        statement = f"status = {text};" if gives_status else f"{text};"
        lines += ["if (status == 0) {", f"\t{statement}", "}"] if position else [statement]
    return [*lines, f"return {result};"]


def _names_of(given: Input, index: int) -> dict[str, str]:
    """What the call's placeholders for that input stand for."""
    match given.kind:
        case Field() | Group():
            return {given.name: given.name}
        case Length():
            return {given.name: f"length_in(call, {index})"}
        case Random():
            return {given.name: f"ops_scripted, &(struct ops_script){{ARG({index})}}"}
        case _:
            return {given.name: f"ARG({index})", f"{given.name}_len": f"call->arg_len[{index}]"}


def _word(kind: Field | Group) -> str:
    return "field" if isinstance(kind, Field) else "group"
