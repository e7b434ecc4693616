# SPDX-License-Identifier: Apache-2.0
"""The files of a back end, and the header that tells C which routines they hold."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from hashigo.cores import BACK_END_CORES, Core, InstructionSet
from hashigo.gen.assemble import Routine, TextRoutine, assemble
from hashigo.gen.notice import is_generated
from hashigo.project import LIBRARY

# Conditions for the preprocessor.
FAST = "defined(FAST_MULTIPLIES)"
NOT_FAST = f"!{FAST}"
SMALL = "defined(HASHIGO_PROFILE_SMALL)"  # for a file NAME_small.S
NOT_SMALL = f"!{SMALL}"  # for a file whose routines that one replaces


def _guard(isa: InstructionSet) -> str:
    return f"defined(BACKEND_{isa.name.upper()})"


@dataclass(frozen=True)
class AssemblyFile:
    path: str  # from modules/hashigo
    core: Core
    routines: Sequence[Routine | TextRoutine]
    condition: str = ""  # for the preprocessor, beside that on the back end
    directives: tuple[str, ...] = ()
    overridden_by: tuple[InstructionSet, ...] = ()  # with_overrides() fills this in

    def guard(self, condition: str) -> str:
        unless = (f"!{_guard(child)}" for child in self.overridden_by)
        return " && ".join(filter(None, [_guard(self.core.isa), condition, *unless]))

    def text(self) -> str:
        directives = (".syntax unified", f".{self.core.isa.state}", *self.directives)
        parts = ['#include "routine.inc"\n', f"#if {self.guard(self.condition)}\n"]
        parts.append("".join(f"\t{directive}\n" for directive in directives))
        for each in self.routines:
            parts.append(assemble(each, self.core) if isinstance(each, Routine) else each.text())
        return "\n".join([*parts, "#endif\n"])


def by_profile(
    stem: str,
    core: Core,
    constant_time: Sequence[Routine | TextRoutine],
    fast: Sequence[Routine | TextRoutine],
) -> list[AssemblyFile]:
    return [
        AssemblyFile(f"{stem}.S", core, constant_time, NOT_FAST),
        AssemblyFile(f"{stem}_fast.S", core, fast, FAST),
    ]


def with_public_twins(
    stem: str,
    core: Core,
    constant_time: Sequence[Routine | TextRoutine],
    fast: Sequence[Routine | TextRoutine],
) -> list[AssemblyFile]:
    """As by_profile(), but the other profiles have the fast routines too, for public values."""
    renamed = [replace(each, name=f"VAR_UNLESS_FAST({each.name})") for each in fast]
    return [
        AssemblyFile(f"{stem}.S", core, constant_time, NOT_FAST),
        AssemblyFile(f"{stem}_fast.S", core, renamed),
    ]


def with_overrides(files: Sequence[AssemblyFile]) -> list[AssemblyFile]:
    """A back end takes its parent's files, but its own NAME.S replaces those of every profile."""

    def name(file: AssemblyFile) -> str:
        return PurePath(file.path).stem.removesuffix("_fast").removesuffix("_small")

    def children(file: AssemblyFile) -> tuple[InstructionSet, ...]:
        namesakes = (other.core.isa for other in files if name(other) == name(file))
        return tuple(dict.fromkeys(isa for isa in namesakes if isa.parent == file.core.isa))

    return [replace(file, overridden_by=children(file)) for file in files]


def _handwritten(core: Core) -> Iterable[str]:
    for path in sorted(LIBRARY.glob(f"**/arch/{core.isa.name}/*.S")):
        if not is_generated(path):
            yield from re.findall(r"^ROUTINE\((\w+)\)", path.read_text(), re.MULTILINE)


def routines_header(files: Iterable[AssemblyFile]) -> str:
    """Defines HAS_ASM_name for each routine that is assembled for the target and the profile."""
    names: dict[str, list[str]] = defaultdict(list)
    for core in BACK_END_CORES:
        names[_guard(core.isa)] += _handwritten(core)
    for file in files:
        for routine in file.routines:
            if both := re.fullmatch(r"VAR_UNLESS_FAST\((\w+)\)", routine.name):
                names[file.guard(FAST)].append(both[1])
                names[file.guard(NOT_FAST)].append(f"{both[1]}_var")
            else:
                names[file.guard(file.condition)].append(routine.name)

    parts = ["/* The routines that each back end has in assembly. assembly.h includes this. */\n"]
    parts.append("/* clang-format off */\n")
    for guard, group in sorted(names.items()):
        defines = "".join(f"#define HAS_ASM_{name} 1\n" for name in sorted(group))
        parts.append(f"#if {guard}\n{defines}#endif\n")
    return "\n".join(parts)
