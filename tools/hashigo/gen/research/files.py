# SPDX-License-Identifier: Apache-2.0
"""Which files of assembly the research groups have."""

from collections.abc import Iterator

from hashigo.cores import ARMV5TE, ARMV6M, ARMV7M, Core
from hashigo.gen.assembly_file import AssemblyFile, by_profile
from hashigo.gen.oef_parameters import OEFS
from hashigo.gen.research import (
    fp2_31,
    gf3,
    gf3_linear,
    gf3_paper,
    gf3_wmmx,
    oef,
    oef61_thumb1,
    oef_karatsuba,
    oef_wmmx,
)
from hashigo.gen.research.oef_sums import LongSummer, ShortSummer


def assembly_files(core: Core) -> Iterator[AssemblyFile]:
    folder = f"research/arch/{core.isa.name}"
    if core.isa is ARMV6M:
        yield AssemblyFile(f"{folder}/oef61_mul.S", core, oef61_thumb1.multiplicative())
        yield AssemblyFile(f"{folder}/oef61_karatsuba.S", core, oef61_thumb1.karatsuba())
    if core.isa not in (ARMV5TE, ARMV7M):  # The rest is in a parent's files, or portable C.
        return
    yield AssemblyFile(f"{folder}/gf3.S", core, [*gf3_linear.routines(), *gf3.routines(core)])
    yield AssemblyFile(f"{folder}/gf3_paper.S", core, list(gf3_paper.routines()))

    by_halves = core.takes_fixed_time("mul")
    short = fp2_31.halfword_product if by_halves else fp2_31.signed_halfword_product
    products = map(fp2_31.routines, (short, fp2_31.long_product))
    yield from by_profile(f"{folder}/fp2_31", core, *products)

    for field in OEFS:
        stem = f"{folder}/{field.name}"
        yield AssemblyFile(f"{stem}_add.S", core, oef.additive(field, core))
        constant_time = oef.multiplicative(field, core, ShortSummer)
        if field.slot == 16:  # No product is long, so one routine serves both profiles.
            yield AssemblyFile(f"{stem}_mul.S", core, constant_time)
        else:
            fast = oef.multiplicative(field, core, LongSummer)
            yield from by_profile(f"{stem}_mul", core, constant_time, fast)
        if field.name in oef_karatsuba.FORMS:
            forms = (oef_karatsuba.routines(field, core, by) for by in (ShortSummer, LongSummer))
            yield from by_profile(f"{stem}_karatsuba", core, *forms)

    if core.has_wireless_mmx:
        for stem, routines, condition in (
            ("gf3", gf3_wmmx.routines(), "!defined(__clang__)"),
            ("oef14", oef_wmmx.routines(core), "defined(BACKEND_IWMMXT)"),
        ):
            path = f"research/arch/iwmmxt/{stem}.S"
            yield AssemblyFile(path, core, routines, condition, (".arch iwmmxt",))
