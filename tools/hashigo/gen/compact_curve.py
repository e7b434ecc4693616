# SPDX-License-Identifier: Apache-2.0
"""A curve in the small profile: its product, and the constants of src/sets/compact_set.h."""

from collections.abc import Iterable, Sequence
from functools import partial

from hashigo.cores import ARMV6M, Core
from hashigo.curves import Curve
from hashigo.gen import compact_p256, compact_product, modular, sparse_reduction
from hashigo.gen.algebra import Element, multiply, two_adicity
from hashigo.gen.assemble import Routine, TextRoutine
from hashigo.gen.assembly_file import SMALL, AssemblyFile
from hashigo.gen.code import Code, Value
from hashigo.gen.constants import c_array, c_header, digits, minus_inverse
from hashigo.gen.contract import Field
from hashigo.gen.curve_field import is_fused
from hashigo.gen.limbs import LimbMultiplier
from hashigo.gen.products import HalfwordMultiplier, LongMultiplier
from hashigo.gen.sparse_reduction import P256, is_sparse
from hashigo.gen.thumb1 import p256_small


def assembly_files(curve: Curve, core: Core) -> list[AssemblyFile]:
    path = f"arch/{core.isa.name}/{curve.name}_mul_small.S"
    routines = _routines(curve, core)
    return [AssemblyFile(path, core, routines, SMALL)] if routines else []


def _routines(curve: Curve, core: Core) -> Sequence[Routine | TextRoutine]:
    """ARMv7E-M's default products are already as small, and so are ARMv6-M's but for P-256's."""
    n = curve.field_words
    if core.isa is ARMV6M:
        return p256_small.routines(curve.name) if curve.p == P256 else []
    if "umaal" in core.isa.extras or not is_fused(curve) or not compact_product.can_split(n):
        return []
    may_multiply = core.takes_fixed_time("mul")

    def reduce(code: Code, t: list[Value]) -> list[Value]:
        return sparse_reduction.reduce(code, curve.p, t, may_multiply)

    fixed_time = HalfwordMultiplier() if may_multiply else LimbMultiplier()
    multipliers = {"": fixed_time, "_var": LongMultiplier()}
    contract = modular.montgomery_product("ab", curve.p)
    finish, own = compact_product.lowered_finish(n, reduce, core), []
    if curve.p == P256:
        finish = partial(compact_p256.finish, curve.name)
        own.append(compact_p256.difference(curve.name))
    return [*own, *compact_product.routines(curve.name, n, contract, finish, multipliers)]


def padding(order: int) -> int:
    """An odd c for which the numbers from c n to c n + n / 2 are equally long."""
    lengths = {c: {(c * order + more).bit_length() for more in (0, order // 2)} for c in (1, 3)}
    return next(c for c, found in lengths.items() if len(found) == 1)


def _reads_field(curve: Curve, files: Iterable[AssemblyFile]) -> bool:
    """Whether the product or the difference of any back end needs the field's descriptor."""
    bare = {f"hashigo_{curve.name}_{op}_bare" for op in ("mul", "sub")}
    routines = (routine for file in files for routine in file.routines)
    named = (each for each in routines if {each.name, f"{each.name}_bare"} & bare)
    contracts = (
        contract for each in named for name, contract in each.entries.items() if name in bare
    )
    return any(isinstance(each, Field) for contract in contracts for each in contract.parameters)


def source(curve: Curve, files: Iterable[AssemblyFile]) -> str:
    p, n, (x, y) = curve.p, curve.order, curve.generator
    words, twos = max(curve.field_words, curve.scalar_words), two_adicity(p - 1)
    r = 1 << 32 * words
    roots = Element(p, (1,)).root_of_unity().coefficients if twos > 1 else ()
    numbers = [p, n, *(each * r % p for each in (r, curve.a, curve.b, x, y, *roots))]
    doubling = "_for_a_minus_3" if (curve.a + 3) % p == 0 else ""
    defines = {
        "WORDS": words,
        "FIELD_WORDS": curve.field_words,
        "BYTES": curve.field_bytes,
        "ORDER_BITS": n.bit_length(),
        "TWO_ADICITY": twos,
        "MINUS_INVERSE": f"{minus_inverse(p):#010x}",
        "REDUCTION": "NULL" if is_sparse(p) else "modulus_inverse",
        "ASSEMBLY_READS_FIELD": int(_reads_field(curve, files)),
        "PADDING": padding(n),
        "PADDED_TOP": (padding(n) * n).bit_length() - 1,
        "FIND_Z": f"hashigo_machine_find_z{'' if curve.a % p else '_for_a_0'}",
        "DOUBLING": f"hashigo_machine_doubling{doubling}",
    }
    thrice = multiply(3, (Element(p, (x,)), Element(p, (y,))), Element(p, (curve.a,)))
    three_g = [word for each in thrice for word in digits(each.coefficients[0] * r % p, words)]
    inverse = [] if is_sparse(p) else [c_array("modulus_inverse", digits(pow(p, -1, r), words))]
    return c_header(
        [
            f"#define USES_NO_GROUP_LAW\n\n#include <hashigo/{curve.name}.h>\n",
            f"#define SET(part) hashigo_{curve.name}##part\n",
            "".join(f"#define {name} {value}\n" for name, value in defines.items()),
            "/* In the order of enum element, from MODULUS on. */\n"
            + c_array("constants", [word for each in numbers for word in digits(each, words)]),
            f"#ifdef HASHIGO_HAS_ECDSA_VERIFY\n{c_array('three_g', three_g)}#endif\n",
            *inverse,
            '#include "sets/compact_set.h"\n',
        ]
    )
