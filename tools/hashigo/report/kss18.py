# SPDX-License-Identifier: Apache-2.0
"""docs/kss18.md: the tables of Nanjo, Khandaker, Kusaka and Nogami's paper beside ours."""

import ctypes
import random
from collections.abc import Callable
from dataclasses import astuple
from functools import cache, partial

from hashigo import host
from hashigo.bench.catalogue import CORES
from hashigo.gen.parameters import KSS18
from hashigo.host import Counts
from hashigo.report import document
from hashigo.report.runs import figures
from hashigo.table import Cell

SETS = {"i1": "I-1", "i2": "I-2", "ii1": "II-1", "ii2": "II-2"}
SCALARS = 20  # that a multiplication's counts are the mean of
STEP = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3)
AFFINE_ADD, AFFINE_DOUBLE = 4, 6  # places in struct hashigo_formulas

# The enumerations of hashigo/kss18_paper.h.
PROJECTIVE, SPARSE_11, PSEUDO_SPARSE_12 = range(3)
EXACT, SCALED, SCALED_NORM_1 = range(3)
GRANGER_SCOTT, NORM_1 = range(2)

Figure = tuple[int, int | None]  # products, and additions where they are legible

# Tables 3 and 4, for Type-I and Type-II. The skew Frobenius map is that of Class 2.
TOWER: dict[str, tuple[Figure, Figure]] = {
    "Fp3 product": ((6, 17), (6, 12)),
    "Fp3 square": ((5, 11), (5, 11)),
    "Fp3 inverse": ((12, 8), (12, 11)),
    "Fp18 product": ((108, 493), (108, 459)),
    "Fp18 square": ((72, 345), (72, 333)),
    "norm-1 square": ((54, 229), (54, 249)),
    "Fp18 inverse": ((225, 827), (225, 761)),
    "Frobenius p": ((16, 7), (24, 52)),
    "Frobenius p^2": ((16, 6), (24, 52)),
    "Frobenius p^3": ((12, 3), (12, 3)),
    "Frobenius p^4": ((16, 6), (24, 52)),
    "Frobenius p^5": ((16, 7), (24, 52)),
    "Frobenius p^9": ((0, 9), (0, 9)),
    "twist addition": ((29, 71), (29, 64)),
    "twist doubling": ((34, None), (34, 78)),
    "skew Frobenius p": ((5, 2), (6, 16)),
    "skew Frobenius p^3": ((3, 3), (3, 3)),
}

# Table 7: inversions, then a figure for each set.
PAIRING: dict[str, tuple[int, list[Figure | None]]] = {
    "Miller loop": (93, [(16449, 61412), (15891, 60852), (16458, 60799), (15900, 56317)]),
    "easy part": (1, [(453, 1825), (453, 1825), (453, 1691), (453, 1691)]),
    "hard part": (0, [(41642, 177953), (41642, 177953), (41826, 188267), (41826, 188267)]),
    "G1 multiple": (389, [(1427, 2598), (1425, 2594), (1425, 2600), (1427, 2602)]),
    "G2 multiple": (269, [(8357, 20555), (8324, 20518), (8364, 18949), (8354, None)]),
    "GT power": (0, [(26478, 119264), (26482, 119277), None, None]),
}

# Table 8: what Type-II saves in Class 2, in per cent.
SAVINGS = {"Miller loop": 3.3, "hard part": -3.1, "G2 multiple": 2.0, "GT power": 1.9}


def _mean(calls: list[Callable[[], object]]) -> Counts:
    total = host.count(lambda: [call() for call in calls])
    return Counts(*(round(n / len(calls)) for n in astuple(total)))


