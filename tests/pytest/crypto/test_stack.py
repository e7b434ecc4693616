# SPDX-License-Identifier: Apache-2.0
"""The committed stack figures are those of the code, and the wipe bears interrupts and limits."""

import dataclasses
import struct
from pathlib import Path

import pytest
import unicorn
from bare_cpu import BareCpu
from stacks import PAINT, stack_after
from unicorn import arm_const

from hashigo import debian
from hashigo.boards import BOARDS
from hashigo.gen.stack import measure
from hashigo.gen.stack.kinds import EXACT_KINDS, KINDS
from hashigo.gen.stack.subjects import all_subjects
from hashigo.project import ROOT, run

HERE = Path(__file__).parent
STACKED = [
    getattr(arm_const, f"UC_ARM_REG_{name}") for name in ("R0", "R1", "R2", "R3", "R12", "LR", "PC")
]


def test_the_figures_were_measured_on_this_code():
    assert [subject.name for subject in measure.stale_subjects()] == [], "run: ./hashigo generate"


@pytest.mark.full
def test_measuring_again_gives_the_same_figures():
    assert measure.measure(all_subjects()) == measure.recorded()


@pytest.mark.full
@pytest.mark.parametrize("name", ["p224", "bls12_381", "kss18_ii2", "hec3", "oef29"])
def test_short_cuts_miss_nothing_that_a_whole_run_reaches(name):
    subjects = [subject for subject in all_subjects() if subject.name == name]
    (build,) = EXACT_KINDS[0].builds
    quick, whole = (
        measure.run_builds(subjects, [build], short_cuts=short_cuts)[name][build]
        for short_cuts in (True, False)
    )
    for figure, calls in whole.items():
        for (wipe, real), (_, estimate) in zip(calls, quick[figure], strict=True):
            assert estimate.depth >= real.depth, (figure, wipe)
            assert estimate.to_wipe >= real.to_wipe, (figure, wipe)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """As plain CMake builds it for Cortex-M3 by default, with room for interrupts."""
    debian.require("cmake", "ninja", "arm-none-eabi-gcc")
    folder = tmp_path_factory.mktemp("library")
    unneeded = [each.option for each in all_subjects() if each.name not in ("hashes", "p256")]
    settings = [
        *(f"{option}=OFF" for option in [*unneeded, "HASHIGO_IBE", "HASHIGO_BLS"]),
        "CMAKE_SYSTEM_NAME=Generic",
        "CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        "CMAKE_C_COMPILER=arm-none-eabi-gcc",
        "CMAKE_C_FLAGS=-mcpu=cortex-m3 -mthumb -Os",
    ]
    run(["cmake", "-GNinja", "-S", ROOT, "-B", folder, *(f"-D{each}" for each in settings)])
    run(["cmake", "--build", folder])
    return next(folder.rglob("libhashigo.a"))


def link(elf, cpu, *arguments):
    flags = [f"-mcpu={cpu}", "-mthumb", "-O1", "-nostartfiles", "-Wl,--gc-sections"]
    run(["arm-none-eabi-gcc", *flags, *arguments, "-o", elf])
    return elf


def test_the_stack_limit_traps_the_wipe(library, tmp_path):
    debian.require("qemu-system-arm")
    source = (f"-I{ROOT}/modules/hashigo/include", HERE / "stack_limit/main.c")
    layout = "-Wl,-e,reset,-u,vectors,--section-start=.vectors=0x10000000,-Ttext=0x10000100"
    elf = link(tmp_path / "limit.elf", "cortex-m33", *source, library, layout)
    qemu = ["qemu-system-arm", "-M", "mps2-an505", "-nographic", "-semihosting", "-kernel", elf]
    run(["timeout", "120", *qemu])


def stack_under_interrupts(elf, secret, frame_bytes, in_wipe):
    """Before every instruction of a draw from the DRBG, stacks a frame as Cortex-M does.

    Until the wipe, any register may hold the secret. Frames that come later would hide those that
    the wipe missed, so they can be left out.
    """
    cpu = BareCpu("with_fpu", elf)
    state = BOARDS["with_fpu"].ram_address
    out, cpu.free_ram = state + 256, state + 512
    cpu.uc.mem_write(state, bytes([secret]) * 64 + b"\x01" * 8)
    if frame_bytes > 32:
        cpu.uc.reg_write(arm_const.UC_ARM_REG_CONTROL, 4)  # FPCA: this thread has used the FPU

    wipe, wiping = cpu.address("hashigo_zero_stack"), False

    def interrupt(uc, address, *_):
        nonlocal wiping
        wiping |= address == wipe
        frame = uc.reg_read(arm_const.UC_ARM_REG_SP) - frame_bytes & ~7
        if not wiping:
            uc.mem_write(frame, bytes([secret]) * frame_bytes)
        elif in_wipe:
            uc.mem_write(frame, struct.pack("<7I", *map(uc.reg_read, STACKED)))

    cpu.uc.hook_add(unicorn.UC_HOOK_CODE, interrupt)
    status, stack = stack_after(cpu, "hashigo_drbg_generate", state, out, 1)
    assert status == 0
    return stack.rstrip(PAINT)


@pytest.mark.parametrize("in_wipe", [False, True], ids=["before_wipe", "throughout"])
@pytest.mark.parametrize("frame_bytes", [32, 104], ids=["basic", "fpu"])
def test_interrupts_leave_no_secret_and_stay_within_the_figure(
    library, tmp_path, monkeypatch, frame_bytes, in_wipe
):
    board = BOARDS["renode_m3"]
    core = dataclasses.replace(board.core, unicorn_cpu="CORTEX_M4")
    monkeypatch.setitem(BOARDS, "with_fpu", dataclasses.replace(board, modelled_core=core))
    layout = f"-Wl,-e,hashigo_drbg_generate,--defsym=ram={board.ram_address}"
    elf = link(tmp_path / "drbg.elf", "cortex-m3", layout, f"-T{HERE}/probe/probe.ld", library)

    one, other = (stack_under_interrupts(elf, key, frame_bytes, in_wipe) for key in (0x35, 0xC6))
    assert one == other
    kind = [each.name for each in KINDS].index("armv7m_constant_time_gcc_size")
    depth, allowance = measure.recorded()["hashes"]["needs"]["DRBG"][kind], 16
    assert len(one) <= depth + allowance + 2 * (frame_bytes + 4)
    if not in_wipe:  # The depth is that of the DRBG's deepest call, which this one may not reach.
        callees = measure.recorded()["hashes"]["wipes"]["hashigo_drbg_derive"][kind]
        assert one.endswith(bytes(callees + allowance + frame_bytes))
