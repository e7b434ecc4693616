# SPDX-License-Identifier: Apache-2.0
"""Writes the measured figures for C and for CMake."""

from collections.abc import Callable, Iterator
from itertools import starmap

from hashigo import curves
from hashigo.cores import CORTEX_M0PLUS, CORTEX_M3, CORTEX_M4, XSCALE
from hashigo.gen.stack.kinds import COMPILER_VERSIONS, KINDS
from hashigo.gen.stack.measure import recorded
from hashigo.gen.stack.subjects import all_subjects

# The kernel's entry function, a stack sentinel and the saved registers of a function that calls.
THREAD_BYTES = 48

# The defaults of Zephyr's build. An interrupt may come while the wipe covers another's frame.
_ALLOWANCE = 16
_INTERRUPTS = {CORTEX_M0PLUS: 2 * 36, CORTEX_M3: 2 * 36, CORTEX_M4: 2 * 36, XSCALE: 0}

_SEED_DRAW_BYTES = 1280  # the default of CONFIG_ENTROPY_HASHIGO_SEED_STACK_SIZE

_KSS18 = "kss18_i1 kss18_i2 kss18_ii1 kss18_ii2"
_ECDH = "ECDH/window"

# For each macro: its subjects, their figures, and its value in release 1.0. Programs may count on
# what that value left for their own variables, so it never gets smaller.
_FAMILIES = {
    "X25519": ("x25519", "X25519", 768),
    "X25519_KEY_FORMATS": ("x25519", "KEY_FORMATS", 0),
    "SHA2": ("hashes", "SHA2", 0),
    "SCALAR": ("p224 p256", "SCALAR", 0),
    "HMAC": ("hashes", "HMAC", 0),
    "HKDF": ("hashes", "HKDF", 1024),
    "HKDF_SHA512": ("hashes", "HKDF_SHA512", 0),
    "DRBG": ("hashes", "DRBG", 1024),
    "CHACHA20_POLY1305": ("chacha20_poly1305", "CHACHA20_POLY1305", 0),
    "ECDSA": ("p224 p256", "ECDSA ECDSA_VERIFY", 1536),
    "ECDH": ("p224 p256", _ECDH, 1400),
    "OEF": ("oef14 oef29 oef61", f"{_ECDH} GROUP PROTOCOL", 2048),
    "HEC3": ("hec3", f"{_ECDH} GROUP PROTOCOL", 3072),
    "KSS18": (_KSS18, "GROUP PROTOCOL", 16384),
    "BLS": (_KSS18, "BLS", 20480),
    "IBE": (_KSS18, "IBE IBE_FILE IBE_PREPARED", 20480),
    "BLS12": ("bls12_381", "GROUP PROTOCOL IBE IBE_FILE BLS", 7168),
    "BLS12_PREPARED": ("bls12_381", "IBE_PREPARED", 0),
    "ETAT97": ("etat97", "GROUP PROTOCOL IBE IBE_FILE IBE_PREPARED BLS", 3584),
}
_SEEDED = {"SEED": ("x25519", "X25519", 1400), "SEED_HEDGED": ("p224 p256", "ECDSA", 1664)}
_OF_EACH_CURVE = {
    "ECDH": _ECDH,
    "ECDH_HARDENED": "ECDH_HARDENED/window",
    "ECDSA": "ECDSA ECDSA_VERIFY",
    "ECDSA_SHA512": "ECDSA_SHA512",
    "ECDSA_VERIFY": "ECDSA_VERIFY",
    "KEY_FORMATS": "KEY_FORMATS",
    "PROTOCOL": "PROTOCOL SCALAR",
}

