# SPDX-License-Identifier: Apache-2.0
"""Every generated file, and what writes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from hashigo import curves
from hashigo.cores import ARMV6M, BACK_END_CORES, Core
from hashigo.gen import (
    bls12_381,
    core_tables,
    curve_files,
    features,
    fp381,
    fp381_small,
    fp676,
    hec3,
    kss18,
    oef_parameters,
    point_formulas,
    psa_curves,
    x25519,
    x25519_small,
)
from hashigo.gen.assemble import Routine, TextRoutine
from hashigo.gen.assembly_file import (
    NOT_FAST,
    NOT_SMALL,
    SMALL,
    AssemblyFile,
    by_profile,
    routines_header,
    with_overrides,
    with_public_twins,
)
from hashigo.gen.cache import cached
from hashigo.gen.limbs import LimbMultiplier
from hashigo.gen.notice import notice
from hashigo.gen.parameters import KSS18
from hashigo.gen.products import HalfwordMultiplier, LongMultiplier, Multiplier
from hashigo.gen.research import files as research
from hashigo.gen.split_product import SplitMultiplier
from hashigo.gen.stack import render
from hashigo.gen.thumb1 import files as thumb1
from hashigo.gen.umaal import UmaalMultiplier
from hashigo.project import LIBRARY, ROOT

# The files that list the curves, or their routines.
LISTS = (
    "curves/Kconfig",
    "curves/curves.cmake",
    "src/curve/twin_list.h",
    "arch/routines.h",
    "arch/armv6m/products.S",
    *psa_curves.WRITERS,
)


def _x25519_products(core: Core, multiplier: Multiplier) -> Sequence[Routine | TextRoutine]:
    products = x25519.multiplicative(core, multiplier)
    return [*products, *point_formulas.ladder_routines(core, x25519.additive() + products)]


def _fp381_with_small(
    stem: str,
    core: Core,
    fixed_time: Sequence[Routine | TextRoutine],
    fast: Sequence[Routine | TextRoutine],
) -> Iterator[AssemblyFile]:
    looped = f"{SMALL} && {NOT_FAST}"
    products, twins = with_public_twins(f"{stem}_mul", core, fixed_time, fast)
    yield AssemblyFile(f"{stem}_add.S", core, fp381.additive(), f"!({looped})")
    yield replace(products, condition=f"{NOT_FAST} && {NOT_SMALL}")
    yield AssemblyFile(f"{stem}_mul_small.S", core, fp381_small.routines(), looped)
    yield twins


def _prime_fields(core: Core) -> Iterator[AssemblyFile]:
    if core.isa is ARMV6M:
        yield from thumb1.prime_fields(core)
        return
    folder, long = f"arch/{core.isa.name}", LongMultiplier()
    by_halves = core.takes_fixed_time("mul")
    fixed_time = HalfwordMultiplier() if by_halves else LimbMultiplier()
    # Karatsuba's method takes 32 bytes more of stack, and pays only on halves of 4 words.
    on_8_words = SplitMultiplier(fixed_time) if by_halves else fixed_time

    if "umaal" not in core.isa.extras:
        compact = x25519_small.routines(core)
        yield AssemblyFile(f"{folder}/fp25519_mul_small.S", core, compact, SMALL)
    for name, additive, multiplicative, multiplier in (
        ("fp25519", x25519.additive, partial(_x25519_products, core), on_8_words),
        ("fp381", fp381.additive, fp381.multiplicative, fixed_time),
        ("fp676", fp676.additive, fp676.multiplicative, fixed_time),
    ):
        stem = f"{folder}/{name}"
        if "umaal" in core.isa.extras:  # It serves every profile. Most sums are the parent's.
            if field := {"fp25519": x25519, "fp381": fp381}.get(name):
                yield AssemblyFile(f"{stem}_add.S", core, field.additive(has_umaal=True))
            yield AssemblyFile(f"{stem}_mul.S", core, multiplicative(UmaalMultiplier()))
            continue
        if name == "fp381" and by_halves:
            yield from _fp381_with_small(
                stem, core, multiplicative(multiplier), multiplicative(long)
            )
            continue
        yield AssemblyFile(f"{stem}_add.S", core, additive())
        split = by_profile if name == "fp25519" else with_public_twins  # X25519 has only secrets.
        yield from split(f"{stem}_mul", core, multiplicative(multiplier), multiplicative(long))


@cache
def fixed_assembly_files() -> list[AssemblyFile]:
    """Those that do not come from a curve's file."""
    groups = (_prime_fields, research.assembly_files)
    files = [file for core in BACK_END_CORES for group in groups for file in group(core)]
    return with_overrides(files)


@cache
def assembly_files() -> list[AssemblyFile]:
    every_curve = curves.load_all().values()
    of_curves = [file for curve in every_curve for file in curve_files.assembly_files(curve)]
    return [*fixed_assembly_files(), thumb1.shared_products(every_curve), *of_curves]


def _slow_writers() -> Iterator[tuple[str, Callable[[], str]]]:
    """These read nothing but our Python source, so their text is cached."""
    yield "src/field/fp25519_constants.h", x25519.header
    yield "src/sets/bls12_381_constants.h", bls12_381.header
    yield "src/pairing/bls12_381_maps.h", bls12_381.maps_header
    yield "research/sets/hec3_constants.h", hec3.header
    for name, curve in KSS18.items():
        yield f"src/sets/kss18_{name}_constants.h", partial(kss18.header, curve)
    for field in oef_parameters.OEFS:
        yield f"research/sets/{field.name}_constants.h", partial(oef_parameters.header, field)

    for file in fixed_assembly_files():
        yield file.path, file.text


def _writers() -> Iterator[tuple[str, Callable[[], str]]]:
    for path, write in _slow_writers():
        yield path, cached(write, path)
    every_curve = curves.load_all().values()
    for curve in every_curve:
        for path, write in curve_files.writers(curve):
            yield path, cached(write, path, curve)
    products = thumb1.shared_products(every_curve)
    yield products.path, products.text
    yield "curves/Kconfig", partial(curve_files.kconfig, every_curve)
    yield "curves/curves.cmake", partial(curve_files.cmake_list, every_curve)
    yield "src/curve/twin_list.h", partial(curve_files.twin_list, every_curve)
    for path, write_list in psa_curves.WRITERS.items():
        yield path, partial(write_list, every_curve)
    yield "Kconfig.features", features.kconfig_features
    yield "Kconfig.ladders", features.kconfig_ladders
    yield "cmake/features.cmake", features.cmake_lists
    yield "arch/routines.h", lambda: routines_header(assembly_files())
    yield from render.WRITERS.items()


@cache
def writers() -> dict[Path, Callable[[], str]]:
    return {LIBRARY / path: write for path, write in _writers()} | core_tables.WRITERS


def name_of(path: Path) -> str:
    """The path from the library's folder, or from the top if the file lies outside it."""
    return str(path.relative_to(LIBRARY if path.is_relative_to(LIBRARY) else ROOT))


def text_of(path: Path) -> str:
    return notice(path) + writers()[path]()
