# SPDX-License-Identifier: Apache-2.0
"""Compares the runs of one operation on different secrets."""

import ctypes

from hashigo.audit.sandbox import Sandbox, Trace
from hashigo.audit.scenario import Finding, Kind
from hashigo.audit.tracer import Digest

CHUNK = 1 << 14


def compare(sandbox: Sandbox, first: Trace, other: Trace, evidence: str) -> list[Finding]:
    program = sandbox.program

    def finding(kind: Kind, address: int) -> Finding:
        text = program.instructions[address].text
        return Finding(kind, program.function_at(address), address, text, evidence)

    # Once the paths part, everything after differs too: only the first branch says anything.
    if (parting := _first_difference(first.flow, other.flow)) is not None:
        return [finding(Kind.BRANCH, sandbox.tracer.last_instruction(first.flow[parting - 1]))]
    if first.digests == other.digests:
        return []

    findings = []
    for address, instruction in program.instructions.items():
        offset = (address - program.code.start) // 2 * ctypes.sizeof(Digest)
        a, b = (Digest.from_buffer_copy(trace.digests, offset) for trace in (first, other))
        if a.passes != b.passes:
            findings.append(finding(Kind.CONDITION, address))
        elif a.values != b.values:
            kind = Kind.LATENCY if instruction.timed_registers else Kind.ADDRESS
            findings.append(finding(kind, address))
    return findings


def _first_difference(a: memoryview, b: memoryview) -> int | None:
    for start in range(0, max(len(a), len(b)), CHUNK):
        x, y = a[start : start + CHUNK], b[start : start + CHUNK]
        if x.tobytes() != y.tobytes():
            common = min(len(x), len(y))
            return start + next((i for i in range(common) if x[i] != y[i]), common)
    return None
