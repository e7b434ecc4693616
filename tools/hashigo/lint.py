# SPDX-License-Identifier: Apache-2.0
""".ci/lint: clang-format and clang-tidy on the C, ruff and mypy on the Python."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hashigo import build, debian
from hashigo.boards import BOARDS, DEFAULT_PROFILE, Board
from hashigo.project import ROOT, Command, HashigoError, exit_status, locked, run

SOURCE_FOLDERS = ("modules", "samples", "tests", "tools")


def main() -> int:
    debian.require("clang-format", "clang-tidy")
    os.chdir(ROOT)
    c_files = sorted(path for name in SOURCE_FOLDERS for path in (ROOT / name).rglob("*.[ch]"))
    sources = [path for path in c_files if path.suffix == ".c"]
    tidy = _tidy_commands(sources)
    python = [sys.executable, "-P", "-m"]

    checks: dict[str, list[Command]] = {
        "clang-format": [["clang-format", "--dry-run", "--Werror", path] for path in c_files],
        "clang-tidy": list(tidy.values()),
        "ruff": [[*python, "ruff", "check"], [*python, "ruff", "format", "--check"]],
        "mypy": [[*python, "mypy"]],
    }
    clean = True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, commands in checks.items():
            findings = [text for text in pool.map(_findings, commands) if text]
            print(*findings, f"{name}: {'FAILED' if findings else 'clean'}", sep="\n")
            clean = clean and not findings
    for path in sources:
        if path not in tidy:
            print(f"SKIPPED clang-tidy on {path.relative_to(ROOT)}: no bare-metal build has it")
    return 0 if clean else 1


def _findings(command: Command) -> str:
    try:
        run(command)
    except HashigoError as error:
        return str(error)
    return ""


def _tidy_commands(sources: list[Path]) -> dict[Path, Command]:
    """Checks each file with the flags of the first board that compiles it."""
    commands: dict[Path, Command] = {}
    for board in BOARDS.values():
        folder = build.bare_metal_folder(board, DEFAULT_PROFILE)
        with locked(folder):
            build.configure(board, DEFAULT_PROFILE)
        tidy = ["clang-tidy", "--quiet", "-p", str(folder), *_c_library_flags(board)]
        for entry in json.loads((folder / "compile_commands.json").read_text()):
            path = Path(entry["file"]).resolve()
            if path in sources:
                commands.setdefault(path, [*tidy, path])
    return commands


def _c_library_flags(board: Board) -> list[str]:
    """Clang does not know where GCC keeps newlib's headers."""
    if not board.emulated:
        return []
    library = Path(run(["arm-none-eabi-gcc", "-print-file-name=libc.a"]).strip())
    return [f"--extra-arg=-isystem{os.path.normpath(library.parent / '../include')}"]


if __name__ == "__main__":
    sys.exit(exit_status(main))
