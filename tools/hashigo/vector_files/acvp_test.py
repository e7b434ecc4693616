# SPDX-License-Identifier: Apache-2.0
"""One test of an ACVP file, as the reader of its algorithm sees it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hashigo.curves import Curve
from hashigo.documents import hex_member, member, word
from hashigo.vector_files.algorithms import find_curve, point
from hashigo.vector_files.case import Case, Json, UnsupportedError
from hashigo.vector_files.checks import Claim


@dataclass(frozen=True)
class Test:
    """The members of a test, together with those of its group."""

    members: Json
    label: str

    def __contains__(self, key: str) -> bool:
        return self.members.get(key) is not None

    def word(self, key: str) -> str:
        return word(self.members, key, self.label)

    def hex(self, key: str) -> bytes:
        return hex_member(self.members, key, self.label)

    def optional_hex(self, key: str) -> bytes:
        return self.hex(key) if key in self else b""

    def integer(self, key: str) -> int:
        return member(self.members, key, int, self.label)

    def flag(self, key: str, default: bool | None = None) -> bool:
        value = self.members[key] if key in self else default
        if not isinstance(value, bool):
            raise ValueError(f'{self.label} needs "{key}", true or false')
        return value

    def part(self, key: str) -> "Test":
        return Test(member(self.members, key, dict, self.label), self.label)

    def parts(self, key: str) -> list["Test"]:
        items = member(self.members, key, list, self.label)
        if not all(isinstance(item, dict) for item in items):
            raise ValueError(f'{self.label}: "{key}" must hold objects')
        return [Test(item, self.label) for item in items]

    def bits_as_bytes(self, key: str) -> int:
        length, rest = divmod(self.integer(key), 8)
        if rest:
            raise UnsupportedError("for a length that is not whole bytes")
        return length

    def curve(self) -> Curve:
        return find_curve(self.word("curve"))

    def public_key(self, curve: Curve) -> bytes:
        return point(curve, self.hex("qx"), self.hex("qy"))

    def holds(self) -> bool:
        """Whether the stated output is right. A validation test (VAL) may state a wrong one."""
        return self.flag("testPassed", None if _is_validation(self.members) else True)


@dataclass(frozen=True)
class Reader:
    read: Callable[[Test], Iterator[Case]]
    results: set[str]  # a prompt's tests have none of these members

    def result_names(self, group: Json) -> set[str]:
        return {"testPassed"} if _is_validation(group) else self.results


def _is_validation(group: Json) -> bool:
    return str(group.get("testType")).strip().upper() == "VAL"


def claimed(test: Test, op: str, arguments: tuple[bytes, ...], claim: Claim) -> Case:
    """A refusal, too, shows that a claim is false."""
    return Case(test.label, op, arguments, b"", "valid" if claim.holds else "acceptable", claim)