@cache
def counts(name: str) -> dict[str, Counts]:
    """Everything that the tables count on one set."""
    lib, rng = host.measuring(), random.Random(18)
    prefix = f"hashigo_kss18_{name}"
    e, fp3, fp18 = (host.address(lib, prefix + part) for part in ("", "_fp3", "_fp18"))
    g1, g2, gt = (host.Group(lib, f"{prefix}_{group}") for group in ("g1", "g2", "gt"))
    p, q, f, out = g1.generator(), g2.generator(), gt.blank(), gt.blank()
    lib.hashigo_pairing(e, f, p, q)
    point, other = g2.times(5, q), g2.generator()
    lib.hashigo_to_affine(g2.g, point, point)
    lib.hashigo_fast_formulas.restype = ctypes.POINTER(STEP)
    formulas = lib.hashigo_fast_formulas(g2.g)
    lines = host.words(lib.hashigo_pairing_lines_words(e))
    host.check(lib.hashigo_pairing_prepare(e, lines, ctypes.c_size_t(len(lines)), q))

    def product(*terms: tuple[host.Words, host.Words, host.Words]) -> None:
        pointers = [array and ctypes.addressof(array) for term in terms for array in term]
        table = (ctypes.c_void_p * len(pointers))(*pointers)
        host.check(lib.hashigo_pairing_product(e, out, table, ctypes.c_size_t(len(terms))))

    calls: dict[str, Callable[[], object]] = {
        "norm-1 square": partial(lib.hashigo_kss18_square, e, f, 1, NORM_1),
        "Granger-Scott square": partial(lib.hashigo_kss18_square, e, f, 1, GRANGER_SCOTT),
        "twist addition": partial(formulas[AFFINE_ADD], g2.g, point, other),
        "twist doubling": partial(formulas[AFFINE_DOUBLE], g2.g, point, None),
        "11-sparse loop": partial(lib.hashigo_kss18_miller_loop, e, out, p, q, SPARSE_11),
        "projective loop": partial(lib.hashigo_kss18_miller_loop, e, out, p, q, PROJECTIVE),
        "Miller loop": partial(lib.hashigo_kss18_miller_loop, e, out, p, q, PSEUDO_SPARSE_12),
        "easy part": partial(lib.hashigo_kss18_easy_part, e, out),
        "hard part": partial(lib.hashigo_kss18_hard_part, e, out, SCALED_NORM_1),
        "hard part, compressed": partial(lib.hashigo_kss18_hard_part, e, out, SCALED),
        "hard part, exact": partial(lib.hashigo_kss18_hard_part, e, out, EXACT),
        "pairing": partial(product, (p, q, None)),
        "pairing, stored lines": partial(product, (p, None, lines)),
        "product of two pairings": partial(product, (p, q, None), (p, q, None)),
    }
    for label, field in (("Fp3", fp3), ("Fp18", fp18)):
        calls[f"{label} product"] = partial(lib.hashigo_field_mul, field, out, f, f)
        calls[f"{label} square"] = partial(lib.hashigo_field_sqr, field, out, f)
        calls[f"{label} inverse"] = partial(lib.hashigo_field_inv, field, out, f)
    for k in (1, 2, 3, 4, 5, 9):
        power = "p" if k == 1 else f"p^{k}"
        calls[f"Frobenius {power}"] = partial(lib.hashigo_kss18_frobenius, e, f, k)
        calls[f"skew Frobenius {power}"] = partial(lib.hashigo_kss18_skew_frobenius, e, point, k)
    result = {label: host.count(call) for label, call in calls.items()}

    groups = {"G1 multiple": (g1, p, 2), "G2 multiple": (g2, q, 6), "GT power": (gt, f, 6)}
    for label, (group, element, parts) in groups.items():
        scalars = [rng.randrange(KSS18[name].order) for _ in range(SCALARS)]
        glv = partial(lib.hashigo_kss18_glv_var, group.g, out, element)
        result[label] = _mean([partial(glv, *group.scalar(k), parts) for k in scalars])
        result[f"{label}, secret"] = host.count(partial(group.times, scalars[0], element))
    return result


def _tower_table() -> str:
    rows: list[list[Cell]] = []
    for label, paper in TOWER.items():
        rows.append([label])
        for name, (products, additions) in zip(("i2", "ii2"), paper, strict=True):
            ours = counts(name)[label]
            rows[-1] += [products, ours.products, additions, ours.add]
    return document.markdown(
        ["Operation", "Type-I: M + S", "ours", "A", "ours", "Type-II: M + S", "ours", "A", "ours"],
        rows,
    )


