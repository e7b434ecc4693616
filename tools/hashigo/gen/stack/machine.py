# SPDX-License-Identifier: Apache-2.0
"""Calls the functions of an image in Unicorn, and reports how low the stack pointer went."""

import ctypes
import re
import struct
from ctypes import POINTER, c_int, c_uint16, c_uint32, c_void_p
from dataclasses import dataclass
from pathlib import Path

import unicorn
from unicorn import arm_const, riscv_const

from hashigo.gen.stack.images import CODE_START, Image
from hashigo.project import HashigoError
from hashigo.unicorn_cpu import native_hooks, unicorn_cpu

_RETURN, _STUBS, _MAX_STUBS = 0x100, 0x1000, 2048
_FLASH_SIZE, _RAM, _RAM_SIZE, _BUFFER_SIZE = 0x800000, 0x20000000, 0x40000, 0x1000
_TOP = _RAM + _RAM_SIZE

Argument = int | str  # a word, or the name of a symbol


@dataclass(frozen=True)
class _Convention:
    sp: int
    pc: int
    link: int
    arguments: range  # The first takes the result too.
    alignment: int  # of the stack, in bytes


_ARM = _Convention(
    *(arm_const.UC_ARM_REG_SP, arm_const.UC_ARM_REG_PC, arm_const.UC_ARM_REG_LR),
    arguments=range(arm_const.UC_ARM_REG_R0, arm_const.UC_ARM_REG_R3 + 1),
    alignment=8,
)
_RISCV = _Convention(
    *(riscv_const.UC_RISCV_REG_SP, riscv_const.UC_RISCV_REG_PC, riscv_const.UC_RISCV_REG_RA),
    arguments=range(riscv_const.UC_RISCV_REG_A0, riscv_const.UC_RISCV_REG_A7 + 1),
    alignment=16,
)


class _Stub(ctypes.Structure):
    _fields_ = (("depth", c_uint32), ("words", c_uint32), ("result", c_int))


class _Watch(ctypes.Structure):
    """Mirrors watch.c."""

    _fields_ = (
        ("ram", c_void_p),
        ("stubs", POINTER(_Stub)),
        ("stub_at", POINTER(c_uint16)),
        ("registers", c_int * 4),
        *((name, c_uint32) for name in ("ram_start", "code_end")),
        *((name, c_uint32) for name in ("wipe", "declassify", "random")),
        *((name, c_uint32) for name in ("lowest", "at_wipe", "lowest_before_wipe", "at_random")),
        *((name, c_uint32) for name in ("steps", "noise")),
        *((name, c_uint32 * 2) for name in ("formulas", "lowest_failed", "lowest_run")),
    )


@dataclass(frozen=True)
class Run:
    """Depths count from the caller's frame, so they include arguments that go on the stack."""

    result: int
    depth: int
    at_random: int  # where the source of randomness was called, or 0
    at_wipe: int  # where the wipe was called, or 0
    to_wipe: int  # how far below there the call had been


