# SPDX-License-Identifier: Apache-2.0
"""The numbers that define BLS12-381 and its RFC 9380 suites, and the header that follows."""

from dataclasses import dataclass

from hashigo.gen import constants as c
from hashigo.gen import fp381, fp381_small
from hashigo.gen.algebra import Element, Point, frobenius_factors, multiply
from hashigo.gen.curve_constants import Comb
from hashigo.gen.isogeny import onto_zero_a
from hashigo.gen.lattice import Lattice
from hashigo.gen.parameters import BLS12_381_P, BLS12_381_Z

Z, P = BLS12_381_Z, BLS12_381_P  # the curve's parameter is -Z
ORDER = Z**4 - Z**2 + 1
COFACTOR = (Z + 1) ** 2 // 3


def _element(*coefficients: int) -> Element:
    return Element(P, ()).like(*coefficients)


XI = _element(1, 1)
CURVE_B, TWIST_B = _element(4), 4 * XI
TWIST_COFACTOR = (Z**8 + 4 * Z**7 + 5 * Z**6 - 4 * Z**4 - 6 * Z**3 - 4 * Z**2 + 4 * Z + 13) // 9


def _root(square: Element) -> Element:
    """In Fp or Fp[i]: the one that is lower with its last coefficient first."""
    if len(square.coefficients) == 1:
        root = square.sqrt()
    else:
        real, imaginary = map(_element, square.coefficients)
        norm, two = (real * real + imaginary * imaginary).sqrt(), _element(2)
        x = next(h for h in ((real + norm) / two, (real - norm) / two) if h.is_square()).sqrt()
        root = _element(*x.coefficients, *(imaginary / (2 * x)).coefficients)
    return min(root, -root, key=lambda each: each.coefficients[::-1])


def _generator(x: Element, b: Element, cofactor: int) -> Point:
    """The standard ones are the cofactor times the first point that this does not clear."""
    return multiply(cofactor, (x, _root(x**3 + b)))


@dataclass(frozen=True)
class Suite:
    """RFC 9380, section 8.8: the curve y^2 = x^3 + a x + b that the map reaches, and its Z."""

    a: Element
    b: Element
    z: Element


G1_SUITE = Suite(
    _element(
        0x144698A3B8E9433D693A02C96D4982B0EA985383EE66A8D8 << 184
        | 0xE8981AEFD881AC98936F8DA0E0F97F5CF428082D584C1D
    ),
    _element(
        0x12E2908D11688030018B12E8753EEE3B2016C1F0F24F4070 << 192
        | 0xA0B9C14FCEF35EF55A23215A316CEAA5D1CC48E98E172BE0
    ),
    _element(11),
)
G2_SUITE = Suite(_element(0, 240), _element(1012, 1012), _element(-2, -1))


