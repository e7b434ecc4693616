# SPDX-License-Identifier: Apache-2.0
"""What was written against the release 97049bd goes on building, and gives the same results.

The two 97049bd.* files were made from that release. Nothing may be taken out of them.
"""

import re
from pathlib import Path

import interface
import pytest

from hashigo import debian, host
from hashigo.project import BUILD, LIBRARY, ROOT, run

HERE = Path(__file__).parent
RELEASED = interface.read_record((HERE / "97049bd.interface").read_text())
# Zephyr or a board's runtime defines these, so a library for the host does not.
FROM_THE_PLATFORM = re.compile("board_.*|hashigo_(entropy|provision|yield_feeds)")


@pytest.fixture(scope="module")
def current():
    debian.require("clang", "cmake", "ninja", "cc")
    return interface.facts(ROOT)


def test_everything_that_was_public_is_as_it_was(current):
    assert {"ecdh.h", "board.h", "Kconfig", "CMake", "command"} <= RELEASED.keys()
    lost = {name: facts - current.get(name, set()) for name, facts in RELEASED.items()}
    assert {name: sorted(facts) for name, facts in lost.items() if facts} == {}


def test_the_library_defines_every_function_and_object():
    facts = "\n".join(set().union(*RELEASED.values()))
    names = re.findall(r"(?m)^(?:function|object) (\w+)", facts)
    assert "hashigo_ladder_kito_miyaji_a" in names
    missing = [name for name in names if not hasattr(host.measuring(), name)]
    assert [name for name in missing if not FROM_THE_PLATFORM.fullmatch(name)] == []


@pytest.mark.parametrize("choice", ["PROFILE", "ECDH_LADDER"])
def test_cmake_takes_every_value_of_a_choice(choice, tmp_path):
    """They are the Kconfig symbols' names, in lower case and with hyphens."""
    names = re.findall(rf"(?m)^bool HASHIGO_{choice}_(\w+)", "\n".join(RELEASED["Kconfig"]))
    assert len(names) >= 3
    for name in names:
        option = f"-DHASHIGO_{choice}={name.lower().replace('_', '-')}"
        run(["cmake", "-GNinja", "-S", LIBRARY, "-B", tmp_path, option])


def test_a_program_prints_what_it_printed(tmp_path):
    host.measuring()
    library, program = BUILD / "host-counters/libhashigo.a", tmp_path / "program"
    flags = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{LIBRARY}/include"]
    run(["cc", *flags, HERE / "program.c", library, "-o", program])
    # The release refused to hash to KSS18's G2. That call now succeeds. The next is still refused,
    # and its line differs only because a refusal prints the last result again.
    pairs = zip(
        (HERE / "97049bd.output").read_text().splitlines(), run([program]).splitlines(), strict=True
    )
    changed = [(old.rsplit(" ", 1)[0], new.rsplit(" ", 1)[0]) for old, new in pairs if old != new]
    assert changed == [("hash_to_g2: -11", "hash_to_g2: 0"), ("hash_to_g1, long tag: -1",) * 2]
