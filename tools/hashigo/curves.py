# SPDX-License-Identifier: Apache-2.0
"""The curves of modules/hashigo/curves, each described by one file NAME.toml.

Reading a file checks only its form, which is quick. `./hashigo generate` checks the mathematics.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from hashigo import documents, key_der
from hashigo.project import LIBRARY

FOLDER = LIBRARY / "curves"

MIN_BITS, MAX_BITS = 224, 521  # of p
MAX_NAME, MAX_TITLE = 24, 60  # characters
COMBS, WINDOWS = range(1, 9), range(2, 5)

REQUIRED_KEYS = ("p", "a", "b", "gx", "gy", "n")
OPTIONAL_KEYS = ("h", "title", "aliases", "oid", "combs", "window")


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + a x + b over GF(p), of prime order. a and b are least residues."""

    name: str
    p: int
    a: int
    b: int
    generator: tuple[int, int]
    order: int
    title: str = ""
    aliases: tuple[str, ...] = ()  # what vector files from elsewhere call it
    combs: int | None = None  # tables for signing; None leaves the number to the generator
    window: int = WINDOWS[-1]  # bits of the scalar for each addition in ECDH
    oid: bytes = b""  # its contents in DER; without one, keys have no DER forms

    @property
    def symbol(self) -> str:
        """Its Kconfig symbol and CMake option, and the prefix of its header's macros."""
        return f"HASHIGO_{self.name.upper()}"

    @property
    def field_words(self) -> int:
        return -(-self.p.bit_length() // 32)

    @property
    def field_bytes(self) -> int:
        return -(-self.p.bit_length() // 8)

    @property
    def scalar_words(self) -> int:
        """The order may be a bit longer or shorter than p."""
        return -(-self.order.bit_length() // 32)

    @property
    def scalar_bytes(self) -> int:
        return -(-self.order.bit_length() // 8)

    @property
    def hasher_digest_bits(self) -> int | None:
        """The SHA-2 of its suite in RFC 9380, which has twice the bits of the RFC's k.

        None if a = 0: the simplified SWU map then needs an isogeny, which no curve's file has.
        """
        if self.a == 0:
            return None
        return next((bits for bits in (256, 384) if self.order.bit_length() <= bits), 512)


@cache
def load_all() -> dict[str, Curve]:
    """Every curve by its name, in the order of the names. A bad file is a HashigoError."""
    # Editors and archivers leave hidden files, such as .#p256.toml and ._p256.toml.
    return {path.stem: load(path) for path in sorted(FOLDER.glob("[!.]*.toml"))}


def load(path: Path) -> Curve:
    with documents.blaming(path):
        return _from_table(_checked_name(path.stem), _read_table(path))


def _read_table(path: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(documents.read_text(path, max_mib=1))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f'not TOML: {error}; write each number as key = "hex digits"') from None
    except RecursionError:
        raise ValueError("the TOML is nested too deeply") from None
    known = REQUIRED_KEYS + OPTIONAL_KEYS
    if unknown := [key for key in table if key not in known]:
        raise ValueError(f'unknown key "{unknown[0]}"; the keys are {", ".join(known)}')
    if missing := [key for key in REQUIRED_KEYS if key not in table]:
        raise ValueError(f'missing key "{missing[0]}"')
    return table


def _checked_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
        raise ValueError(
            "the file's name becomes a C identifier: "
            "begin with a letter, and use only letters, digits and _"
        )
    if len(name) > MAX_NAME:
        raise ValueError(f"the name is longer than {MAX_NAME} characters")
    return name


def _from_table(name: str, table: dict[str, Any]) -> Curve:
    p, order = _number(table, "p"), _number(table, "n")
    if p < 0 or order < 0:
        raise ValueError(f"{'p' if p < 0 else 'n'} is negative")
    if not MIN_BITS <= p.bit_length() <= MAX_BITS:
        raise ValueError(
            f"p has {p.bit_length()} bits; the supported sizes are {MIN_BITS} to {MAX_BITS} bits"
        )
    if "h" in table and _number(table, "h") != 1:
        raise ValueError("the cofactor h is not 1; only curves of prime order are supported")
    a, b, x, y = (_residue(table, key, p) for key in ("a", "b", "gx", "gy"))
    title = _title(table.get("title", name))
    combs, window = _choice(table, "combs", COMBS), _choice(table, "window", WINDOWS)
    aliases, oid = _aliases(table), _oid(table["oid"]) if "oid" in table else b""
    return Curve(name, p, a, b, (x, y), order, title, aliases, combs, window or Curve.window, oid)


def _number(table: dict[str, Any], key: str) -> int:
    """Takes hex as standards and OpenSSL print it, or one of TOML's own integers."""
    value = table[key]
    if type(value) is int:
        return value
    text = re.sub(r"[\s:_]", "", value) if isinstance(value, str) else ""
    if not re.fullmatch(r"-?(0[xX])?[0-9a-fA-F]+", text):
        raise ValueError(f'{key} is not a number in hex, such as {key} = "1f"')
    return int(text, 16)


def _residue(table: dict[str, Any], key: str, p: int) -> int:
    value = _number(table, key)
    if abs(value) >= p:
        raise ValueError(f"{key} is not below p")
    return value % p


def _title(title: Any) -> str:
    if not isinstance(title, str) or not title.strip() or not title.isprintable():
        raise ValueError("title is not one line of text")
    if len(title) > MAX_TITLE:
        raise ValueError(f"title is longer than {MAX_TITLE} characters")
    return title.strip()


def _aliases(table: dict[str, Any]) -> tuple[str, ...]:
    aliases = table.get("aliases", [])
    if not isinstance(aliases, list) or not all(isinstance(each, str) for each in aliases):
        raise ValueError('aliases is not a list of names, such as ["P-256", "secp256r1"]')
    return tuple(each.strip() for each in aliases)


def _oid(text: Any) -> bytes:
    dotted = r"([01]\.[1-3]?[0-9]|2\.[0-9]{1,40})(\.[0-9]{1,40})*"
    if not isinstance(text, str) or not re.fullmatch(dotted, text.strip()):
        raise ValueError('oid is not an object identifier with dots, such as "1.3.132.0.10"')
    oid = key_der.oid_of([int(arc) for arc in text.split(".")])
    if len(oid) > key_der.MAX_OID_BYTES:
        raise ValueError(f"oid takes more than {key_der.MAX_OID_BYTES} bytes in DER")
    if oid == key_der.X25519_OID:
        raise ValueError("oid is X25519's")
    return oid


def _choice(table: dict[str, Any], key: str, allowed: range) -> int | None:
    value = table.get(key)
    if value is not None and (type(value) is not int or value not in allowed):
        raise ValueError(f"{key} is not a whole number from {allowed[0]} to {allowed[-1]}")
    return value
