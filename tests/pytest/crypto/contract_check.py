# SPDX-License-Identifier: Apache-2.0
"""Calls a routine on operands drawn from its contract, and checks all that it leaves.

A runner is a function (name, arguments, memory) that returns the words in r0 and r1. The memory
maps the addresses of the operands' words to their values, and the runner updates it.
"""

import random
import struct

from bare_cpu import BareCpu
from contract_values import Values
from unicorn import arm_const

from hashigo.boards import BOARDS
from hashigo.gen.constants import digits, words_in
from hashigo.gen.contract import Field, Input, Output, Pointer, Range, Table
from hashigo.gen.execute import execute
from hashigo.project import run

GUARD = 0xA5A5A5A5
GAP = 8  # bytes between two arrays


class BrokenContractError(AssertionError):
    pass


def _join(words):
    return sum(word << 32 * i for i, word in enumerate(words))


class _Call:
    """The operands of one call, laid out in memory from an address on."""

    def __init__(self, contract, values, runner, descriptor):
        self.values, self.runner, self.descriptor = values, runner, descriptor
        self.memory, self.addresses, self._free = {}, {}, runner.free_ram + GAP
        self.pointers = [each for each in contract.parameters if isinstance(each, Pointer)]
        self._same = self._choose_aliases()
        self._aim(contract)
        for pointer in sorted(self.pointers, key=lambda pointer: pointer.name in self._same):
            self.addresses[pointer.name] = self._lay_out(pointer)
        self.arguments = [word for each in contract.parameters for word in self._words(each)]

    def _choose_aliases(self):
        rng, by_name, same = self.values.rng, {each.name: each for each in self.pointers}, {}
        for pointer in self.pointers:
            others = [name for name in pointer.may_be if name not in same.values()]
            if others and rng.random() < 0.5:
                same[pointer.name] = other = rng.choice(others)
                for own, theirs in zip(pointer.reads, by_name[other].reads, strict=False):
                    self.values[own.name] = self.values[theirs.name]
        return same

    def _aim(self, contract):
        """Inputs that others depend on are left as they were drawn."""
        outputs = [o for o in contract.members() if isinstance(o, Output) and o.modulo == "p"]
        *_, last = inputs = self.values.inputs.values()
        free = isinstance(last.form, Range) and not any(each.equals for each in inputs)
        if outputs and free and self.values.rng.random() < 0.5:
            self.values.aim_at_an_edge(self.values.rng.choice(outputs), last.name)

    def _place(self, words):
        start = self._free
        self.memory.update((start + 4 * i, word) for i, word in enumerate(words))
        self._free += 4 * len(words) + GAP
        return start

    def _lay_out(self, pointer):
        if pointer.name in self._same:
            return self.addresses[self._same[pointer.name]]
        first = next(iter(pointer.reads), None)
        if isinstance(first, Input) and isinstance(first.form, Table):
            table, source = self._place([0] * first.words), self.values.inputs[first.equals]
            self.runner(first.form.builder, [table, self._place(self._words(source))], self.memory)
            return table
        words = [word for each in pointer.reads for word in self._words(each)]
        unread = sum(each.words for each in pointer.writes) - len(words)
        return self._place(words + [self.values.rng.getrandbits(32) for _ in range(unread)])

    def _words(self, item):
        if isinstance(item, Input):
            return digits(self.values.encode(item, self.values[item.name]), item.words)
        if isinstance(item, Field):
            return [self.descriptor or self._lay_out_field(item)]
        return [self.addresses.get(item.name) or self._lay_out(item)]

    def _lay_out_field(self, field):
        """The first member of struct hashigo_field, and the first two of struct prime."""
        p = self.values["p"]
        table = field.reduction_table(p) if field.reduction_table else []
        prime = self._place([self._place(digits(p, words_in(p))), self._place(table)])
        return self._place([prime])


def _meets(values, output, bits):
    if isinstance(output.form, Table):
        return True  # The contract of the routine that reads it checks its contents.
    value = values.decode(output, bits)
    if value is None:
        return False
    difference = value * values.of(output.over) - values.of(output.equals)
    return not (difference % values.of(output.modulo) if output.modulo else difference)


def check(name, contract, runner, rounds, descriptor=None):
    """`descriptor` is the address of the real field, which a routine in C needs."""
    rng = random.Random(name)
    for _ in range(rounds):
        values = Values(contract, rng, rng.choice(contract.primes or [0]))
        call = _Call(contract, values, runner, descriptor)
        untouched = dict(call.memory)
        returned = runner(name, call.arguments, call.memory)

        results = [(contract.returns, returned)] if contract.returns else []
        for pointer in call.pointers:
            address = call.addresses[pointer.name]
            for output in pointer.writes:
                places = range(address, address := address + 4 * output.words, 4)
                results.append((output, [call.memory[at] for at in places]))
                untouched.update((at, call.memory[at]) for at in places)
        for output, words in results:
            if not _meets(values, output, found := _join(words[: output.words])):
                operands = {each: values[each] for each in values.inputs}
                raise BrokenContractError(f"{name}: not {output}, but {found:#x}, for {operands}")
        if call.memory != untouched:
            raise BrokenContractError(f"{name} wrote outside its outputs")


class Executed:
    """Runs the generator's own code, by name. It may read nothing but its operands."""

    free_ram = 0x10000
    _TABLES = 0x1000

    def __init__(self, codes, tables=None):
        self._codes, self._symbols, self._constants = codes, {}, {}
        for symbol, words in (tables or {}).items():
            self._symbols[symbol] = start = self._TABLES + 4 * len(self._constants)
            self._constants |= {start + 4 * i: word for i, word in enumerate(words)}

    def __call__(self, name, arguments, memory):
        whole = memory | self._constants
        returned = execute(self._codes[name], arguments, whole, self._symbols)
        memory.update(whole.items() - self._constants.items())
        return returned


class Assembled:
    """Runs the functions of an image in Unicorn, which also checks the callee-saved registers."""

    def __init__(self, board, image):
        self.cpu = BareCpu(board, image)
        self.cpu.stack_top -= 8  # for a fifth and a sixth argument
        self.free_ram = self.cpu.free_ram + 64 & ~3

    def __call__(self, name, arguments, memory):
        uc, places = self.cpu.uc, range(self.free_ram, max(memory, default=self.free_ram) + 64, 4)
        layout = struct.Struct(f"<{len(places)}I")
        uc.mem_write(self.free_ram, layout.pack(*(memory.get(at, GUARD) for at in places)))
        uc.mem_write(self.cpu.stack_top, struct.pack("<2I", *[*arguments[4:], 0, 0][:2]))
        first = self.cpu.call(name, *arguments[:4])
        after = zip(places, layout.unpack(uc.mem_read(self.free_ram, layout.size)), strict=True)
        memory.update((at, word) for at, word in after if at in memory or word != GUARD)
        return [first, uc.reg_read(arm_const.UC_ARM_REG_R1)]


def whole_library(board, archive, image):
    """Links every function of the archive, with no start-up code, and gives a runner for them."""
    core, ram = BOARDS[board].core, BOARDS[board].ram_address
    places = f"-Wl,-Ttext=0x100,-e0,--defsym=runtime_bss_end={ram}"
    whole = ["-Wl,--whole-archive", archive, "-Wl,--no-whole-archive"]
    run(["arm-none-eabi-gcc", *core.compiler_flags, "-nostartfiles", places, *whole, "-o", image])
    return Assembled(board, image)
