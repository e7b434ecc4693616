# SPDX-License-Identifier: Apache-2.0
"""Calls the firmware's handlers in Unicorn, with no start-up code and no peripheral."""

import ctypes
import struct
from dataclasses import dataclass

import unicorn

from hashigo.audit.program import Program
from hashigo.audit.scenario import Input
from hashigo.audit.tracer import REGISTERS, Tracer
from hashigo.project import HashigoError
from hashigo.unicorn_cpu import unicorn_cpu

MAX_ARGS, MAX_BYTES = 4, 1600  # as in tests/firmware/src/ops.h
MAX_BLOCKS = 1 << 27  # ends a run that hangs
PAGE = 0x1000

# Memory of our own, where no board has any: the stack, then the call and its buffers.
ARENA = 0x30000000
CALL = ARENA + 0x10000
OUT = CALL + 0x40
ARGS = [OUT + MAX_BYTES * (1 + i) for i in range(MAX_ARGS)]
ARENA_SIZE = 0x12000
OUT_LEN = CALL + 4 * (2 * MAX_ARGS + 1)
EXIT = 0x10000000  # handlers return here

# The board's source, and the firmware's for hardening. Both hand out the input's entropy instead.
RANDOM_SOURCES = ("hashigo_entropy", "ops_fixed_bytes")

R0, R1, R2, SP, LR, PC = (REGISTERS[number] for number in (0, 1, 2, 13, 14, 15))


class CrashError(HashigoError):
    """The handler did not return."""


@dataclass(frozen=True)
class Outcome:
    status: int
    output: bytes


@dataclass(frozen=True)
class Snapshot:
    registers: tuple[int, ...]
    memory: dict[int, bytes]
    entropy: bytes


@dataclass(frozen=True)
class Trace:
    outcome: Outcome
    flow: memoryview  # the address of each block that ran
    digests: bytes  # a tracer.Digest for each halfword of code


class Sandbox:
    def __init__(self, program: Program, *, traced: bool = False) -> None:
        self.program = program
        self.isa = program.core.isa
        self.cpu = unicorn_cpu(program.core)
        self._fresh_memory = self._load()
        self._entropy = b""
        self.tracer = Tracer(self.cpu, program, MAX_BLOCKS, traced=traced)
        self._replace_entropy()

    def call(self, op: str, given: Input) -> Outcome:
        self._restore(Snapshot((0,) * 15, self._fresh_memory, given.entropy))
        lengths = [len(arg) for arg in given.args] + [0] * (MAX_ARGS - len(given.args))
        self.cpu.mem_write(CALL, struct.pack(f"<{2 * MAX_ARGS + 1}I", *ARGS, *lengths, OUT))
        for address, arg in zip(ARGS, given.args, strict=False):
            self.cpu.mem_write(address, arg)
        for register, value in (R0, CALL), (SP, CALL), (LR, EXIT | self.isa.code_bit):
            self.cpu.reg_write(register, value)
        return self._run(self.program.handlers[op])

    def trace(self, op: str, given: Input) -> Trace:
        self.tracer.begin_recording()
        outcome = self.call(op, given)
        return Trace(outcome, *self.tracer.recording())

    def register(self, register: int) -> int:
        return int(self.cpu.reg_read(register))

    def snapshot(self) -> Snapshot:
        """Only at a return from a call, where the flags hold nothing."""
        memory = {at: self._read(at, len(data)) for at, data in self._fresh_memory.items()}
        return Snapshot(tuple(map(self.register, REGISTERS[:15])), memory, self._entropy)

    def resume(self, snapshot: Snapshot, address: int, flipped: int) -> Outcome:
        """Runs on from a snapshot, with the lowest bit of one byte flipped."""
        self._restore(snapshot)
        self.cpu.mem_write(flipped, bytes([self._read(flipped, 1)[0] ^ 1]))
        return self._run(address)

    def _run(self, address: int) -> Outcome:
        try:
            self.tracer.run(address | self.isa.code_bit, EXIT)
        except unicorn.UcError as error:
            raise CrashError(f"{error} in {self.program.function_at(self.register(PC))}") from error
        if self.register(PC) != EXIT:
            raise CrashError(
                f"stopped at {self.register(PC):#x} after {self.tracer.blocks:,} blocks: "
                "it hangs, or runs something that the disassembly does not show"
            )
        length = int.from_bytes(self._read(OUT_LEN, 4), "little")
        status = ctypes.c_int32(self.register(R0)).value
        return Outcome(status, self._read(OUT, min(length, MAX_BYTES)))

    def _load(self) -> dict[int, bytes]:
        """Maps the image, and returns the writable memory as a call finds it."""
        writable = {ARENA: bytes(ARENA_SIZE)}
        code = unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC
        ram = self.program.elf.symbols["runtime_data_start"].address
        pages = {
            page
            for start, data in self.program.segments.items()
            for page in range(start - start % PAGE, start + len(data), PAGE)
        }
        data_access = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        flash = [page for page in pages if page < ram - ram % PAGE]
        self.cpu.mem_map(min(flash), max(flash) + PAGE - min(flash), code)
        self.cpu.mem_map(EXIT, PAGE, code)
        self.cpu.mem_map(ARENA, ARENA_SIZE, data_access)
        for page in pages.difference(flash):
            self.cpu.mem_map(page, PAGE, data_access)
        for start, data in self.program.segments.items():
            self.cpu.mem_write(start, data)
            if start >= ram:
                writable[start] = data
        return writable

    def _restore(self, snapshot: Snapshot) -> None:
        self._entropy = snapshot.entropy
        for address, data in snapshot.memory.items():
            self.cpu.mem_write(address, data)
        for register, value in zip(REGISTERS, snapshot.registers, strict=False):
            self.cpu.reg_write(register, value)

    def _replace_entropy(self) -> None:
        for symbol in filter(None, map(self.program.elf.symbols.get, RANDOM_SOURCES)):
            self.cpu.mem_write(symbol.address, self.isa.bx_lr)
            self.tracer.listen(symbol.address, self._draw)

    def _draw(self) -> None:
        length = self.register(R2)
        if length > len(self._entropy):
            raise HashigoError("the operation drew more randomness than its scenario has")
        self.cpu.mem_write(self.register(R1), self._entropy[:length])
        self.cpu.reg_write(R0, 0)
        self._entropy = self._entropy[length:]

    def _read(self, address: int, length: int) -> bytes:
        return bytes(self.cpu.mem_read(address, length))