_STACK_H = """\
/**
 * @file
 * @brief The least stack, in bytes, of a thread that calls the library.
 *
 * The figures hold for the assembly at -O2, -Os and -Oz, with ECDH's default ladder. They have room
 * for interrupts under Zephyr, and none for the caller's own variables. docs/stack.md has the
 * other builds.
 */

#ifndef HASHIGO_STACK_H_
#define HASHIGO_STACK_H_

/* clang-format off */

/*
 * ECDSA and ECDH are for P-224 and P-256. KSS18 is a pairing, and BLS and IBE are those schemes on
 * KSS18. The figures of the other pairings cover their IBE and BLS, except that a prepared
 * recipient on BLS12-381 has its own. The SHA-512 figures are also for SHA-384.
 */
{families}
/*
 * With a seed in flash that is drawn from on the caller's stack, as on bare metal: making an X25519
 * key, and a hedged signature on P-224 or P-256.
 */
{seeded}
/* Each curve has figures of its own. */
{curves}
/* Those figures are for GCC {gcc}. Other compilers need more for some calls. */
#if defined(__clang__) || __GNUC__ != {gcc}
{others}#endif

/* Thumb-1 has fewer registers to work in, so Cortex-M0, M0+ and M23 need more too. */
#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)
{thumb_1}#endif

/* Under Zephyr, the general figures also cover every other curve that is turned on. */
{raised}
#endif /* HASHIGO_STACK_H_ */
"""

_WIPE_DEPTHS_H = """\
/* How deep each call reaches, in each kind of build. base/wipe_stack.h explains the names. */

#ifndef HASHIGO_BASE_WIPE_DEPTHS_H_
#define HASHIGO_BASE_WIPE_DEPTHS_H_

#include "target.h"

/* clang-format off */

#if (defined(__clang__) ? __clang_major__ == {clang} : __GNUC__ == {gcc})
#define IS_MEASURED_COMPILER 1
#else
#define IS_MEASURED_COMPILER 0
#endif

#if defined(HASHIGO_LARGE_FRAMES) || defined(HASHIGO_HAS_COUNTERS) || defined(__SSP__) || \\
	defined(__SSP_STRONG__) || defined(__SSP_ALL__) || \\
	(defined(HASHIGO_PROFILE_SMALL) && !defined(__OPTIMIZE_SIZE__))
#define HAS_LARGE_FRAMES 1
#else
#define HAS_LARGE_FRAMES 0
#endif

{choice}#else
#error "This back end has no stack figures: add it to tools/hashigo/gen/stack/kinds.py."
#endif

#define MEASURED_DEPTH(owner, call)                DEPTH_##owner##_##call
#define MEASURED_LADDER_DEPTH(owner, call, ladder) DEPTH_##owner##_##call##_##ladder

{depths}
#endif /* HASHIGO_BASE_WIPE_DEPTHS_H_ */
"""


