# SPDX-License-Identifier: Apache-2.0
"""A row of ./hashigo bench holds what another emulator needs to run the operation again."""

from functools import cache
from pathlib import Path

import pytest
import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const

from hashigo.audit import listing
from hashigo.bench import catalogue, emulation, gate, measurement, records
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.elf import Elf
from hashigo.project import HashigoError
from hashigo.report import estimates
from hashigo.unicorn_cpu import unicorn_cpu

FLASH_SIZE, RAM_SIZE = 0x40000, 0x10000


class Rerun:
    """An image in Unicorn, with no start-up code and no peripheral."""

    def __init__(self, board, elf):
        core, ram = BOARDS[board].core, BOARDS[board].ram_address
        self.symbols = Elf(Path(elf)).symbols
        self.code_bit = core.isa.code_bit
        self.stack_top = ram + RAM_SIZE
        self.cpu = unicorn_cpu(core)
        self.cpu.mem_map(0, FLASH_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.cpu.mem_map(ram, RAM_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        with Path(elf).open("rb") as stream:
            for segment in ELFFile(stream).iter_segments("PT_LOAD"):
                self.cpu.mem_write(segment["p_paddr"], segment.data())
        if "bench_setup" in self.symbols:
            self.call("bench_setup")

    def call(self, name):
        stop = FLASH_SIZE - 4
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, self.stack_top)
        self.cpu.reg_write(arm_const.UC_ARM_REG_LR, stop | self.code_bit)
        self.cpu.emu_start(self.symbols[name].address | self.code_bit, stop, timeout=60_000_000)
        assert self.cpu.reg_read(arm_const.UC_ARM_REG_PC) == stop

    def read(self, name):
        return bytes(self.cpu.mem_read(self.symbols[name].address, self.symbols[name].size))

    def outputs(self):
        if "bench_finish" in self.symbols:
            self.call("bench_finish")
        names = [name for name in self.symbols if name.startswith("bench_out_")]
        return {name.removeprefix("bench_out_"): self.read(name).hex() for name in names}


@cache
def measured(board):
    ops = ["p224.ecdh", "p224.field_inv", "p224.field_mul"]
    return {
        each.record.op: each for each in measurement.measure(ops, BOARDS[board], DEFAULT_PROFILE)
    }


def trace(row):
    """The address of each instruction that the operation runs in Unicorn, and its stack."""
    rerun = Rerun(row["board"], row["elf"])
    steps, writes = [], []
    rerun.cpu.hook_add(unicorn.UC_HOOK_CODE, lambda _, address, *__: steps.append(address))
    rerun.cpu.hook_add(unicorn.UC_HOOK_MEM_WRITE, lambda _, __, to, *___: writes.append(to))
    rerun.cpu.ctl_flush_tb()  # code that the set-up ran has no hooks
    rerun.call(row["symbol"])
    deepest = min(to for to in writes if to >= rerun.symbols["runtime_bss_end"].address)
    return steps, rerun.stack_top - deepest


def test_a_row_names_what_to_call_and_where_the_result_is(board):
    for row in (each.row for each in measured(board).values()):
        rerun = Rerun(board, row["elf"])
        assert row["setup"] == ("bench_setup" if "bench_setup" in rerun.symbols else None)
        rerun.call(row["symbol"])
        assert any(rerun.read(row["result"]))
        assert rerun.outputs() == row["out"]


def test_another_emulator_gets_the_same_output(board):
    ops = catalogue.operations("p224.*")
    figures = gate.figures(ops, board, DEFAULT_PROFILE)
    for op, image in zip(ops, catalogue.images(ops, BOARDS[board], DEFAULT_PROFILE), strict=True):
        rerun = Rerun(board, image.elf)
        rerun.call("bench_run")
        (output,) = rerun.outputs().values()
        assert records.answer(bytes.fromhex(output)) == figures[op].answer, op


def test_another_emulator_counts_the_same_instructions_and_stack(board):
    row = measured(board)["p224.field_mul"].row
    steps, stack = trace(row)
    assert (row["instructions"], row["stack"]) == (len(steps), stack)


def test_another_emulator_counts_the_same_multiplies(board):
    inversion = measured(board)["p224.field_inv"]
    code = listing.read(Path(inversion.row["elf"]), BOARDS[board].core)
    names = [code[address].name for address in trace(inversion.row)[0]]
    prices = {
        "renode_m3": {"mul": 1, "muls": 1, "mla": 2, "mls": 2},
        "pxa270": {"mul": 3, "mla": 3},
    }[board]
    expected = sum(prices.get(name, name[:4] in ("smul", "smla")) for name in names)
    assert estimates.Execution(inversion).multiply_cycles() == expected > 0


def test_wait_states_cost_what_the_fetches_of_another_emulator_do():
    product = measured("renode_m3")["p224.field_mul"]
    code = listing.read(Path(product.row["elf"]), BOARDS["renode_m3"].core)
    steps, _ = trace(product.row)
    ends = [address + (2 if address + 2 in code else 4) for address in steps]
    jumps = 1 + sum(end != following for end, following in zip(ends, steps[1:], strict=False))
    literals = sum("[r15" in code[address].operands for address in steps)
    lines = (sum(ends) - sum(steps)) / 8

    execution = estimates.Execution(product)
    least, most = execution.wait_cycles(2)
    assert most == 2 * (jumps + literals) + round(2 * lines)
    assert 2 * (jumps + literals) <= least < most
    assert execution.wait_cycles(0) == (0, 0)


def test_the_cycles_of_the_functions_add_up(board):
    ecdh = measured(board)["p224.ecdh"]
    assert sum(function.cycles for function in ecdh.functions) == ecdh.row["cycles"]
    assert [f.calls for f in ecdh.functions if f.name == "bench_run"] == [1]


def test_a_meter_that_reads_zero_fails_the_row(monkeypatch):
    metered = emulation.Machine
    monkeypatch.setattr(emulation, "Machine", lambda *a, **k: metered(*a, **k, metered=False))
    with pytest.raises(HashigoError, match="the meter counted nothing"):
        measurement.measure(["p224.field_mul"], BOARDS["renode_m3"], DEFAULT_PROFILE)
