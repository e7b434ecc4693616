# SPDX-License-Identifier: Apache-2.0
"""RFC 9380's suite for a curve of prime order, as the RFC's own rules derive it from the curve."""

from itertools import count

from hashigo.curves import Curve
from hashigo.gen.algebra import Element
from hashigo.gen.constants import c_elements

Quadratic = tuple[int, int, int]  # the coefficients of 1, x and x^2


def _has_no_root(p: int, a: int, b: int) -> bool:
    """Whether x^3 + a x + b is irreducible: x^p is then not x modulo it, but x^(p^3) is."""

    def times(u: Quadratic, v: Quadratic) -> Quadratic:
        c = [sum(u[i] * v[k - i] for i in range(3) if 0 <= k - i < 3) for k in range(5)]
        return (c[0] - b * c[3]) % p, (c[1] - a * c[3] - b * c[4]) % p, (c[2] - a * c[4]) % p

    def power_of_x(exponent: int) -> Quadratic:
        r = 1, 0, 0
        for bit in f"{exponent:b}":
            r = times(times(r, r), (0, 1, 0)) if bit == "1" else times(r, r)
        return r

    return power_of_x(p) != (0, 1, 0) == power_of_x(p**3)


def find_z(curve: Curve) -> int:
    """The map's constant, by appendix H.2 of the RFC."""
    p, a, b = curve.p, curve.a, curve.b

    def is_square(n: int) -> bool:
        return Element(p, (n % p,)).is_square()

    def suits(z: int) -> bool:
        x = b * pow(z * a, -1, p)
        return (
            z != -1
            and not is_square(z)
            and is_square(x**3 + a * x + b)
            and _has_no_root(p, a, b - z)
        )

    return next(z for n in count(1) for z in (n, -n) if suits(z))


def constants(curve: Curve) -> list[str]:
    """For the hasher in src/sets/curve_set.h."""
    if (digest_bits := curve.hasher_digest_bits) is None:
        return []
    z = Element(curve.p, (find_z(curve) % curve.p,))
    has_root = curve.p % 4 == 3
    return [
        "#ifdef HASHIGO_HAS_HASH_TO_CURVE\n"
        f"#define HASHER_HASH hashigo_sha{digest_bits}\n"
        f"#define HASHER_SECURITY_BITS {digest_bits // 2}\n"
        f"#define MAP_Z_ROOT {'map_z_root' if has_root else 'NULL'}\n"
        + c_elements("map_a", [z.integer(curve.a)])
        + c_elements("map_z", [z])
        + (c_elements("map_z_root", [(-z).sqrt()]) if has_root else "")
        + "#endif\n"
    ]
