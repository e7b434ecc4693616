# SPDX-License-Identifier: Apache-2.0
"""The 381-bit field for the small profile on Cortex-M3: its sums and its reduction as loops.

The product keeps its blocks, since a loop would cost far more time there than it saves flash.
"""

from dataclasses import replace

from hashigo.gen import fp381, karatsuba
from hashigo.gen.assemble import Routine, TextRoutine, framed
from hashigo.gen.bls12_reduction import BITS, DIGITS, MULTIPLES, OFFSET, K
from hashigo.gen.constants import digits
from hashigo.gen.contract import Field
from hashigo.gen.fp381 import H, N
from hashigo.gen.parameters import BLS12_381_P
from hashigo.gen.products import HalfwordMultiplier

_FIRST, _SECOND = ("r0", "r4", "r5", "r6"), ("r7", "r8", "r9", "lr")
_MASK = "r10"


def reduction_table(p: int) -> list[int]:
    """The usual table, and then the constant that ends the looped reduction."""
    return fp381.reduction_table(p) + digits(OFFSET, N)


def _pass(words: int, start: str, op: str, masking: str = "") -> list[str]:
    """[r1] = [r2] op [r3], where the second operand may be masked first. `start` sets the carry."""
    lines = [f"mov r12, #{words // len(_FIRST)}", start, "1:"]
    lines += [f"ldm r2!, {{{', '.join(_FIRST)}}}", f"ldm r3!, {{{', '.join(_SECOND)}}}"]
    for x, y in zip(_FIRST, _SECOND, strict=True):
        lines += [f"{masking} {y}, {y}, {_MASK}"] * bool(masking) + [f"{op} {x}, {x}, {y}"]
    return [*lines, f"stm r1!, {{{', '.join(_FIRST)}}}", "sub r12, #1", "teq r12, #0", "bne 1b"]


def _plain(words: int, subtract: bool = False) -> list[str]:
    start, op = ("subs r0, r12, r12", "sbcs") if subtract else ("adds r0, r12, #0", "adcs")
    return ["push {r4, r5, r6, r7, r8, r9, lr}", *_pass(words, start, op)]


def _by_sign(sign: str, start: str, masking: str) -> list[str]:
    """Adds p under a mask, which the instruction `sign` takes from the operand's top word."""
    lines = ["push {r4, r5, r6, r7, r8, r9, r10, lr}", "ldr r3, [r0, #0]", "ldr r3, [r3, #0]"]
    lines += [f"ldr r0, [r2, #{4 * N - 4}]", f"{sign} {_MASK}, r0, asr #31"]
    return [*lines, *_pass(N, start, "adcs", masking)]


def _sums() -> dict[str, list[str]]:
    plain_end, masked_end = (f"r4, r5, r6, r7, r8, r9{more}" for more in ("", ", r10"))
    back = f"pop {{{plain_end}, pc}}"

    def then(first: list[str], second: str) -> list[str]:
        """Goes on with the routine `second` on the result, in place."""
        return ["push {r0, r1}", *first, "pop {r0, r1}", "mov r2, r1", f"b hashigo_fp381_{second}"]

    towards_zero = _by_sign("mvn", f"adds r0, {_MASK}, {_MASK}", "eor")
    return {
        "add_loose": [*_plain(N), back],
        "wide_add": [*_plain(2 * N), back],
        "wide_sub": [*_plain(2 * N, subtract=True), back],
        "lift": [*_by_sign("mov", "adds r0, r12, #0", "and"), f"pop {{{masked_end}, pc}}"],
        "reduce_signed": then([*towards_zero, f"pop {{{masked_end}, lr}}"], "lift"),
        "add": then([*_plain(N), f"pop {{{plain_end}, lr}}"], "reduce_signed"),
        "sub": then([*_plain(N, subtract=True), f"pop {{{plain_end}, lr}}"], "lift"),
    }


# The reduction's frame, in bytes: the first pass's last sum, zeros before m, the operand's digits,
# ones before the complement of m, and that complement. m overwrites the operand's digits as it
# goes, with zeros above its own, and the result overwrites m.
_OPERAND = 24
_TO_COMPLEMENT = 4 * DIGITS + 8
_FRAME = _OPERAND + _TO_COMPLEMENT + 4 * DIGITS

# For each later pass: what it has pending for the next digit, and its product for the one after.
_STATES = [("r4", "r8"), ("r5", "r9"), ("r6", "r10"), ("r7", "r11"), ("r12", "lr")]


