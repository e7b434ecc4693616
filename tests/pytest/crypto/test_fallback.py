# SPDX-License-Identifier: Apache-2.0
"""A routine that a back end lacks falls back to constant-time C, with no edit to the library."""

import re
import shutil
from dataclasses import replace

import other_cores
import pytest
from contract_check import check, whole_library
from other_cores import PROBE, SECRETS, Machine, leaks

from hashigo.boards import BOARDS
from hashigo.cores import CORTEX_M3
from hashigo.gen.assembly_file import FAST, routines_header
from hashigo.gen.bare import bare_name
from hashigo.gen.outputs import assembly_files
from hashigo.project import LIBRARY, ROOT

# The fields whose C routines have the names of the assembly's, and read a descriptor.
DESCRIPTORS = {"fp25519": "hashigo_fp25519", "fp381": "hashigo_bls12_381_fp"}
ROUTINE = re.compile(r"(?ms)^ROUTINE\((\S+)\)$.*?^END\(\1\)$")
CALLED = re.compile(r"(?m)^\tbl?\t(\S+)$")


def files_of_the_default_profile():
    return [file for file in assembly_files() if not file.path.endswith("_small.S")]


def with_their_callers(names, core):
    """Adds the bare entries of those routines, and the point formulas that call them."""
    files = [f for f in files_of_the_default_profile() if f.core.isa in (core.isa, core.isa.parent)]
    texts = ((LIBRARY / file.path).read_text() for file in files)
    bodies = [found for text in texts for found in ROUTINE.finditer(text)]
    gone = {*names, *map(bare_name, names)}
    while callers := {m[1] for m in bodies if gone & set(CALLED.findall(m[0]))} - gone:
        gone |= callers
    return gone


def build_without(folder, core, names):
    """Builds the probe on a copy of the library, as generated from recipes without those names."""
    library, probe = (folder / path.relative_to(ROOT) for path in (LIBRARY, PROBE))
    shutil.copytree(LIBRARY, library)
    shutil.copytree(PROBE, probe)
    shutil.copy(ROOT / "CMakeLists.txt", folder)

    names = with_their_callers(names, core)
    files = [
        replace(file, routines=[each for each in file.routines if each.name not in names])
        for file in assembly_files()
    ]
    (library / "arch/routines.h").write_text(routines_header(files))
    for path in (library / file.path for file in files):
        path.write_text(ROUTINE.sub(lambda m: "" if m[1] in names else m[0], path.read_text()))
    image, printed = other_cores.build(folder / "build", core.name, "gcc", "Os", source=probe)
    assert "assembly back end" in printed
    return image


def test_a_product_is_taken_away(tmp_path):
    machine = Machine(CORTEX_M3.name, build_without(tmp_path, CORTEX_M3, {"hashigo_p256_mul"}))
    linked = machine.elf.symbols
    assert not {"hashigo_p256_mul", "hashigo_p256_mul_bare", "hashigo_p256_twice"} & linked.keys()
    assert {"hashigo_portable_mul", "hashigo_p256_sqr", "hashigo_p224_twice"} <= linked.keys()
    assert leaks(machine, "p256_sign", SECRETS[::2]) == set()
    assert leaks(machine, "leaky_product") == {"an operand of a multiply or a division"}


def outputs_of_the_other_fields(core, image):
    machine = Machine(core.name, image, traced=False)
    public_key, _ = machine.call("bls12_381_setup", SECRETS[0], b"")
    probes = ("fields", "bls12_381_encrypt", "kss18_ii2_sign")
    return [machine.call(probe, SECRETS[0], public_key)[0] for probe in probes]


@pytest.mark.full
def test_each_routine_is_taken_away_with_half_of_the_others(board, tmp_path):
    core = BOARDS[board].core
    files = [f for f in files_of_the_default_profile() if f.core is core and f.condition != FAST]
    routines = [routine for file in files for routine in file.routines]
    expected = outputs_of_the_other_fields(core, build_without(tmp_path / "whole", core, set()))

    for half in range(2):
        folder, gone = tmp_path / str(half), routines[half::2]
        image = build_without(folder, core, {routine.name for routine in gone})
        assert outputs_of_the_other_fields(core, image) == expected
        machine = Machine(core.name, image)
        for probe in ("fields", "p256_sign", "p224_ecdh", "x25519_ecdh"):
            assert leaks(machine, probe, SECRETS[::2]) == set(), probe

        archive = next(folder.glob("build/**/libhashigo.a"))
        runner = whole_library(board, archive, folder / "whole.elf")
        in_c = [routine for routine in gone if routine.name in runner.cpu.elf.symbols]
        assert len(in_c) > 10
        for routine in in_c:
            symbol = DESCRIPTORS.get(routine.name.split("_")[1])
            check(routine.name, routine.contract, runner, 40, symbol and runner.cpu.address(symbol))
