# SPDX-License-Identifier: Apache-2.0
"""The header and the source file of each curve, and the lists of curves for Kconfig and CMake."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hashigo import key_der
from hashigo.cores import ARMV6M, BACK_END_CORES
from hashigo.curves import Curve
from hashigo.gen import compact_curve, curve_constants, curve_field, curve_hash
from hashigo.gen.assembly_file import AssemblyFile, with_overrides
from hashigo.gen.constants import c_header
from hashigo.gen.notice import is_generated
from hashigo.gen.parameters import KSS18
from hashigo.gen.thumb1 import files as thumb1
from hashigo.project import LIBRARY

HEADER = """\
/**
 * @file
 * @brief {title}: {security}-bit security. Needs CONFIG_{symbol}.
 */

/* clang-format off */

#ifndef {symbol}_H_
#define {symbol}_H_

#include <hashigo/comb.h>
#include <hashigo/curve.h>
#include <hashigo/ecdsa.h>
#include <hashigo/field.h>
#include <hashigo/hash_to_curve.h>
#include <hashigo/key_formats.h>

#ifdef __cplusplus
extern "C" {{
#endif

{sizes}
/** The field of the coordinates. */
extern const struct hashigo_field hashigo_{name}_field;

/** The curve, for ecdh.h, group.h and ladder.h. */
extern const struct hashigo_group hashigo_{name};

/** Multiples of the generator, in {comb_kib:.2g} KiB of flash. */
extern const struct hashigo_comb hashigo_{name}_comb;

/** Needs CONFIG_HASHIGO_ECDSA. */
extern const struct hashigo_ecdsa_signer hashigo_{name}_signer;

/** Needs CONFIG_HASHIGO_ECDSA_VERIFY. */
extern const struct hashigo_ecdsa_verifier hashigo_{name}_verifier;

/** Needs CONFIG_HASHIGO_KEY_FORMATS. */
extern const struct hashigo_key_type hashigo_{name}_key_type;
{hasher}
#ifdef __cplusplus
}}
#endif

#endif /* {symbol}_H_ */
"""

HASHER = """
/** RFC 9380's _XMD:SHA-{bits}_SSWU_RO_ suite, with Z = {z}. Needs CONFIG_HASHIGO_SHA2. */
extern const struct hashigo_curve_hasher hashigo_{name}_hasher;
"""

KCONFIG = """\
config {symbol}
\tbool "{title}"
\thelp
\t  The elliptic curve {title}, with {security}-bit security, for ECDH
\t  and ECDSA. Its header is <hashigo/{name}.h>.
"""

CMAKE = """\
# Each curve NAME has the option HASHIGO_NAME, the source src/sets/NAME.c, and the assembly
# NAME_add.S, NAME_mul.S and NAME_mul_fast.S in each back end that has them.
set(hashigo_curves
{names})
"""

TWIN_LIST = """\
/* SETS_WITH_TWINS(X) applies X to each parameter set that may have a twin. */

#ifndef HASHIGO_CURVE_TWIN_LIST_H_
#define HASHIGO_CURVE_TWIN_LIST_H_

/* clang-format off */

#define SETS_WITH_TWINS(X){uses}

