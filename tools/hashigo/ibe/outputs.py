# SPDX-License-Identifier: Apache-2.0
"""Where a step may write: never over a key that it needs, or one that cannot be made again."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from hashigo import private_file
from hashigo.ibe import key_files
from hashigo.project import HashigoError

STANDARD_STREAM = Path("-")


def check_distinct(paths: Sequence[Path]) -> None:
    """Not even --force lets a step write over the key that it reads, or write one file twice."""
    real = [os.path.realpath(path) for path in paths]
    for index, path in enumerate(paths):
        if real[index] in real[:index]:
            raise HashigoError(f"{path} is named for two purposes; choose another name for one")


def check_named(paths: Sequence[Path]) -> None:
    if STANDARD_STREAM in paths:
        raise HashigoError("a key goes to a file, not to standard output; give it a name")


def check_replaceable(paths: Sequence[Path]) -> None:
    """Nothing can make a master key again, so only `setup --force` replaces one, or its pair."""
    for path in paths:
        if (kind := key_files.kind_of(path)) in ("master", "public"):
            raise HashigoError(f"{path} holds a {kind} key, which this step never replaces")


def write_all(files: dict[Path, bytes], replace: bool) -> None:
    """Drafts them all before any appears, and then the first appears first."""
    with ExitStack() as stack:
        for path, data in reversed(files.items()):
            file = stack.enter_context(private_file.create(path, replace=replace))
            file.write(data)
            file.flush()
