# SPDX-License-Identifier: Apache-2.0
"""Keeps the text of slow writers in build/, under a hash of everything that it depends on."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hashigo.project import BUILD, locked, write_text

FOLDER = BUILD / "cache" / "generated"


@cache
def _hash_of_tools() -> bytes:
    """Of the generator, and of the shared modules that it may import."""
    generator = Path(__file__).parent
    sources = sorted([*generator.rglob("*.py"), *generator.parent.glob("*.py")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


def cached(write: Callable[[], str], *inputs: object) -> Callable[[], str]:
    """The inputs must name the file, and hold all that `write` reads but for our Python source."""

    def write_once() -> str:
        entry = FOLDER / hashlib.sha256(_hash_of_tools() + repr(inputs).encode()).hexdigest()
        with locked(entry):
            if not entry.exists():
                unfinished = entry.with_suffix(".part")
                write_text(unfinished, write())
                unfinished.replace(entry)
            return entry.read_text(encoding="utf-8")

    return write_once
