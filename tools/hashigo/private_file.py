# SPDX-License-Identifier: Apache-2.0
"""Writes a file that only its owner can read, whole or not at all."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hashigo.project import HashigoError, warn

NO_HARD_LINKS = (errno.EPERM, errno.EOPNOTSUPP)  # as on FAT


@contextmanager
def create(path: Path, *, replace: bool) -> Iterator[BinaryIO]:
    """Fails on entry if it can foresee a failure. The file appears when the block ends well."""
    if path.exists() and not path.is_file():
        raise HashigoError(f"{path} is not a regular file")
    if os.path.lexists(path) and not replace:
        raise _taken(path)
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        descriptor, name = tempfile.mkstemp(prefix=".hashigo-", dir=target.parent)
    except OSError as error:
        raise HashigoError(f"cannot write {path}: {error.strerror}") from error
    draft = Path(name)
    if os.fstat(descriptor).st_mode & 0o077:  # as on FAT
        warn(f"this file system lets others read {path}")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        if replace:
            draft.replace(target)
        elif not _publish(draft, target):
            raise _taken(path)
        _sync(target.parent)
    finally:
        draft.unlink(missing_ok=True)


def _taken(path: Path) -> HashigoError:
    return HashigoError(f"{path} exists; choose another name, or replace it with --force")


def _publish(draft: Path, target: Path) -> bool:
    """False if the name has been taken meanwhile."""
    try:
        try:
            os.link(draft, target)
        except OSError as error:
            if error.errno not in NO_HARD_LINKS:
                raise
            target.touch(0o600, exist_ok=False)
            draft.replace(target)
    except FileExistsError:
        return False
    return True


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
