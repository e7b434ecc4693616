# SPDX-License-Identifier: Apache-2.0
"""Keeps CMake's build folders usable."""

import shutil
import sys
from pathlib import Path

# For the builds that include tests/operations.cmake.
THIS_PYTHON = f"-DHASHIGO_PYTHON={sys.executable}"


def discard_if_stale(folder: Path, *entries: str) -> bool:
    """Removes a folder that is half made, has moved, or lacks these cache entries."""
    cache = folder / "CMakeCache.txt"
    wanted = {f"CMAKE_CACHEFILE_DIR:INTERNAL={folder}", *entries}
    complete = cache.exists() and (folder / "build.ninja").exists()
    if complete and wanted <= set(cache.read_text().splitlines()):
        return False
    shutil.rmtree(folder, ignore_errors=True)
    return True