#endif /* HASHIGO_CURVE_TWIN_LIST_H_ */
"""


def assembly_files(curve: Curve) -> list[AssemblyFile]:
    files = []
    for core in BACK_END_CORES:
        files_of = thumb1.curve_field if core.isa is ARMV6M else curve_field.assembly_files
        files += [*files_of(curve, core), *compact_curve.assembly_files(curve, core)]
    return with_overrides(files)


def writers(curve: Curve) -> Iterator[tuple[str, Callable[[], str]]]:
    """Every file that belongs to this curve alone."""
    yield f"include/hashigo/{curve.name}.h", partial(_header, curve)
    yield f"src/sets/{curve.name}.c", partial(_source, curve)
    files = assembly_files(curve)
    yield f"src/sets/{curve.name}_small.c", partial(compact_curve.source, curve, files)
    for file in files:
        yield file.path, file.text


def paths_of(name: str) -> list[str]:
    """Every path that those files can have, for a curve whose description may be gone."""
    folders = [f"arch/{core.isa.name}" for core in BACK_END_CORES]
    parts = ("add", "mul", "mul_fast", "mul_small")
    assembly = [f"{folder}/{name}_{part}.S" for folder in folders for part in parts]
    return [
        f"include/hashigo/{name}.h",
        f"src/sets/{name}.c",
        f"src/sets/{name}_small.c",
        *assembly,
    ]


def generated_curves() -> list[str]:
    """The names of the curves that an earlier run has written files for."""
    sources = filter(is_generated, LIBRARY.glob("src/sets/*.c"))
    return sorted(path.stem for path in sources if "sets/curve_set.h" in path.read_text())


def kconfig(curves: Iterable[Curve]) -> str:
    return "\n".join(KCONFIG.format(**_words_for(curve)) for curve in curves)


def cmake_list(curves: Iterable[Curve]) -> str:
    return CMAKE.format(names="".join(f"  {curve.name}\n" for curve in curves))


def twin_list(curves: Iterable[Curve]) -> str:
    names = [*(curve.name for curve in curves), "bls12_381", *(f"kss18_{name}" for name in KSS18)]
    return TWIN_LIST.format(uses="".join(f" \\\n\tX({name})" for name in names))


def public_sizes(curve: Curve) -> dict[str, tuple[int, str]]:
    """The header's macros without their prefix, each with its value and its comment."""
    # DER puts a tag and a length before each integer, and a zero before a leading 1 bit.
    integers = 2 * (2 + curve.order.bit_length() // 8 + 1)
    private, public = bytes(curve.scalar_bytes), bytes(1 + 2 * curve.field_bytes)
    spki, pkcs8 = key_der.spki(curve.oid, public), key_der.pkcs8(curve.oid, private, public)
    key_formats = {
        "SPKI_BYTES": (len(spki), "A public key as SubjectPublicKeyInfo."),
        "PKCS8_MAX_BYTES": (len(pkcs8), "Room to write a key pair as PKCS#8 or SEC 1."),
    }
    return {
        "FIELD_WORDS": (curve.field_words, "An element of the field."),
        "POINT_WORDS": (3 * curve.field_words, "An element of the group."),
        "FIELD_BYTES": (curve.field_bytes, "Also an ECDH shared secret."),
        "SCALAR_BYTES": (curve.scalar_bytes, "Also a private key."),
        "POINT_BYTES": (1 + 2 * curve.field_bytes, "Also a public key."),
        "COMPRESSED_BYTES": (1 + curve.field_bytes, "A public key in its short form."),
        "SIGNATURE_BYTES": (2 * curve.scalar_bytes, "r, then s."),
        "DER_MAX_BYTES": (2 + (integers > 127) + integers, "The longest signature in DER."),
        **(key_formats if curve.oid else {}),
    }


def _words_for(curve: Curve) -> dict[str, object]:
    """A title is prose. What C, Doxygen, Kconfig or CMake would act on becomes a space."""
    title = " ".join(re.sub(r"[^\w(),.:+=^'-]", " ", curve.title).split()) or curve.name
    security = curve.order.bit_length() // 2
    return {"name": curve.name, "symbol": curve.symbol, "title": title, "security": security}


def _header(curve: Curve) -> str:
    sizes = "".join(
        f"#define {curve.symbol}_{name:<16} {value:<3} /**< {comment} */\n"
        for name, (value, comment) in public_sizes(curve).items()
    )
    comb_bytes = len(curve_constants.comb_of(curve).scalars()) * 8 * curve.field_words
    hasher = ""
    if digest_bits := curve.hasher_digest_bits:
        hasher = HASHER.format(name=curve.name, bits=digest_bits, z=curve_hash.find_z(curve))
    return HEADER.format(
        **_words_for(curve), hasher=hasher, sizes=sizes, comb_kib=comb_bytes / 1024
    )


def _source(curve: Curve) -> str:
    oid = "".join(f"\\x{byte:02x}" for byte in curve.oid)
    return c_header(
        [
            f"#include <hashigo/{curve.name}.h>\n",
            '#include "curve/curve.h"\n#include "field/prime.h"\n#include "ladder/straus.h"\n',
            f"#define SET(part) hashigo_{curve.name}##part\n",
            f'#define CURVE_OID "{oid}"\n',
            *curve_constants.constants(curve),
            *curve_hash.constants(curve),
            '#include "sets/curve_set.h"\n',
        ]
    )
