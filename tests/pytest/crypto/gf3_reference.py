# SPDX-License-Identifier: Apache-2.0
"""GF(3^97) and its curve on lists of coefficients, written from docs/etat97.md."""

from itertools import count

from reference import expand_message

M = 97
ORDER = (3**97 + 3**49 + 1) // 7


def reduce(c):
    c = [*c, *[0] * M]
    for i in range(len(c) - 1, M - 1, -1):
        c[i - M] += c[i]
        c[i - M + 12] -= c[i]
    return [trit % 3 for trit in c[:M]]


def add(a, b, sign=1):
    return [(x + sign * y) % 3 for x, y in zip(a, b, strict=True)]


def mul(a, b):
    """As integers with a coefficient in every 16 bits."""
    x, y = (sum(trit << 16 * i for i, trit in enumerate(each)) for each in (a, b))
    product = x * y
    return reduce([product >> 16 * i & 0xFFFF for i in range(2 * M)])


def power(a, exponent):
    r = reduce([1])
    for bit in f"{exponent:b}":
        r = mul(mul(r, r), a) if bit == "1" else mul(r, r)
    return r


def encode(a):
    return bytes(sum(t * 3**i for i, t in enumerate(a[j : j + 5])) for j in range(95, -1, -5))


def sample(rng, length=M):
    """Random, constant, sparse, or short."""
    palette = rng.choice([(0, 1, 2), (0, 1, 2), (1,), (2,), (1, 2), (0,) * 30 + (1, 2)])
    used = rng.choice([length, length, rng.randrange(length)])
    return [rng.choice(palette) if i < used else 0 for i in range(length)]


def _add_points(p, q):
    """For a finite sum."""
    (x1, y1), (x2, y2) = p, q
    rise, run = (reduce([1]), y1) if p == q else (add(y2, y1, -1), add(x2, x1, -1))
    slope = mul(rise, power(run, 3**M - 2))
    x3 = add(mul(slope, slope), add(x1, x2), -1)
    return x3, add(mul(slope, add(x1, x3, -1)), y1, -1)


def hash_to_g1(message, tag):
    """The point's encoding, and how many tries it took."""
    seed = expand_message(message, tag, 32)
    for counter in count():
        number = int.from_bytes(expand_message(seed + bytes([counter]), tag, 36))
        x = [number // 3**i % 3 for i in range(M)]
        y_squared = add(add(power(x, 3), x, -1), reduce([1]))
        y = power(y_squared, (3**M + 1) // 4)
        if mul(y, y) == y_squared:
            total = point = x, add(y, y) if number // 3**M % 2 else y
            for _ in range(2):
                total = _add_points(_add_points(total, total), point)
            return b"\4" + b"".join(map(encode, total)), counter + 1