class Machine:
    """Without `short_cuts` all the code really runs, which takes a hundred times as long."""

    def __init__(self, image: Image, *, short_cuts: bool = True) -> None:
        self._symbols, self._isa, self._short_cuts = image.symbols, image.core.isa, short_cuts
        self._convention = calls = _RISCV if self._isa.state == "riscv" else _ARM
        self._ram = ctypes.create_string_buffer(_RAM_SIZE)
        self._stubs = (_Stub * _MAX_STUBS)()
        self._next_stub = 1
        code_end = CODE_START + len(image.code) & ~1
        self._stub_at = (c_uint16 * (code_end // 2))()
        self._cpu = unicorn_cpu(image.core)
        self._cpu.mem_map(0, _FLASH_SIZE)
        data = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        self._cpu.mem_map_ptr(_RAM, _RAM_SIZE, data, ctypes.addressof(self._ram))
        self._cpu.mem_write(CODE_START, image.code)
        self._cpu.mem_write(_STUBS, self._isa.bx_lr.ljust(4, b"\0") * _MAX_STUBS)

        watched = ("hashigo_zero_stack", "hashigo_declassify", "probe_random")
        wipe, declassify, random = (self.address(name) & ~1 for name in watched)
        self._cpu.mem_write(wipe, self._isa.bx_lr)
        self._watch = _Watch(
            *(ctypes.addressof(self._ram), self._stubs, self._stub_at),
            (calls.sp, calls.pc, calls.link, calls.arguments[0]),
            *(_RAM, code_end),
            *(wipe, declassify if short_cuts else 0, random),
        )
        handle: c_void_p = self._cpu._uch  # the bindings have no public way to add a native hook
        hooks = native_hooks(Path(__file__).with_name("watch.c"))
        if error := hooks.watch_attach(handle, ctypes.byref(self._watch)):
            raise HashigoError(f"Unicorn refused a hook with error {error}")

    def has(self, name: str) -> bool:
        return name in self._symbols

    def address(self, argument: Argument) -> int:
        return self._symbols[argument].start if isinstance(argument, str) else argument

    def function(self, name: str) -> int:
        return self.address(name) | self._isa.code_bit

    def buffer(self, number: int, *words: int) -> int:
        """The address of one of 32 buffers, which now begins with those words."""
        address = _RAM + number * _BUFFER_SIZE
        self._write(address, *words)
        return address

    def word(self, address: int) -> int:
        return self._read(address, 1)[0]

    def read_bytes(self, address: int, count: int) -> bytes:
        return bytes(self._cpu.mem_read(address, count))

    def write_bytes(self, address: int, data: bytes) -> None:
        self._cpu.mem_write(address, data)

    def call(self, function: Argument, *arguments: Argument) -> Run:
        words = [self.address(argument) for argument in arguments]
        calls = self._convention
        stacked = words[len(calls.arguments) :]
        sp = _TOP - 4 * len(stacked) & -calls.alignment
        self._write(sp, *stacked)
        for register, word in zip(calls.arguments, words, strict=False):
            self._cpu.reg_write(register, word)
        self._cpu.reg_write(calls.sp, sp)
        self._cpu.reg_write(calls.link, _RETURN | self._isa.code_bit)
        watch = self._watch
        watch.lowest = watch.lowest_before_wipe = _TOP
        watch.at_wipe = watch.at_random = _TOP
        watch.lowest_failed[:] = watch.lowest_run[:] = [_TOP, _TOP]
        watch.steps = watch.noise = 0
        try:
            self._cpu.emu_start(self.address(function) | self._isa.code_bit, _RETURN)
        except unicorn.UcError as error:
            raise HashigoError(f"{function} crashed: {error}") from error
        if self._cpu.reg_read(calls.pc) != _RETURN:
            raise HashigoError(f"{function} does not return")
        return Run(
            result=ctypes.c_int32(self._cpu.reg_read(calls.arguments[0])).value,
            depth=_TOP - watch.lowest,
            at_random=_TOP - watch.at_random,
            at_wipe=_TOP - watch.at_wipe,
            to_wipe=watch.at_wipe - watch.lowest_before_wipe,
        )

    def skip_arithmetic(self, group: Argument) -> None:
        """Measures each operation of the group's fields, and replaces it by a stub of that depth.

        That is exact because a field's operations take one path whatever their operands are.
        """
        self._skip_listed("probe_list_operations", group)

    def skip_scheme_arithmetic(self, group: Argument, verifier: Argument, signer: Argument) -> None:
        """The same for what a curve's schemes have beside its group."""
        self._skip_listed("probe_list_scheme_operations", group, verifier, signer)

    def _skip_listed(self, lister: str, *descriptors: Argument) -> None:
        if not self._short_cuts:
            return
        listing = self.buffer(28)
        for index in range(self.call(lister, listing, *descriptors).result):
            field, pointer, words = self._read(listing + 12 * index, 3)
            (function,) = self._read(pointer, 1)
            if function >= CODE_START:  # neither absent nor a stub already
                run = self.call(function, field, *map(self.buffer, (29, 30, 31)))
                address = _STUBS + 4 * self._next_stub
                self._add_stub(address, _Stub(run.depth, words, self._convention.arguments[1]))
                self._write(pointer, address | self._isa.code_bit)

    def skip_bare_entries(self, field: str, words: int) -> None:
        """The same for a curve's point formulas in assembly, which call its field by name."""
        if not self._short_cuts:
            return
        stubs = {}
        for name, code in self._symbols.items():
            if found := re.fullmatch(rf"{field}_(?:(add|sub|mul)|half|sqr)_bare(_var)?", name):
                arrays = map(self.buffer, (29, 30, 31) if found[1] else (29, 30))
                run = self.call(name, *arrays, f"{field}_field")
                stubs[code.start & ~1] = _Stub(run.depth, words, self._convention.arguments[0])
        for address, stub in stubs.items():
            self._add_stub(address, stub)
            self._cpu.mem_write(address, self._isa.bx_lr)
        self._cpu.ctl_flush_tb()

    def _add_stub(self, address: int, stub: _Stub) -> None:
        self._stubs[self._next_stub], self._stub_at[address // 2] = stub, self._next_stub
        self._next_stub += 1

    def use_ladder(self, name: str) -> None:
        ladder = self._symbols[name]
        contents = bytes(self._cpu.mem_read(ladder.start, len(ladder)))
        self._cpu.mem_write(self.address("probe_ladder"), contents)

    def fail_formulas(self, *names: str) -> None:
        """Sends the callers of these two functions to their fallback, as watch.c explains."""
        if self._short_cuts:
            self._watch.formulas[:] = [self.address(name) & ~1 for name in names]

    def _read(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}I", self._cpu.mem_read(address, 4 * count))

    def _write(self, address: int, *words: int) -> None:
        if words:
            self._cpu.mem_write(address, struct.pack(f"<{len(words)}I", *words))
