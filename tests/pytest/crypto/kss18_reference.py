# SPDX-License-Identifier: Apache-2.0
"""Hashing to G1 of KSS18 II-2, written from RFC 9380 and docs/ibe.md."""

from itertools import count

from known_answers import vector_file
from reference import G1, expand_message

G1_COFACTOR = int(vector_file("kss18-ii2")["params"]["h1"], 16)


def _sqrt(a, parity=0):
    """Atkin's root in G1's field, where p = 5 mod 8. None if there is none."""
    p = G1.p
    v = pow(2 * a, (p - 5) // 8, p)
    root = a * v * (2 * a * v * v - 1) % p
    if (root * root - a) % p:
        return None
    return root if root % 2 == parity else -root % p


def _map_svdw(u):
    p = G1.p

    def g(x):
        return (x**3 + G1.b) % p

    def over(x, y):
        return x * pow(y, p - 2, p) % p

    z = next(
        z
        for z in (sign * n for n in count(1) for sign in (1, -1))
        if _sqrt(over(-3 * z * z, 4 * g(z))) and (_sqrt(g(z)) or _sqrt(g(over(-z, 2))))
    )
    plus, minus = 1 + u * u * g(z), 1 - u * u * g(z)
    offset = over(u * minus * _sqrt(-g(z) * 3 * z * z), plus * minus)
    third = z + over(-4 * g(z), 3 * z * z) * over(plus * plus, plus * minus) ** 2
    x = next(x for x in (over(-z, 2) - offset, over(-z, 2) + offset, third) if _sqrt(g(x)))
    return x % p, _sqrt(g(x), u % 2)


def hash_to_g1(message, tag):
    uniform = expand_message(message, tag, 2 * 109)
    points = (_map_svdw(int.from_bytes(uniform[i : i + 109]) % G1.p) for i in (0, 109))
    return G1.mul(G1_COFACTOR, G1.add(*points))