def _thread_sizes(compilers: set[str], *, with_thumb_1: bool = False) -> list[dict[str, int]]:
    """The three sections of stack.h, for the optimised builds with assembly by those compilers."""
    record = recorded()
    room = {
        index: _ALLOWANCE + _INTERRUPTS[kind.builds[0].core]
        for index, kind in enumerate(KINDS)
        if not kind.spreads and {build.compiler for build in kind.builds} <= compilers
        if with_thumb_1 or kind.builds[0].core is not CORTEX_M0PLUS
    }

    def size(subjects: str, figures: str, released: int = 0, *, seeded: bool = False) -> int:
        measured = [record[subject] for subject in subjects.split() if subject in record]
        tables = [each["draws"] if seeded else each["needs"] for each in measured]
        rows = [table[figure] for table in tables for figure in figures.split()]
        extra = dict.fromkeys(room, _SEED_DRAW_BYTES) if seeded else room
        deepest = max((row[kind] + extra[kind] for row in rows for kind in room), default=0)
        return max(released, -(-(deepest + THREAD_BYTES) // 8) * 8)

    return [
        {name: size(*family) for name, family in _FAMILIES.items()},
        {name: size(*family, seeded=True) for name, family in _SEEDED.items()},
        {
            f"{curve.upper()}_{scheme}": size(curve, figures)
            for curve in curves.load_all()
            for scheme, figures in _OF_EACH_CURVE.items()
        },
    ]


def _define(name: str, value: int | str) -> str:
    return f"#define HASHIGO_STACK_{name} {value}\n"


def _redefine(name: str, value: int | str) -> str:
    return f"#undef HASHIGO_STACK_{name}\n{_define(name, value)}"


def _stack_header() -> str:
    usual = _thread_sizes({"gcc"})
    families, seeded, of_curves = ("".join(starmap(_define, each.items())) for each in usual)
    others, thumb_1 = (
        "".join(
            _redefine(name, size)
            for narrow, wide in zip(usual, widest, strict=True)
            for name, size in wide.items()
            if size > narrow[name]
        )
        for widest in (
            _thread_sizes(set(COMPILER_VERSIONS)),
            _thread_sizes(set(COMPILER_VERSIONS), with_thumb_1=True),
        )
    )
    raised = ""
    for curve in curves.load_all().values():
        for scheme in ("ECDH", "ECDSA"):
            if curve.name not in _FAMILIES[scheme][0].split():
                own = f"HASHIGO_STACK_{curve.name.upper()}_{scheme}"
                raised += f"#if defined(CONFIG_{curve.symbol}) && HASHIGO_STACK_{scheme} < {own}\n"
                raised += f"{_redefine(scheme, own)}#endif\n"
    sections = {"families": families, "seeded": seeded, "curves": of_curves, "thumb_1": thumb_1}
    return _STACK_H.format(others=others, raised=raised, **sections, **COMPILER_VERSIONS)


def _wipe_depths_header() -> str:
    choice = ""
    for index, kind in enumerate(KINDS):
        columns = ", ".join(f"k{column}" for column in range(index + 1))
        choice += f"#{'elif' if index else 'if'} {kind.condition}\n"
        choice += f"#define BUILD_KIND {index} /* {kind.name} */\n"
        choice += f"#define BY_KIND({columns}, ...) k{index}\n"
    rows: dict[str, list[int]] = {}
    for figures in recorded().values():
        for name, row in figures["wipes"].items():  # several subjects may share a call's depth
            rows[name] = list(map(max, row, rows.get(name, row)))
    # The last zero is there because C wants an argument for the dots.
    depths = "".join(
        f"#define DEPTH_{name} BY_KIND({', '.join(map(str, row))}, 0)\n"
        for name, row in rows.items()
    )
    return _WIPE_DEPTHS_H.format(choice=choice, depths=depths, **COMPILER_VERSIONS)


def _checked_figures() -> Iterator[tuple[list[str], list[int]]]:
    """Each figure that a configuration needs, with the symbols that make it so."""
    record = recorded()
    for subject in all_subjects():
        needs = record[subject.name]["needs"] if subject.name in record else {}
        for figure, row in needs.items():
            scheme, _, ladder = figure.partition("/")
            if scheme.endswith(("_HARDENED", "_SHA512", "_PREPARED", "SCALAR", "PROTOCOL")):
                continue  # these have no symbol
            symbols = [] if scheme == "GROUP" else [f"HASHIGO_{scheme}"]
            symbols += [f"HASHIGO_ECDH_LADDER_{ladder.upper()}"] if ladder else []
            symbols += [] if subject.option in ("HASHIGO", *symbols) else [subject.option]
            yield symbols, row
    if "x25519" in record:
        # The seed driver's figure already has the room that the check adds to every depth.
        driver = _SEED_DRAW_BYTES - _ALLOWANCE - _INTERRUPTS[CORTEX_M3]
        draw = [depth + driver for depth in record["x25519"]["draws"]["X25519"]]
        yield ["HASHIGO_X25519", "HASHIGO_SEED_ON_CALLERS_STACK"], draw


def _cmake_figures() -> str:
    lines = [
        "# For check_stack.cmake: the symbols of a call, and its depth in each kind of build.",
        "",
        f"set(thread_bytes {THREAD_BYTES})",
        f"set(measured_compiler_GNU_{COMPILER_VERSIONS['gcc']} gcc)",
        f"set(measured_compiler_Clang_{COMPILER_VERSIONS['clang']} clang)",
        "set(kinds",
        *(f"  {kind.name}" for kind in KINDS),
        ")",
        "set(figures",
        *(f'  "{" ".join(s)}: {" ".join(map(str, row))}"' for s, row in _checked_figures()),
        ")",
    ]
    return "\n".join(lines) + "\n"


WRITERS: dict[str, Callable[[], str]] = {
    "include/hashigo/stack.h": _stack_header,
    "src/base/wipe_depths.h": _wipe_depths_header,
    "zephyr/stack_figures.cmake": _cmake_figures,
}
