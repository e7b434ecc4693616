# SPDX-License-Identifier: Apache-2.0
"""The parts of a C header of constants, with field elements in Montgomery form."""

from collections.abc import Iterable

from hashigo.gen.algebra import Element, two_adicity
from hashigo.gen.lattice import Lattice


def words_in(n: int) -> int:
    return -(-n.bit_length() // 32)


def digits(n: int, count: int, bits: int = 32) -> list[int]:
    return [n >> bits * i & (1 << bits) - 1 for i in range(count)]


def c_array(name: str, values: list[int], kind: str = "uint32_t") -> str:
    width, per_line = (10, 7) if max(map(abs, values)) >> 16 or kind == "uint32_t" else (6, 11)
    rows = (values[i : i + per_line] for i in range(0, len(values), per_line))
    body = "".join("\t" + " ".join(f"{v:#0{width}x}," for v in row) + "\n" for row in rows)
    return f"static const {kind} {name}[] = {{\n{body}}};\n"


def c_number(name: str, n: int) -> str:
    return c_array(name, digits(n, words_in(n)))


def c_integer(name: str, n: int) -> str:
    """The struct integer of the array `name`_words."""
    return f"{{{name}_words, {words_in(n)}}}"


def c_elements(name: str, elements: Iterable[Element]) -> str:
    values = []
    for element in elements:
        n = words_in(element.p)
        for coefficient in element.coefficients:
            values += digits((coefficient << 32 * n) % element.p, n)
    return c_array(name, values)


def c_braces(values: Iterable[str]) -> str:
    return "{" + ", ".join(values) + "}"


def c_struct(kind: str, name: str, **members: object) -> str:
    body = "".join(f"\t.{member} = {value},\n" for member, value in members.items())
    return f"static const struct {kind} {name} = {{\n{body}}};\n"


def signed_limbs(p: int, limb_bits: int) -> list[int]:
    """Limbs on both sides of zero, which turn a run of ones into zeros."""
    count = -(-p.bit_length() // limb_bits)
    centre = 1 << limb_bits - 1
    offset = sum(centre << limb_bits * i for i in range(count - 1))
    limbs = [limb - centre for limb in digits(p + offset, count - 1, limb_bits)]
    return [*limbs, p + offset >> limb_bits * (count - 1)]


def division_steps(p: int) -> int:
    """The bound that Wuille and O'Connor proved for steps from delta = 1/2."""
    return (45907 * p.bit_length() + 30179) // 19929


def minus_inverse(p: int) -> int:
    return -pow(p, -1, 1 << 32) % (1 << 32)


def _for_inversion(name: str, p: int, r_bits: int, limb_bits: int) -> str:
    limbs = signed_limbs(p, limb_bits)
    scale = pow(2, 3 * r_bits - limb_bits * (len(limbs) - 1), p)
    return c_array(f"{name}_limbs", limbs, "limb_t") + c_array(
        f"{name}_inverse_scale", digits(scale, words_in(p))
    )


def c_modulus(name: str, array: str, p: int, r_bits: int, **more: object) -> list[str]:
    """A struct prime with what inversion needs, for products that divide by 2^r_bits."""
    bits = p.bit_length()
    narrow, wide = (_for_inversion(name, p, r_bits, limb_bits) for limb_bits in (14, 28))
    return [
        f"#if LIMB_BITS == 14\n{narrow}#else\n{wide}#endif\n",
        c_struct(
            "prime",
            name,
            modulus=array,
            limbs=f"{name}_limbs",
            inverse_scale=f"{name}_inverse_scale",
            minus_inverse=f"{minus_inverse(p):#010x}",
            bits=bits,
            limb_count=f"({bits} + LIMB_BITS - 1) / LIMB_BITS",
            runs=-(-division_steps(p) // 14),
            **more,
        ),
    ]


def _field_members(p: int, reduction: str) -> dict[str, object]:
    """What products and square roots read of a struct prime."""
    twos = two_adicity(p - 1)
    return {
        "reduction": reduction,
        "r_squared": "r_squared",
        "root_of_unity": "root_of_unity" if twos > 1 else "NULL",
        "two_adicity": twos,
    }


def c_prime(p: int, reduction: str = "NULL") -> list[str]:
    one, r_bits = Element(p, (1,)), 32 * words_in(p)
    return [
        c_number("modulus", p),
        c_elements("one", [one]),
        c_elements("r_squared", [one.integer(1 << r_bits)]),
        *([c_elements("root_of_unity", [one.root_of_unity()])] if p % 4 == 1 else []),
        *c_modulus("prime", "modulus", p, r_bits, **_field_members(p, reduction)),
    ]


def c_verifier_prime(p: int, reduction: str) -> str:
    """The prime again, without the constants of the inversion in a fixed time."""
    sizes = {"minus_inverse": f"{minus_inverse(p):#010x}", "bits": p.bit_length()}
    members = {"modulus": "modulus", **sizes, **_field_members(p, reduction)}
    return f"#ifdef HASHIGO_HAS_ECDSA_VERIFY\n{c_struct('prime', 'prime_var', **members)}#endif\n"


def c_order(n: int) -> list[str]:
    bits = n.bit_length()
    sizes = {"words": words_in(n), "bits": bits, "bytes": -(-bits // 8)}
    return [c_number("order_words", n), c_struct("order", "order", word="order_words", **sizes)]


def c_header(parts: list[str]) -> str:
    return "\n".join(["/* clang-format off */\n", *parts])


def c_lattice(name: str, lattice: Lattice) -> list[str]:
    n, bits = words_in(lattice.n), lattice.largest_part.bit_length()
    words = -(-(bits + 4) // 32)  # the top window may reach beyond the parts
    if any(share * 2**32 >= 1 for share, _ in lattice.rows):
        raise ValueError("a share does not fit the order's words")
    arrays = {
        "basis": [word for _, row in lattice.rows for c in row for word in digits(-c, words)],
        "rounding": [
            word for share, _ in lattice.rows for word in digits(int(share * 2 ** (32 * n + 32)), n)
        ],
        "start": [word for c in lattice.offset for word in digits(-c, words)],
        "shift": digits(lattice.value([1 - 2 * c for c in lattice.offset]), n),
    }
    sizes = {
        "dimension": lattice.dimension,
        "words": words,
        "bits": bits,
        "safe_from": lattice.safe_from,
    }
    return [
        *(c_array(f"{name}_{part}", values) for part, values in arrays.items()),
        c_struct("lattice", name, **{part: f"{name}_{part}" for part in arrays}, **sizes),
    ]