def _g1_kernel() -> list[Element]:
    """The curve of the map has one subgroup of order 11, within a cyclic one of 121."""
    a, b = G1_SUITE.a, G1_SUITE.b
    x = next(x for x in b.along_first_axis() if (x**3 + a * x + b).is_square())
    point = multiply(COFACTOR * ORDER // 11, (x, (x**3 + a * x + b).sqrt()), a)
    return [multiply(k, point, a)[0] for k in range(1, 6)]


def _map(name: str, suite: Suite, kernel: list[Element], scale: int, to: Element) -> list[str]:
    isogeny = onto_zero_a(suite.a, suite.b, kernel, scale, to)
    norm = suite.z if len(suite.z.coefficients) == 1 else suite.z * suite.z.frobenius()
    arrays = {
        "a": [suite.a],
        "b": [suite.b],
        "z": [suite.z],
        "z_root": [_root(-_element(norm.coefficients[0]))],
        "isogeny": [*isogeny.x[::-1], *isogeny.y[::-1], *isogeny.z[::-1]],
    }
    return [
        *(c.c_elements(f"{name}_{part}", values) for part, values in arrays.items()),
        c.c_struct(
            "sswu",
            name,
            a=f"{name}_a",
            b=f"{name}_b",
            z=c.c_braces([f"{name}_z", f"{name}_z_root"]),
            isogeny=f"{name}_isogeny",
            terms=c.c_braces(str(len(each)) for each in (isogeny.x, isogeny.y, isogeny.z)),
        ),
    ]


def _real_factors() -> list[Element]:
    """(c, c^2, t, t c, t c^2) in Fp, where w^(p - 1) = c t i (1 + i) and c^3 = 1."""
    root = frobenius_factors(XI, 1)[0]
    cube, t = root**16, root**9 / (_element(0, 1) * XI)
    factors = [cube, cube**2, t, t * cube, t * cube**2]
    if P % 24 != 19 or root**6 != _element(0, -1) or any(f.coefficients[1] for f in factors):
        raise ValueError("the Frobenius map has factors of another shape")
    return [_element(factor.coefficients[0]) for factor in factors]


def _g2_comb(g2: Point, comb: Comb) -> str:
    sizes = {"TEETH": comb.teeth, "COUNT": comb.count, "SPACING": comb.spacing}
    table = c.c_elements("g2_comb_table", (x for k in comb.scalars() for x in multiply(k, g2)))
    return "".join(f"#define G2_COMB_{name} {size}\n" for name, size in sizes.items()) + table


def _g2_combs(g2: Point) -> str:
    """For IBE: 6 kB of flash, or 768 bytes in the small profile for twice the time."""
    small, large = Comb(ORDER.bit_length(), count=1, teeth=3), Comb(ORDER.bit_length(), count=2)
    if not (small.is_safe and large.is_safe):
        raise ValueError("a comb's sums may reach the order")
    return (
        f"#if defined(HASHIGO_HAS_IBE) && defined(HASHIGO_PROFILE_SMALL)\n{_g2_comb(g2, small)}"
        f"#elif defined(HASHIGO_HAS_IBE)\n{_g2_comb(g2, large)}#endif\n"
    )


def _g2_generator_over_h(g2: Point) -> str:
    """For BLS verification. RFC 9380's hash to G1 clears the cofactor with h = z + 1."""
    entry = c.c_elements("g2_generator_over_h", multiply(pow(Z + 1, -1, ORDER), g2))
    return f"#ifdef HASHIGO_HAS_BLS\n{entry}#endif\n"


def maps_header() -> str:
    g1_map = _map("g1_map", G1_SUITE, _g1_kernel(), 11, CURVE_B)
    return c.c_header([*g1_map, *_map("g2_map", G2_SUITE, [_element(-6, 6)], -3, TWIST_B)])


def header() -> str:
    g1 = _generator(_element(4), CURVE_B, COFACTOR)
    g2 = _generator(_element(2, 0), TWIST_B, TWIST_COFACTOR)
    cube_root = multiply(ORDER - Z * Z, g1)[0] / g1[0]
    factors = _real_factors()
    return c.c_header(
        [
            "#ifdef HASHIGO_PROFILE_SMALL",
            c.c_array("reduction", fp381_small.reduction_table(P)) + "#else",
            c.c_array("reduction", fp381.reduction_table(P)) + "#endif\n",
            *c.c_prime(P, "reduction"),
            *c.c_order(ORDER),
            c.c_elements("fp2_one", [XI.integer(1)]),
            c.c_elements("twist_b", [TWIST_B]),
            c.c_elements("g1_generator", g1),
            c.c_elements("g2_generator", g2),
            _g2_combs(g2),
            _g2_generator_over_h(g2),
            c.c_elements("real_factors", factors),
            c.c_number("z_words", Z),
            "#ifndef HASHIGO_PROFILE_SMALL\n",
            *c.c_lattice("g1_lattice", Lattice(ORDER, -Z * Z, (1, 1), (Z * Z, 1))),
            *c.c_lattice("frobenius_lattice", Lattice(ORDER, P, (1, 0, -1, 0), (Z, 1, 0, 0))),
            "#endif\n",
            c.c_struct(
                "bls12",
                "family",
                z=c.c_integer("z", Z),
                cube_root=f"real_factors + {factors.index(cube_root) * fp381.N}",
                real_factors="real_factors",
            ),
        ]
    )
