# SPDX-License-Identifier: Apache-2.0
"""Records what a program does in Unicorn, through the hooks of tracer.c."""

import ctypes
import mmap
from collections.abc import Callable
from ctypes import POINTER, c_bool, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from pathlib import Path

import unicorn

from hashigo.audit.program import Program
from hashigo.project import HashigoError
from hashigo.unicorn_cpu import native_hooks

SOURCE = Path(__file__).with_suffix(".c")
REGISTERS = [getattr(unicorn.arm_const, f"UC_ARM_REG_R{number}") for number in range(16)]

# These mirror tracer.c.
UNLISTED = 15
Announce = ctypes.CFUNCTYPE(None, c_uint32)


class Site(ctypes.Structure):
    _fields_ = (
        ("condition", c_uint8),
        ("registers", c_uint8 * 7),
        ("block_size", c_uint16),
        ("notify", c_bool),
        ("leaf", c_bool),
    )


class Digest(ctypes.Structure):
    _fields_ = (("values", c_uint64), ("passes", c_uint64))


class State(ctypes.Structure):
    _fields_ = (
        ("sites", POINTER(Site)),
        ("digests", POINTER(Digest)),
        ("announce", Announce),
        ("flow", POINTER(c_uint32)),
        ("work", c_uint64),
        ("blocks", c_uint32),
        ("max_blocks", c_uint32),
        ("start", c_uint32),
        ("size", c_uint32),
    )


class Tracer:
    """Counts every block. With `traced`, it also digests what each instruction meets."""

    def __init__(self, cpu: unicorn.Uc, program: Program, max_blocks: int, *, traced: bool) -> None:
        self._cpu, self._program = cpu, program
        self._listeners: dict[int, Callable[[], None]] = {}
        self._error: BaseException | None = None
        halfwords = len(program.code) // 2 + 1
        self._sites = (Site * halfwords)()
        self._digests = (Digest * halfwords)()
        self._state = State(self._sites, self._digests, Announce(self._announce))
        self._state.start, self._state.size = program.code.start, len(program.code)
        self._state.max_blocks = max_blocks
        self._attach(self._watch_instructions() if traced else [])

    @property
    def blocks(self) -> int:
        return int(self._state.blocks)

    @property
    def work(self) -> int:
        """The bytes of code that the current or last run has executed."""
        return int(self._state.work)

    def run(self, start: int, stop: int) -> None:
        """Raises whatever a listener raised."""
        self._state.blocks = self._state.work = 0
        self._error = None
        self._cpu.emu_start(start, stop)
        if self._error is not None:
            raise self._error

    def begin_recording(self) -> None:
        # The pages cost nothing until they are written.
        self._flow = mmap.mmap(-1, 4 * self._state.max_blocks, mmap.MAP_PRIVATE)
        start = ctypes.addressof(c_uint32.from_buffer(self._flow))
        self._state.flow = ctypes.cast(start, POINTER(c_uint32))
        ctypes.memset(self._digests, 0, ctypes.sizeof(self._digests))

    def recording(self) -> tuple[memoryview, bytes]:
        """The address of each block that ran, and a Digest for each halfword of code."""
        return memoryview(self._flow).cast("I")[: self.blocks], bytes(self._digests)

    def last_instruction(self, block: int) -> int:
        """Of a block that has been recorded."""
        return self._program.instruction_before(block + self._site(block).block_size).address

    def listen(self, address: int, listener: Callable[[], None] | None) -> None:
        """Calls the listener whenever a block starts at that address; None ends that."""
        self._site(address).notify = listener is not None
        if listener is not None:
            self._listeners[address] = listener

    def _attach(self, watched: list[range]) -> None:
        """Hooks every block, and the instructions in those ranges."""
        handle: c_void_p = self._cpu._uch  # the bindings have no public way to add a native hook
        hooks, state = native_hooks(SOURCE), ctypes.byref(self._state)
        errors = [hooks.tracer_hook_blocks(handle, state)]
        errors += [hooks.tracer_hook_instructions(handle, state, r.start, r.stop) for r in watched]
        if any(errors):
            raise HashigoError(f"Unicorn refused a hook with error {max(errors)}")

    def _watch_instructions(self) -> list[range]:
        """Tells the hooks what to record, and returns the code that needs them."""
        for site in self._sites:
            site.condition = UNLISTED
        for at, instruction in self._program.instructions.items():
            self._site(at).condition = instruction.condition
            self._watch(at, instruction.address_registers + instruction.timed_registers)
        ranges, start = [], self._program.code.start
        for leaf, sources in self._program.leaves.items():
            self._site(leaf.start).leaf = True
            self._watch(leaf.start, sources)
            ranges.append(range(start, leaf.start))
            start = leaf.stop
        return [each for each in (*ranges, range(start, self._program.code.stop)) if each]

    def _watch(self, address: int, registers: tuple[int, ...]) -> None:
        self._site(address).registers = tuple(REGISTERS[number] for number in registers)

    def _announce(self, address: int) -> None:
        try:
            self._listeners[address]()
        except BaseException as error:  # ctypes would print it and carry on
            self._error = error
            self._cpu.emu_stop()

    def _site(self, address: int) -> Site:
        site: Site = self._sites[(address - self._program.code.start) // 2]
        return site
