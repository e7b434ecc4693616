# SPDX-License-Identifier: Apache-2.0
"""Multiword products from SMULxy and SMLAxy, the multiplies of fixed time on XScale.

They are signed, so operands are cut into limbs of 14 bits, two to a register. Sixteen products fit
a word, which lets a column be summed without carries.
"""

from dataclasses import dataclass

from hashigo.gen.code import WORD_MAX, Code, Half, Op, Operand, Shifted, Value
from hashigo.gen.products import Multiplier

BITS = 14
LIMB_MAX = 2**BITS - 1


@dataclass(frozen=True)
class _Limb:
    half: Half
    most: int = LIMB_MAX


class _Column:
    def __init__(self, code: Code) -> None:
        self._code = code
        self._sum: Value | None = None
        self._most = 0
        self._carries: list[tuple[Operand, int]] = []  # to the next column, with their bounds

    def _make_room(self, for_most: int) -> None:
        if self._sum is not None and self._most + for_most > WORD_MAX:
            high = self._code.emit(Op.MOVE, Shifted(self._sum, "lsr", BITS))
            self._carries.append((high, self._most >> BITS))
            self._sum = self._code.emit(Op.SUB, self._sum, Shifted(high, "lsl", BITS))
            self._most = LIMB_MAX
        self._most += for_most

    def multiply(self, x: _Limb, y: _Limb) -> None:
        self._make_room(x.most * y.most)
        so_far = [self._sum] if self._sum else []
        self._sum = self._code.emit(Op.MUL, x.half, y.half, *so_far)

    def add(self, operand: Operand, most: int) -> None:
        self._make_room(most)
        if self._sum is None:
            self._sum = self._code.emit(Op.MOVE, operand)
        else:
            self._sum = self._code.emit(Op.ADD, self._sum, operand)

    def close(self, below: "_Column | None") -> Value:
        """Takes the carries from below. The low 14 bits of the result are the product's limb."""
        for carry in below._carries if below else []:
            self.add(*carry)
        assert self._sum is not None
        self._carries.append((Shifted(self._sum, "lsr", BITS), self._most >> BITS))
        return self._sum


def _split(code: Code, pointer: Value, n: int, mask: Value) -> list[_Limb]:
    words = code.load_words(pointer, n)
    limbs = []
    for position in range(0, 32 * n, 2 * BITS):
        index, shift = divmod(position, 32)
        bits = words[index]
        if shift:
            bits = code.emit(Op.MOVE, Shifted(bits, "lsr", shift))
        if shift + 2 * BITS > 32 and index + 1 < n:
            bits = code.emit(Op.OR, bits, Shifted(words[index + 1], "lsl", 32 - shift))
        high = code.emit(Op.AND, mask, Shifted(bits, "lsr", BITS))
        pair = code.emit(Op.OR, code.emit(Op.AND, bits, mask), Shifted(high, "lsl", 16))
        limbs += [_Limb(Half(pair, high)) for high in (False, True)]
    return limbs


def _join(code: Code, words: list[Value], size: int, column: Value, position: int) -> None:
    """Puts a column's limb at that bit of the words."""
    index, shift = divmod(position, 32)
    spare = 32 - BITS
    at_top = code.emit(Op.MOVE, Shifted(column, "lsl", spare), lazy=True)
    if shift == 0:
        words.append(code.emit(Op.MOVE, Shifted(at_top, "lsr", spare)))
    elif shift < spare:
        words[index] = code.emit(Op.OR, words[index], Shifted(at_top, "lsr", spare - shift))
    else:
        words[index] = code.emit(Op.OR, words[index], Shifted(column, "lsl", shift))
        if shift > spare and index + 1 < size:
            words.append(code.emit(Op.MOVE, Shifted(at_top, "lsr", spare + 32 - shift)))


def _scan(
    code: Code, products: dict[tuple[int, int], tuple[_Limb, _Limb]], size: int
) -> list[Value]:
    """Sums the products by columns, four from each two registers."""
    columns = [_Column(code) for _ in range(-(-32 * size // BITS))]
    words: list[Value] = []
    for k in range(0, len(columns), 2):
        code.section = f"columns {k} and {k + 1}"
        # Turning round at each end finds the last operands still in their registers.
        for i in range(0, k + 1, 2)[:: 1 if k % 4 else -1]:
            # In this order no product waits for the one before.
            for x, y in ((i, k - i), (i, k - i + 1), (i + 1, k - i + 1), (i + 1, k - i)):
                if (x, y) in products and x + y < len(columns):
                    columns[x + y].multiply(*products[x, y])
        for c in range(k, min(k + 2, len(columns))):
            _join(code, words, size, columns[c].close(columns[c - 1] if c else None), c * BITS)
    return words


def _limb_mask(code: Code) -> Value:
    code.section = "cut into limbs"
    return code.emit(Op.OR, code.emit(Op.MOVE, LIMB_MAX & ~0xFF), 0xFF)


class LimbMultiplier(Multiplier):
    widths = (0,)  # it has no strips

    def product(self, code: Code, a: Value, b: Value, n: int, size: int, width: int) -> list[Value]:
        mask = _limb_mask(code)
        xs, ys = _split(code, a, n, mask), _split(code, b, n, mask)
        products = {(i, j): (x, y) for i, x in enumerate(xs) for j, y in enumerate(ys)}
        return _scan(code, products, size)

    def square(self, code: Code, a: Value, n: int, width: int) -> list[Value]:
        xs = _split(code, a, n, _limb_mask(code))
        twice = [code.emit(Op.ADD, x.half.value, x.half.value, lazy=True) for x in xs[::2]]
        ys = [_Limb(Half(pair, high), 2 * LIMB_MAX) for pair in twice for high in (False, True)]
        products = {(i, j): (x, y) for i, x in enumerate(xs) for j, y in enumerate(ys) if i < j}
        return _scan(code, products | {(i, i): (x, x) for i, x in enumerate(xs)}, 2 * n)
