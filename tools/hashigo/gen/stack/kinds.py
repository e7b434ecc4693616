# SPDX-License-Identifier: Apache-2.0
"""The kinds of build that have stack figures of their own, and the builds measured for each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hashigo.cores import BACK_END_CORES, CORTEX_M3, XSCALE, Core

COMPILER_VERSIONS = {"gcc": 12, "clang": 14}  # those of the committed figures

FRAME_FLAGS = ("-fno-omit-frame-pointer", "-fstack-protector-all")


@dataclass(frozen=True)
class Build:
    core: Core
    profile: str
    compiler: str
    flags: tuple[str, ...]
    wireless_mmx: bool = False

    def __str__(self) -> str:
        return " ".join([self.core.name, self.profile, self.compiler, *self.flags])


@dataclass(frozen=True)
class Kind:
    """Its figures are the largest among its builds, plus `spreads` times the subject's spread.

    The spread is how far the optimised builds with assembly differ from each other. It stands for
    the builds of the kind that nobody measured.
    """

    name: str
    condition: str  # for the preprocessor; the first kind whose condition holds is chosen
    builds: tuple[Build, ...]
    spreads: int = 0


_COMPILERS = {"gcc": "!defined(__clang__)", "clang": "defined(__clang__)"}
_PROFILES = {
    "constant-time": "!defined(HASHIGO_PROFILE_FAST)",
    "fast": "defined(HASHIGO_PROFILE_FAST)",
}
_GOALS = {"speed": "!defined(__OPTIMIZE_SIZE__)", "size": "defined(__OPTIMIZE_SIZE__)"}
# GCC's -Oz gives the code of its -Os on Arm.
_LEVELS = {
    ("gcc", "speed"): ["-O2"],
    ("gcc", "size"): ["-Os"],
    ("clang", "speed"): ["-O2"],
    ("clang", "size"): ["-Os", "-Oz"],
}


def _back_end(core: Core) -> str:
    return f"defined(BACKEND_{core.isa.name.upper()})"


def _exact_kinds(core: Core) -> Iterator[Kind]:
    for profile, in_profile in _PROFILES.items():
        for (compiler, goal), levels in _LEVELS.items():
            builds = [Build(core, profile, compiler, (level,)) for level in levels]
            if core.has_wireless_mmx and compiler == "gcc":  # Clang cannot assemble it
                builds += [replace(build, wireless_mmx=True) for build in builds]
            yield Kind(
                f"{core.isa.name}_{profile}_{compiler}_{goal}".replace("-", "_"),
                " && ".join([_back_end(core), in_profile, _COMPILERS[compiler], _GOALS[goal]]),
                tuple(builds),
            )


def _builds_of(core: Core) -> tuple[Build, ...]:
    return tuple(build for kind in _exact_kinds(core) for build in kind.builds)


def _other_compiler(core: Core) -> Kind:
    """The better guess at an unknown compiler is the worse of the two that are known."""
    condition = f"{_back_end(core)} && !IS_MEASURED_COMPILER"
    return Kind(f"{core.isa.name}_other_compiler", condition, _builds_of(core))


def _later_cortex_m(compiler: str) -> Kind:
    """These run Cortex-M3's assembly, and their C is tuned a little differently."""
    condition = f"{_back_end(CORTEX_M3)} && !defined(__ARM_ARCH_7M__) && {_COMPILERS[compiler]}"
    builds = tuple(build for build in _builds_of(CORTEX_M3) if build.compiler == compiler)
    return Kind(f"later_cortex_m_{compiler}", condition, builds)


def _with_frames(*toolchains: tuple[str, str]) -> tuple[Build, ...]:
    """In portable C, whose routines have larger frames than the assembly's under such flags."""
    return tuple(
        Build(CORTEX_M3, "portable", compiler, (level, *FRAME_FLAGS))
        for compiler, level in toolchains
    )


EXACT_KINDS = [kind for core in BACK_END_CORES for kind in _exact_kinds(core)]

_PORTABLE = tuple(
    Build(core, "portable", compiler, (level,))
    for core, compiler, level in [
        (CORTEX_M3, "gcc", "-O2"),
        (CORTEX_M3, "gcc", "-Os"),
        (CORTEX_M3, "clang", "-Os"),
        (XSCALE, "gcc", "-O2"),
        (XSCALE, "clang", "-O2"),
    ]
)
_LARGE_FRAMES = _with_frames(("gcc", "-Og"), ("gcc", "-O3")) + _PORTABLE
_UNOPTIMISED = _with_frames(("gcc", "-O0"), ("clang", "-O0")) + _LARGE_FRAMES

KINDS = [
    Kind("64_bit", "__SIZEOF_POINTER__ > 4", _UNOPTIMISED, spreads=6),
    Kind("unoptimised", "!defined(__OPTIMIZE__)", _UNOPTIMISED, spreads=2),
    Kind("large_frames", "HAS_LARGE_FRAMES", _LARGE_FRAMES, spreads=1),
    Kind("portable", "defined(BACKEND_PORTABLE)", _PORTABLE, spreads=1),
    *map(_other_compiler, BACK_END_CORES),
    *map(_later_cortex_m, _COMPILERS),
    *EXACT_KINDS,
]
BUILDS = list(dict.fromkeys(build for kind in (*EXACT_KINDS, *KINDS) for build in kind.builds))