def _digit_of_each_pass() -> list[str]:
    """r0 points at this place of the operand, and r3 is k. It leaves the last pass's sum in r2."""
    lines = ["ldrh r1, [r0, #-16]", "ldr r2, [sp, #0]", "muls r1, r3, r1"]
    lines += [f"add r2, r1, r2, lsr #{BITS}", "ldrh r1, [r0, #-12]", "add r2, r1"]
    lines += ["ldrh r1, [r0, #-10]", "add r2, r2, r1, lsl #1", "str r2, [sp, #0]"]
    for behind, (pending, product) in zip(range(4, -1, -1), _STATES, strict=True):
        multiple = MULTIPLES[-1 - behind]
        lines += ["uxth r1, r2", f"add r2, r1, {pending}"]
        if multiple:  # The last pass adds the operand here.
            lines.append(f"ldrh {pending}, [r0, #{_TO_COMPLEMENT * (multiple < 0) - 2 * behind}]")
            lines.append(f"add r2, r2, {pending}" + ", lsl #1" * (multiple == -2))
        lines += [f"add {pending}, {product}, r2, lsr #{BITS}", f"mul {product}, r1, r3"]
    return lines


def _divide() -> list[str]:
    """bls12_reduction.py explains the method. Here its constant comes in three parts.

    The ones before the complement give the last pass z - 1 but for k X^2, which is that pass's
    first product. The offset is added at the end.
    """
    twelve = "{r0, r1, r4, r5, r6, r7, r8, r9, r10, r11, r12, lr}"
    lines = ["push {r0, r1, r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}"]
    lines += [f"sub sp, #{_TO_COMPLEMENT}"]
    lines += [line for half in ("r3", "r2") for line in (f"ldm {half}, {twelve}", f"push {twelve}")]
    lines += ["movs r0, #0", *(f"mov r{i}, r0" for i in (1, *range(4, 13)))]
    lines += ["push {r0, r1, r4, r5, r6, r7}", "subs r2, r0, #1"]
    lines += [f"str r2, [sp, #{_OPERAND + _TO_COMPLEMENT - before}]" for before in (4, 8)]
    lines += [f"movw r3, #{K:#x}", f"movs {_STATES[1][0]}, #2", f"lsl lr, r3, #{BITS}"]
    lines += [f"add r0, sp, #{_OPERAND}", "1:", *_digit_of_each_pass()]

    def store_quotient(between: list[str]) -> list[str]:
        return [f"strh r2, [r0, #{_TO_COMPLEMENT}]", *between, "strh r2, [r0, #0]", "adds r0, #2"]

    lines += [f"add r1, sp, #{_OPERAND + 2 * DIGITS}", "cmp r0, r1", "bhs 2f"]
    lines += [*store_quotient(["mvns r2, r2"]), "b 1b"]
    lines += ["2:", f"strh r2, [r0, #{-2 * DIGITS}]", "movs r2, #0", *store_quotient([])]
    lines += [f"adds r1, #{2 * DIGITS}", "cmp r0, r1", "bne 1b"]

    arguments = [f"ldr r0, [sp, #{_FRAME}]", f"ldr r1, [sp, #{_FRAME + 4}]"]
    offset_at = 4 * len(fp381.reduction_table(BLS12_381_P))
    lines += [*arguments, f"add r2, sp, #{_OPERAND}", "ldr r3, [r0, #0]", "ldr r3, [r3, #4]"]
    lines += [f"adds r3, #{offset_at}", "bl hashigo_fp381_add_loose"]
    lines += [*arguments, "mov r2, r1", "bl hashigo_fp381_reduce_signed"]
    return [*lines, f"add sp, #{_FRAME + 12}", "pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}"]


def routines() -> list[Routine | TextRoutine]:
    """arch/fp381.c and the portable back end have the rest."""
    contracts = {each.name: each.contract for each in fp381.additive()}
    sums = {f"hashigo_fp381_{name}": lines for name, lines in _sums().items()}
    divide = replace(
        fp381.DIVIDE, parameters=[Field(reduction_table), *fp381.DIVIDE.parameters[1:]]
    )
    return [
        *(framed(name, contracts[name], lines) for name, lines in sums.items()),
        *karatsuba.steps("fp381", H),
        karatsuba.block_product("hashigo_fp381_block_mul", HalfwordMultiplier(), H, N),
        framed("hashigo_fp381_divide", divide, _divide()),
    ]