def _pairing_table() -> str:
    rows: list[list[Cell]] = []
    for label, (inversions, paper) in PAIRING.items():
        for (name, title), figure in zip(SETS.items(), paper, strict=True):
            ours = counts(name)[label]
            products, additions = figure or (None, None)
            change = f"{ours.products / products - 1:+.1%}" if products else "-"
            rows.append(
                [
                    label,
                    title,
                    products,
                    ours.products,
                    change,
                    additions,
                    ours.add,
                    inversions,
                    ours.inv,
                ]
            )
    return document.markdown(
        ["Step", "Set", "M + S", "ours", "difference", "A", "ours", "I", "ours"], rows
    )


def _savings_table() -> str:
    def weight(c: Counts) -> float:
        return 5 * c.mul + 4.5 * c.sqr + c.add + 30 * c.inv

    rows: list[list[Cell]] = []
    for label, saving in SAVINGS.items():
        first, second = (weight(counts(name)[label]) for name in ("i2", "ii2"))
        rows.append([label, f"{saving:+.1f}%", f"{1 - second / first:+.1%}"])
    return document.markdown(["Step", "The paper", "Our counts"], rows)


def _towers_in_cycles() -> str:
    names = ["pairing_scaled", "pairing_scaled/paper", "g2_mul", "gt_pow"]
    rows: list[list[Cell]] = []
    for board in CORES:
        found = figures(
            [f"kss18-{s}.{name}" for s in ("i2", "ii2") for name in names], board, "fast"
        )
        for name in names:
            first, second = (found[f"kss18-{s}.{name}"].cycles for s in ("i2", "ii2"))
            rows.append([f"`{name}`", f"`{board}`, fast", first, f"{1 - second / first:+.1%}"])
    return document.markdown(
        ["Operation", "On", "I-2", "Type-II saves"],
        sorted(rows, key=lambda row: str(row[0])),
    )


def _beyond_table() -> str:
    labels = [
        label
        for label in counts("ii2")
        if label not in TOWER | PAIRING and "Frobenius" not in label
    ]
    rows: list[list[Cell]] = [
        [label, c.products, c.add, c.inv] for label in labels for c in [counts("ii2")[label]]
    ]
    return document.markdown(["Operation", "M + S", "A", "I"], rows)


def _variants_table() -> str:
    """The defaults' own figures are in docs/figures.md."""
    names = ["pairing/sparse11", "g1_mul/glv2_var", "g2_mul/glv2_var", "g2_mul/glv6_var"]
    pairs = {name: name.partition("/")[0] for name in [*names, "gt_pow/glv6_var"]}
    found = figures([f"kss18-ii2.{op}" for op in {*pairs, *pairs.values()}], "renode_m3", "fast")
    rows: list[list[Cell]] = []
    for name, default in pairs.items():
        r, base = found[f"kss18-ii2.{name}"], found[f"kss18-ii2.{default}"]
        rows.append([f"`{name}`", r.cycles, f"{r.cycles / base.cycles - 1:+.0%}", r.stack, r.ram])
    against = "Against [the default](figures.md)"
    return document.markdown(["Operation", "Modelled cycles", against, "Stack", "Static RAM"], rows)


def _stored_lines_table() -> str:
    """On pxa270, since no other board has the RAM for them."""
    ops = {"From the point": "kss18-ii2.pairing", "From stored lines": "kss18-ii2.pairing/stored"}
    found = figures(list(ops.values()), "pxa270", "fast")
    plain = found[ops["From the point"]].cycles
    rows: list[list[Cell]] = [
        [label, r.cycles, f"{1 - r.cycles / plain:.1%}" if r.cycles != plain else None, r.ram]
        for label, r in zip(ops, found.values(), strict=True)
    ]
    return document.markdown(["A pairing", "Modelled cycles", "Saved", "Static RAM"], rows)


def write() -> None:
    tables = {
        "tower": _tower_table(),
        "pairing": _pairing_table(),
        "savings": _savings_table(),
        "beyond": _beyond_table(),
        "variants": _variants_table(),
        "stored lines": _stored_lines_table(),
        "towers": _towers_in_cycles(),
    }
    document.fill("kss18.md", tables)
