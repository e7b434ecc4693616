# SPDX-License-Identifier: Apache-2.0
"""Our own format, which docs/formats.md describes."""

from collections.abc import Iterator
from typing import Any

from hashigo import operations
from hashigo.documents import hex_member, member, word
from hashigo.operations.kinds import Verdict
from hashigo.vector_files.case import Case, label_of, result_of

# The length of a digest says which hash RFC 6979 takes. The plain calls know the shorter two.
LONG_HASHES = {48: "_sha384", 64: "_sha512"}


def recognises(document: dict[str, Any]) -> bool:
    return "cases" in document


def cases(document: dict[str, Any]) -> Iterator[Case]:
    suite = word(document, "suite", "the file")
    for position, case in enumerate(member(document, "cases", list, "the file"), 1):
        label = label_of(case, "id", position)
        op, result = word(case, "op", label), result_of(case, label)
        if op == "ibe_encrypt":
            op = "ibe_encrypt_with"  # only a given sigma has a known answer
        if op == "frobenius" and "a" in member(case, "in", dict, label):
            op = "field_frobenius"
        if op == "sign" and f"{suite}.sign" in operations.in_firmware():
            digest = hex_member(member(case, "in", dict, label), "digest", label)
            op += LONG_HASHES.get(len(digest), "")
        record = operations.in_firmware().get(f"{suite}.{op}")
        if record is None:
            yield Case(label, f"{suite}.{op}", None)
            continue
        inputs = member(case, "in", dict, label)
        arguments = tuple(hex_member(inputs, given.name, label) for given in record.arguments)
        has_output = result != "invalid" and not isinstance(record.output, Verdict)
        yield Case(
            label, f"{suite}.{op}", arguments, _output(case, label) if has_output else b"", result
        )


def _output(case: dict[str, Any], label: str) -> bytes:
    outputs = member(case, "out", dict, label)
    if len(outputs) != 1:
        raise ValueError(f'{label}: "out" must hold exactly one value')
    return hex_member(outputs, next(iter(outputs)), label)
