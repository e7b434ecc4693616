# SPDX-License-Identifier: Apache-2.0
"""Each public header stands alone, in C and in C++."""

import re

import pytest

from hashigo import debian
from hashigo.project import ROOT, run

INCLUDE = ROOT / "modules/hashigo/include"
HEADERS = sorted([*INCLUDE.glob("hashigo/*.h"), *ROOT.glob("modules/platform/include/hashigo/*.h")])


@pytest.mark.parametrize("compiler", ["c++", "clang"])
@pytest.mark.parametrize("standard", ["c99", "c++11", "c++20"])
def test_headers_compile_alone(tmp_path, compiler, standard):
    debian.require(compiler)
    for header in HEADERS:
        (tmp_path / header.stem).write_text(f'#include "{header}"\nextern int not_empty;\n')
    flags = [f"-std={standard}", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{INCLUDE}"]
    language = "-xc++" if "++" in standard else "-xc"
    assert run([compiler, "-fsyntax-only", *flags, language, *tmp_path.iterdir()]) == ""


def test_every_declaration_has_c_linkage():
    for header in HEADERS:
        before, _, _ = header.read_text().partition('extern "C" {')
        assert ";\n" not in before.split("#ifndef")[1], header.name


def test_the_library_puts_only_its_own_prefix_on_the_include_path():
    """A name such as board.h would hide an application's own."""
    glue = ROOT / "modules/hashigo/zephyr"
    calls = re.findall(r"zephyr_include_directories\((.*)\)", (glue / "CMakeLists.txt").read_text())
    folders = [glue / name for name in " ".join(calls).split()]
    assert {path.name for folder in folders for path in folder.iterdir()} == {"hashigo"}
    assert any((folder / "hashigo/provision.h").exists() for folder in folders)
