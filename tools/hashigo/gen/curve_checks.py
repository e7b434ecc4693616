# SPDX-License-Identifier: Apache-2.0
"""Refuses a curve that is wrong, that is weak, or whose name the library already uses."""

import random
import re
from collections.abc import Collection
from pathlib import Path

from hashigo import curves, documents
from hashigo.curves import Curve
from hashigo.gen import curve_files, outputs
from hashigo.gen.algebra import Element, multiply, two_adicity
from hashigo.gen.notice import is_generated
from hashigo.project import LIBRARY, ROOT

MAX_WEAK_EMBEDDING_DEGREE = 100  # the bound of SEC 1, section 3.1.1.2.1
PRIMALITY_ROUNDS = 40

# What follows hashigo_NAME in the symbols of a curve.
SYMBOL_SUFFIXES = ["", "_field", "_comb", "_signer", "_verifier", "_add", "_sub", "_half"]
SYMBOL_SUFFIXES += ["_select", "_reduce", "_mul", "_sqr", "_mul_wide", "_sqr_wide", "_mul_low"]
SYMBOL_SUFFIXES += ["_key_type", "_ops", "_twice", "_add_entry", "_group_twice", "_group_add_entry"]
SYMBOL_SUFFIXES += ["_hasher", "_twin_ops", "_twin_var"]
SYMBOL_SUFFIXES += ["_compact", "_small_sub", "_small_mul", "_small_sqr", "_small_block"]


def check_all(every_curve: Collection[Curve]) -> None:
    """The first fault is a HashigoError that names the curve's file."""
    taken = _names_of_the_library(every_curve)
    for curve in every_curve:
        path = curves.FOLDER / f"{curve.name}.toml"
        with documents.blaming(path):
            check_parameters(curve)
            _claim_names(curve, path, taken)
            _check_aliases(curve, every_curve)


def check_parameters(curve: Curve) -> None:
    p, n, (x, y) = curve.p, curve.order, curve.generator
    if not is_prime(p):
        raise ValueError("p is not prime")
    if (4 * curve.a**3 + 27 * curve.b**2) % p == 0:
        raise ValueError("the curve is singular: 4 a^3 + 27 b^2 is 0 modulo p")
    if (x**3 + curve.a * x + curve.b - y * y) % p:
        raise ValueError("the generator (gx, gy) is not on the curve; check a, b, gx and gy")
    if n > 2 * p:
        raise ValueError("n is not the order of the generator: no curve over GF(p) is that large")
    if not is_prime(n):
        raise ValueError("n is not prime; only curves of prime order are supported")
    if not _is_order_of_generator(curve):
        raise ValueError("n is not the order of the generator: n G is not the point at infinity")
    # By Hasse's theorem the number of points is within 2 sqrt(p) of p + 1. n divides it.
    if (p + 1 - n) ** 2 > 4 * p:
        raise ValueError(
            "the cofactor is not 1: the curve has more than n points, "
            "and only curves of prime order are supported"
        )
    if n == p:
        raise ValueError("the curve is anomalous: n equals p, so its discrete logarithms are easy")
    for degree in range(1, MAX_WEAK_EMBEDDING_DEGREE + 1):
        if pow(p, degree, n) == 1:
            raise ValueError(
                f"the embedding degree is only {degree}, "
                "so a pairing moves the curve's discrete logarithms into a small field"
            )


def is_prime(n: int) -> bool:
    """Miller and Rabin's test. A composite passes with a chance below 2^-80."""
    if n < 4 or n % 2 == 0:
        return n in (2, 3)
    twos = two_adicity(n - 1)
    for _ in range(PRIMALITY_ROUNDS):
        x = pow(random.randrange(2, n - 1), n - 1 >> twos, n)
        if x != 1 and all(pow(x, 1 << i, n) != n - 1 for i in range(twos)):
            return False
    return True


def _is_order_of_generator(curve: Curve) -> bool:
    """Whether (n - 1) G is -G. For a prime n, no step on the way there meets infinity."""
    x, y, a = (Element(curve.p, (c,)) for c in (*curve.generator, curve.a))
    try:
        return multiply(curve.order - 1, (x, y), a) == (x, -y)
    except ValueError:  # a division by zero
        return False


def _claim_names(curve: Curve, path: Path, taken: dict[str, Path]) -> None:
    """Names are compared in lower case: options and some file systems ignore case."""
    macros = [f"{curve.symbol}_{suffix}" for suffix in ("H_", *curve_files.public_sizes(curve))]
    symbols = [f"hashigo_{curve.name}{suffix}" for suffix in SYMBOL_SUFFIXES]
    files = curve_files.paths_of(curve.name)
    for name in [*files, *symbols, *macros]:
        if owner := taken.get(name.lower()):
            raise ValueError(
                f"the name is taken: {name} collides with {owner.relative_to(ROOT)}; "
                "rename this file"
            )
    taken |= {name.lower(): path for name in [*files, *symbols, *macros]}


def _check_aliases(curve: Curve, every_curve: Collection[Curve]) -> None:
    """An alias or an OID must mean one curve, though two files may describe that curve."""
    aliases = {alias.lower() for alias in curve.aliases}
    for other in every_curve:
        shared = aliases.intersection(map(str.lower, (other.name, *other.aliases)))
        differs = (other.p, other.generator) != (curve.p, curve.generator)
        if shared and differs:
            raise ValueError(f'the alias "{min(shared)}" also names the curve of {other.name}.toml')
        if curve.oid and curve.oid == other.oid and differs:
            raise ValueError(f"the oid also names the curve of {other.name}.toml")


def _names_of_the_library(every_curve: Collection[Curve]) -> dict[str, Path]:
    """The paths of its files and the names that they define, each with its file."""
    # Files of these curves are ours to overwrite. A field's assembly can have the same path.
    known = {*curve_files.generated_curves(), *(curve.name for curve in every_curve)}
    ours = {LIBRARY / file for name in known for file in curve_files.paths_of(name)}
    ours -= {LIBRARY / file.path for file in outputs.fixed_assembly_files()}

    names: dict[str, Path] = {}
    for path in filter(Path.is_file, (ROOT / "modules").rglob("*")):
        if path in ours and is_generated(path):
            continue
        if path.parent.match("include/hashigo"):  # An application sees several such folders.
            names[f"include/hashigo/{path.name.lower()}"] = path
        elif path.is_relative_to(LIBRARY):
            names[str(path.relative_to(LIBRARY)).lower()] = path
        names |= {name.lower(): path for name in _defined_in(path)}
    return names


def _defined_in(path: Path) -> list[str]:
    """Generated headers and Kconfig files are left out, because they list the curves too."""
    text = path.read_text(errors="replace")
    if path.suffix == ".S":
        return re.findall(r"(?m)^ROUTINE\((\w+)\)", text)
    if is_generated(path):
        return []
    if path.name.startswith("Kconfig"):
        return re.findall(r"(?m)^(?:menuconfig|config|choice) (\w+)", text)
    if path.suffix == ".h":
        return re.findall(r"(?i)\bhashigo_\w+", re.sub(r"(?s)/\*.*?\*/", "", text))
    return []
