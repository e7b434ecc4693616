# SPDX-License-Identifier: Apache-2.0
"""Builds probe/ as a user's project would, under any compiler and flags, and calls into it."""

import ctypes
import os
from dataclasses import dataclass
from pathlib import Path

import unicorn
from bare_cpu import BareCpu
from stacks import stack_after

from hashigo import debian
from hashigo.boards import BOARDS
from hashigo.project import run

EXTRAS = {"plain": "", "frames": "-fno-omit-frame-pointer", "lto": "-flto=auto"}


@dataclass(frozen=True)
class Build:
    board: str
    compiler: str
    level: str
    extra: str

    def __str__(self):
        return f"{self.board}-{self.compiler}-{self.level}-{self.extra}"

    def make(self, folder, *options):
        """Gives the image, having checked that not even the linker warned."""
        debian.require("cmake", "ninja", "cc", "arm-none-eabi-gcc", "clang", "ld.lld")
        debian.require("make")  # without it, GCC warns that its LTO is serial
        settings = self._host() if self.board == "host" else self._core()
        settings["CMAKE_C_FLAGS"] += f" -{self.level} {EXTRAS[self.extra]} -Wall -Wextra -Werror"
        if self.compiler == "clang":
            settings["CMAKE_C_COMPILER"] = "clang"
            for kind in ("EXE", "MODULE"):
                settings[f"CMAKE_{kind}_LINKER_FLAGS"] = "-fuse-ld=lld"
            settings |= {"CMAKE_AR": "/usr/bin/ar", "CMAKE_RANLIB": "/bin/true"}
        options = [*(f"-D{name}={value}" for name, value in settings.items()), *options]
        run(["cmake", "-GNinja", "-S", Path(__file__).with_name("probe"), "-B", folder, *options])
        printed = run(["cmake", "--build", folder])
        assert "warning" not in printed, [line for line in printed.splitlines() if line[:1] != "["]
        return folder / "probe.elf"

    def _host(self):
        return {"CMAKE_C_FLAGS": "-fPIC"}

    def _core(self):
        """As in many a toolchain file, only the C compiler is told of the core."""
        flags = " ".join(BOARDS[self.board].core.compiler_flags)
        libc, libgcc = (
            run(["arm-none-eabi-gcc", *flags.split(), f"-print-file-name={name}"]).strip()
            for name in ("libc.a", "libgcc.a")
        )
        settings = {
            "CMAKE_SYSTEM_NAME": "Generic",
            "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
            "CMAKE_C_COMPILER": "arm-none-eabi-gcc",
            "CMAKE_C_FLAGS": flags,
            "RAM_ADDRESS": BOARDS[self.board].ram_address,
            "RUNTIME_LIBRARIES": f"{libc};{libgcc}",
        }
        if self.compiler == "clang":
            default_libc = run(["arm-none-eabi-gcc", "-print-file-name=libc.a"]).strip()
            headers = os.path.normpath(Path(default_libc).parent / "../include")
            settings["CMAKE_C_COMPILER_TARGET"] = "arm-none-eabi"
            settings["CMAKE_C_FLAGS"] += f" -isystem {headers}"
        return settings


@dataclass(frozen=True)
class Outcome:
    output: bytes
    stack: bytes = b""  # from its top down; the rest is seen only on a core
    path: int = 0  # a hash of the blocks that ran
    verdicts: int = 0  # calls of hashigo_declassify()


def call_on_host(image, probe, secret, public):
    library = ctypes.CDLL(str(image))
    for name, value in (("probe_secret", secret), ("probe_public", public)):
        (ctypes.c_char * len(value)).in_dll(library, name).raw = value
    assert library[f"probe_{probe}"]() == 0
    return Outcome((ctypes.c_char * 1024).in_dll(library, "probe_output").raw)


def call_on_core(board, image, probe, secret, public, *, trace=False):
    cpu = BareCpu(board, image)
    for name, value in (("probe_secret", secret), ("probe_public", public)):
        cpu.uc.mem_write(cpu.address(name), value)
    blocks = []
    if trace:
        cpu.uc.hook_add(unicorn.UC_HOOK_BLOCK, lambda _, address, *__: blocks.append(address))
    status, stack = stack_after(cpu, f"probe_{probe}")
    assert status == 0
    gates = cpu.elf.with_prefix("hashigo_declassify").values()  # an optimiser may clone it
    verdicts = sum(blocks.count(gate.address) for gate in gates)
    return Outcome(cpu.variable("probe_output"), stack, hash(tuple(blocks)), verdicts)
