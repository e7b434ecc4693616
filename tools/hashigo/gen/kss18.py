# SPDX-License-Identifier: Apache-2.0
"""The header of a KSS18 set."""

from collections.abc import Iterator
from itertools import count

from hashigo.gen import constants as c
from hashigo.gen import fp676, kss18_chain, kss18_maps
from hashigo.gen.algebra import Element, cube_root
from hashigo.gen.parameters import Kss18, first_generator


def _svdw_constants(b: Element) -> dict[str, Element]:
    """RFC 9380, section 6.6.1 and appendix H.1, for y^2 = x^3 + b."""

    def candidates() -> Iterator[Element]:
        for n in count(1):
            yield from (b.integer(n), b.integer(-n))

    def g(x: Element) -> Element:
        return x**3 + b

    half = b.integer(1) / b.integer(2)
    z = next(
        z
        for z in candidates()
        if g(z) != b.integer(0)
        and (-3 * z * z / (4 * g(z))).is_square()
        and (g(z).is_square() or g(-z * half).is_square())
    )
    root = (-3 * g(z) * z * z).sqrt()
    return {
        "z": z,
        "c1": g(z),
        "c2": -z * half,
        "c3": -root if next(filter(None, root.coefficients)) % 2 else root,
        "c4": -4 * g(z) / (3 * z * z),
    }


def _c_twist_map(b: Element) -> list[str]:
    svdw = _svdw_constants(b)
    arrays = {name: f"twist_svdw_{name}" for name in svdw}
    return [
        *(c.c_elements(arrays[name], [value]) for name, value in svdw.items()),
        c.c_struct("svdw", "twist_map", **arrays, roots="&hashigo_cubic_roots"),
    ]


def _c_chain(name: str, exponent: int) -> str:
    steps = [*kss18_chain.search(exponent), kss18_chain.Step(0, 0)]
    body = "".join(f"\t{{{s.squarings}, {s.operand}, {s.keep}}},\n" for s in steps)
    return f"static const struct chain_step {name}[] = {{\n{body}}};\n"


def header(curve: Kss18) -> str:
    u = curve.u
    integers = {
        "u": u,
        "seventh_cubed": (u // 7) ** 3,
        "cofactor": curve.cofactor,
        "u_cubed": u**3,
        "trace_less_one": curve.trace - 1,
    }
    roots = [Element(curve.p, (cube_root(curve.p),)) ** k for k in (1, 2)]
    svdw = _svdw_constants(curve.curve_b)
    return c.c_header(
        [
            f"#define TOWER_TYPE {curve.tower_type}\n"
            f"#define MULTIPLIED_TWIST {str(curve.twist == 1).lower()}\n",
            c.c_array("reduction", fp676.reduction_table(curve.p)),
            *c.c_prime(curve.p, "reduction"),
            *c.c_order(curve.order),
            c.c_elements("fp3_one", [curve.xi.integer(1)]),
            *([c.c_elements("fp3_frobenius_factors", roots)] if curve.tower_type == 1 else []),
            c.c_elements("curve_b", [curve.curve_b]),
            c.c_elements("twist_b", [curve.twist_b]),
            c.c_elements("g1_generator", first_generator(curve.curve_b, curve.cofactor)),
            c.c_elements("g2_generator", first_generator(curve.twist_b, curve.twist_cofactor)),
            c.c_elements("cube_root", [curve.cube_root]),
            *kss18_maps.tables(curve),
            *kss18_maps.twist_b_map(curve),
            _c_chain("third", (u + 1) // 3),
            *(c.c_elements(f"svdw_{name}", [value]) for name, value in svdw.items()),
            *(c.c_number(f"{name}_words", n) for name, n in integers.items()),
            *c.c_lattice("g1_lattice", curve.g1_lattice),
            *c.c_lattice("frobenius_lattice", curve.frobenius_lattice),
            c.c_struct(
                "kss18",
                "family",
                **{name: c.c_integer(name, n) for name, n in integers.items()},
                cube_root="cube_root",
                third="third",
                frobenius="frobenius_maps",
                psi="psi_maps",
                factors="frobenius_factors",
                map=c.c_braces([*(f"svdw_{name}" for name in svdw), "&hashigo_prime_roots"]),
            ),
            *_c_twist_map(curve.twist_b),
        ]
    )
