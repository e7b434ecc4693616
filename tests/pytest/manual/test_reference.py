# SPDX-License-Identifier: Apache-2.0
"""The API reference and the list of Kconfig symbols are whole."""

import re

import kconfig_files

from hashigo import curves, debian
from hashigo.project import ROOT, run


def test_doxygen_has_every_function_and_no_warning(tmp_path):
    debian.require("doxygen")
    settings = tmp_path / "Doxyfile"
    settings.write_text(f"@INCLUDE = docs/Doxyfile\nOUTPUT_DIRECTORY = {tmp_path}\n")
    assert run(["env", "--chdir", ROOT, "doxygen", settings]) == ""

    headers = "".join(path.read_text() for path in ROOT.glob("modules/**/include/hashigo/*.h"))
    declared = set(re.findall(r"(?m)^\w.*?\b(hashigo_\w+)\(", headers))
    index = "".join(path.read_text() for path in tmp_path.glob("api/globals*.html"))
    assert "hashigo_ecdh" in declared
    assert declared - set(re.findall(r"hashigo_\w+", index)) == set()


def test_every_kconfig_symbol_is_listed_and_no_other():
    entries = kconfig_files.entries(ROOT, ["modules"])
    defined = {entry.name for entry in entries if entry.kind in ("bool", "int")}
    first_cells = re.findall(r"(?m)^\|([^|]*)\|", (ROOT / "docs/kconfig.md").read_text())
    listed = set(re.findall(r"`([A-Z][A-Z0-9_]+)`", "".join(first_cells)))
    # A curve that a user adds needs no row: its symbol and its help are generated.
    assert listed | {curve.symbol for curve in curves.load_all().values()} == defined


def test_every_kconfig_symbol_has_help():
    """An entry with neither a type nor a `select` only gives one of Zephyr's symbols a default."""
    entries = list(kconfig_files.entries(ROOT))
    ours = {entry.name for entry in entries if entry.kind or entry.selects}
    assert {"HASHIGO_P256", "HASHIGO_PROFILE", "BOARD_PXA270", "SAMPLE_IBE"} <= ours
    assert ours - {entry.name for entry in entries if entry.has_help} == set()
