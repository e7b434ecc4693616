# SPDX-License-Identifier: Apache-2.0
"""Plain big-integer models, written from the standards, to check the library by."""

import hashlib
import random
from dataclasses import dataclass

from known_answers import vector_file


def carry_heavy(rng: random.Random, words: int) -> int:
    """A number whose words and halves sit at the edges where carries start and stop."""
    edges = (0, 1, 0xFFFF, 0x10000, 0xFFFF0000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE)
    palette = [0xFFFFFFFF, *rng.sample(edges, rng.randrange(1, 4)), rng.getrandbits(32)]
    palette = palette[: rng.randrange(2, len(palette) + 1)]
    return sum(rng.choice(palette) << 32 * i for i in range(words))


@dataclass(frozen=True)
class Curve:
    """Points are pairs, and None at infinity."""

    p: int
    a: int
    b: int
    n: int
    encoded_generator: bytes

    @property
    def size(self):
        return (self.p.bit_length() + 7) // 8

    @property
    def generator(self):
        return self.decode(self.encoded_generator)

    def element(self, x):
        return x.to_bytes(self.size, "big")

    def scalar(self, k):
        return k.to_bytes((self.n.bit_length() + 7) // 8, "big")

    def encode(self, point):
        return b"\4" + b"".join(map(self.element, point)) if point else b"\0"

    def decode(self, data):
        return int.from_bytes(data[1 : 1 + self.size]), int.from_bytes(data[1 + self.size :])

    def add(self, first, second):
        if not first or not second:
            return first or second
        (x1, y1), (x2, y2) = first, second
        if x1 == x2 and (y1 + y2) % self.p == 0:
            return None
        rise, run = (3 * x1 * x1 + self.a, 2 * y1) if x1 == x2 else (y2 - y1, x2 - x1)
        slope = rise * pow(run, -1, self.p)
        x = (slope * slope - x1 - x2) % self.p
        return x, (slope * (x1 - x) - y1) % self.p

    def mul(self, k, point):
        result = None
        for bit in bin(k)[2:]:
            result = self.add(self.add(result, result), point if bit == "1" else None)
        return result


def _curve(suite, order, generator):
    params = vector_file(suite)["params"]
    numbers = (int(params.get(name, "0"), 16) for name in ("p", "a", "b", order))
    return Curve(*numbers, bytes.fromhex(params[generator]))


P224 = _curve("p224", "n", "g")

# Of KSS18 II-2.
G1 = _curve("kss18-ii2", "r", "g1")
G2_GENERATOR = bytes.fromhex(vector_file("kss18-ii2")["params"]["g2"])


def expand_message(message, tag, length):
    def digest(data):
        return hashlib.sha256(data + tag + bytes([len(tag)])).digest()

    seed = digest(bytes(64) + message + length.to_bytes(2, "big") + b"\0")
    blocks = [bytes(32)]
    while 32 * (len(blocks) - 1) < length:
        blocks.append(digest(xor(seed, blocks[-1]) + bytes([len(blocks)])))
    return b"".join(blocks[1:])[:length]


def xor(a, b):
    return bytes(x ^ y for x, y in zip(a, b, strict=True))


def flipped(data, position, bit=1):
    changed = bytearray(data)
    changed[position] ^= bit
    return bytes(changed)


def scalar_of_timed_sum(k, order):
    """In the benchmark of four multiples, each term squares the scalar and doubles the element."""
    return sum(2**i * pow(k, 2**i, order) for i in range(4)) % order
