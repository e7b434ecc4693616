# SPDX-License-Identifier: Apache-2.0
"""./hashigo generate: rewrites the generated files that are out of date."""

import argparse
import multiprocessing
import signal
from pathlib import Path

from hashigo.gen import outputs
from hashigo.project import LIBRARY, HashigoError, require_checkout, write_text


def add_arguments(sub: argparse.ArgumentParser) -> None:
    sub.add_argument(
        "parts", nargs="*", metavar="PART", help="only files with this in their path, such as p256"
    )
    sub.set_defaults(run=lambda args: main(args.parts))


def main(parts: list[str]) -> int:
    require_checkout("generate")
    _update(_chosen(parts))
    return 0


def _chosen(parts: list[str]) -> list[Path]:
    names = {path: str(path.relative_to(LIBRARY)) for path in outputs.writers()}
    for part in parts:
        if not any(part in name for name in names.values()):
            raise HashigoError(f"no generated file has '{part}' in its path")
    return [path for path, name in names.items() if any(part in name for part in parts or [""])]


def _update(paths: list[Path]) -> None:
    """Writes nothing until every text is made, and leaves the dates of unchanged files alone."""
    # The workers are forked, so they inherit the writers. Ctrl-C is for the parent to handle.
    with multiprocessing.get_context("fork").Pool(initializer=_reset_signals) as pool:
        texts = pool.map(outputs.text_of, paths, chunksize=1)
    for path, text in zip(paths, texts, strict=True):
        if not path.exists() or path.read_bytes() != text.encode():
            write_text(path, text)
            print(f"wrote {path.relative_to(LIBRARY)}")


def _reset_signals() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
