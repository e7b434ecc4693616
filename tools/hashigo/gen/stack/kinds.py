# SPDX-License-Identifier: Apache-2.0
"""The kinds of build that have stack figures of their own, and the builds measured for each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hashigo.cores import CORTEX_M0PLUS, CORTEX_M3, CORTEX_M4, RV32IMC, XSCALE, Core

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

    The spread is how far the builds of EXACT_KINDS differ from each other. It stands for the builds
    of the kind that nobody measured.
    """

    name: str
    condition: str  # for the preprocessor; the first kind whose condition holds is chosen
    builds: tuple[Build, ...]
    spreads: int = 0


# The preprocessor cannot tell this core from Cortex-M4, and a few of its frames are larger.
_CORTEX_M7 = replace(CORTEX_M4, name="cortex-m7", compiler_flags=("-mcpu=cortex-m7", "-mthumb"))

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


def _exact_kind(core: Core, profile: str, in_profile: str, compiler: str, goal: str) -> Kind:
    builds = [Build(core, profile, compiler, (level,)) for level in _LEVELS[compiler, goal]]
    if core.has_wireless_mmx and compiler == "gcc":  # Clang cannot assemble it
        builds += [replace(build, wireless_mmx=True) for build in builds]
    if core is CORTEX_M4:
        builds += [replace(build, core=_CORTEX_M7) for build in builds]
    return Kind(
        f"{core.isa.name}_{profile}_{compiler}_{goal}".replace("-", "_"),
        " && ".join([_back_end(core), in_profile, _COMPILERS[compiler], _GOALS[goal]]),
        tuple(builds),
    )


def _exact_kinds(core: Core) -> Iterator[Kind]:
    # Where no multiply finishes early, the two profiles are the same code.
    profiles = {"constant-time": "1"} if core.takes_fixed_time("umull") else _PROFILES
    for profile, in_profile in profiles.items():
        for compiler, goal in _LEVELS:
            yield _exact_kind(core, profile, in_profile, compiler, goal)


def _small_kinds(core: Core) -> Iterator[Kind]:
    """Our CMake files compile this profile for size. Compiled for speed, it has large frames."""
    for compiler in _COMPILERS:
        yield _exact_kind(core, "small", "defined(HASHIGO_PROFILE_SMALL)", compiler, "size")


def _builds_of(core: Core) -> tuple[Build, ...]:
    kinds = (*_exact_kinds(core), *_small_kinds(core))
    return tuple(build for kind in kinds for build in kind.builds)


def _other_compiler(core: Core) -> Kind:
    """The better guess at an unknown compiler is the worse of the two that are known."""
    condition = f"{_back_end(core)} && !IS_MEASURED_COMPILER"
    return Kind(f"{core.isa.name}_other_compiler", condition, _builds_of(core))


def _relatives(core: Core, name: str, differs: str) -> Iterator[Kind]:
    """Targets that run this core's assembly, and whose C is compiled a little differently."""
    for compiler, is_compiler in _COMPILERS.items():
        builds = tuple(build for build in _builds_of(core) if build.compiler == compiler)
        yield Kind(f"{name}_{compiler}", f"{_back_end(core)} && {differs} && {is_compiler}", builds)


def _with_frames(core: Core, *toolchains: tuple[str, str]) -> tuple[Build, ...]:
    """In portable C, whose routines have larger frames than the assembly's under such flags."""
    return tuple(
        Build(core, "portable", compiler, (level, *FRAME_FLAGS)) for compiler, level in toolchains
    )


def _estimated_kinds(
    prefix: str,
    is_family: str,
    unoptimised: tuple[Build, ...],
    large_frames: tuple[Build, ...],
    portable: tuple[Build, ...],
) -> list[Kind]:
    """The builds of a family of CPUs that are not exact. Each kind has the builds of the next."""
    large_frames += portable
    unoptimised += large_frames
    return [
        Kind(f"{prefix}unoptimised", f"{is_family} && !defined(__OPTIMIZE__)", unoptimised, 2),
        Kind(f"{prefix}large_frames", f"{is_family} && HAS_LARGE_FRAMES", large_frames, 1),
        Kind(f"{prefix}portable", f"{is_family} && defined(BACKEND_PORTABLE)", portable, 1),
    ]


# The kinds whose differences make the spread.
EXACT_KINDS = [*_exact_kinds(CORTEX_M3), *_exact_kinds(XSCALE)]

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
_LARGE_FRAMES = (
    *_with_frames(CORTEX_M3, ("gcc", "-Og"), ("gcc", "-O3")),
    Build(CORTEX_M3, "small", "gcc", ("-Os", *FRAME_FLAGS)),
)
_UNOPTIMISED = _with_frames(CORTEX_M3, ("gcc", "-O0"), ("clang", "-O0"))

# Thumb-1 has only eight registers to work in, and RISC-V rounds each frame up to 16 bytes, so both
# can go deeper than any of those. Each adds the builds in which it was found to go deepest.
_THUMB_1 = _estimated_kinds(
    "thumb_1_",
    "defined(TARGET_CORTEX_M) && __ARM_ARCH_ISA_THUMB == 1",
    _with_frames(CORTEX_M0PLUS, ("clang", "-O0")) + _UNOPTIMISED,
    _with_frames(CORTEX_M0PLUS, ("gcc", "-O3")) + _LARGE_FRAMES + _builds_of(CORTEX_M0PLUS),
    tuple(
        Build(CORTEX_M0PLUS, "portable", compiler, (level,))
        for compiler in _COMPILERS
        for level in ("-O2", "-Os")
    ),
)
_RISCV = _estimated_kinds(
    "riscv_",
    "defined(__riscv)",
    _with_frames(RV32IMC, ("gcc", "-O0")) + _UNOPTIMISED,
    _with_frames(RV32IMC, ("gcc", "-O3")) + _LARGE_FRAMES,
    (*(Build(RV32IMC, profile, "gcc", ("-Os",)) for profile in ("portable", "small")), *_PORTABLE),
)

KINDS = [
    Kind("64_bit", "__SIZEOF_POINTER__ > 4", _UNOPTIMISED + _LARGE_FRAMES + _PORTABLE, spreads=6),
    *_THUMB_1,
    *_RISCV,
    *_estimated_kinds("", "1", _UNOPTIMISED, _LARGE_FRAMES, _PORTABLE),
    _other_compiler(CORTEX_M0PLUS),
    *_relatives(CORTEX_M0PLUS, "later_baseline", "!defined(__ARM_ARCH_6M__)"),
    *_small_kinds(CORTEX_M0PLUS),
    *_exact_kinds(CORTEX_M0PLUS),
    # ARMv7E-M's back end defines ARMv7-M's macro too, so its kinds come first.
    _other_compiler(CORTEX_M4),
    *_relatives(CORTEX_M4, "later_dsp", "(!defined(__ARM_ARCH_7EM__) || defined(__ARM_FP))"),
    *_small_kinds(CORTEX_M4),
    *_exact_kinds(CORTEX_M4),
    _other_compiler(CORTEX_M3),
    _other_compiler(XSCALE),
    *_relatives(CORTEX_M3, "later_cortex_m", "!defined(__ARM_ARCH_7M__)"),
    *_small_kinds(CORTEX_M3),
    *_small_kinds(XSCALE),
    *EXACT_KINDS,
]
BUILDS = list(dict.fromkeys(build for kind in (*EXACT_KINDS, *KINDS) for build in kind.builds))
