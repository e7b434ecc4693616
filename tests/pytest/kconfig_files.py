# SPDX-License-Identifier: Apache-2.0
"""The entries of a checkout's Kconfig files, as far as tests need them."""

import re
from dataclasses import dataclass

ENTRY = re.compile(r"(?m)^(config|menuconfig|choice) (\w+)\n((?:\t.*\n|\n)*)")
FOLDERS = ("boards", "modules", "samples", "tests", "zephyr")


@dataclass
class Entry:
    name: str
    kind: str  # bool, int, string or choice; empty if the entry only amends a symbol
    has_prompt: bool
    has_help: bool
    selects: list[str]


def entries(root, folders=FOLDERS):
    for path in sorted(path for name in folders for path in (root / name).rglob("Kconfig*")):
        for keyword, name, body in ENTRY.findall(path.read_text()):
            has_prompt = bool(re.search(r'(?m)^\t(bool|int|hex|string|prompt) "', body))
            typed = re.search(r"(?m)^\t(?:def_)?(bool|int|hex|string)\b", body)
            kind = "choice" if keyword == "choice" and has_prompt else typed[1] if typed else ""
            has_help = bool(re.search(r"(?m)^\thelp\n\t  \S", body))
            yield Entry(name, kind, has_prompt, has_help, re.findall(r"(?m)^\tselect (\w+)", body))
