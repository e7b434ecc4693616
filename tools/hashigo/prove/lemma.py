# SPDX-License-Identifier: Apache-2.0
"""Replaces a call to a product that is already proved by what its contract says.

A product of several levels of Karatsuba's method is then proved one level at a time. Each level
sees whole products of its blocks, and none of the carries inside them.
"""

from hashigo.gen.contract import ANY, Contract, Input, Output, Pointer
from hashigo.prove.call import Call
from hashigo.prove.circuit import Address, Word, value_of
from hashigo.prove.machine import Machine


def is_plain_product(contract: Contract) -> bool:
    """Whether it multiplies any numbers at its pointers, and leaves the low words at another."""
    members = list(contract.members())
    inputs = {each.name for each in members if isinstance(each, Input) and not each.equals}
    outputs = [each for each in members if isinstance(each, Output)]
    if contract.primes or contract.returns or len(outputs) != 1:
        return False
    (output,) = outputs
    return (
        all(isinstance(each, Pointer) and not each.may_be for each in _operands(contract).values())
        and all(each.form == ANY for each in members)
        and len(members) == len(inputs) + 1 == len(_operands(contract))
        and inputs == set(output.equals.split(" * "))
        and output.over == "1"
        and output.modulo in ("", f"2**{32 * output.words}")
    )


def _operands(contract: Contract) -> dict[str, Pointer | Input]:
    """By their registers. A contract with no prime may not read its descriptor."""
    numbered = enumerate(contract.parameters)
    return {f"r{i}": each for i, each in numbered if isinstance(each, Pointer | Input)}


class Lemma:
    """The contract gives the result, and the proved run shows what becomes of each register."""

    def __init__(self, name: str, proved: Call) -> None:
        self._name, self._proved = name, proved
        operands = _operands(proved.contract).items()
        self._pointers = {at: each for at, each in operands if isinstance(each, Pointer)}

    def applies(self, machine: Machine) -> bool:
        """The contract says nothing of a result that overlaps an operand, so such a call is run."""
        read, written = set(), set()
        for register, pointer in self._pointers.items():
            for operand in (each for each in pointer.reads if isinstance(each, Input)):
                read.update(_places(machine, register, operand.words))
            for output in pointer.writes:
                written.update(_places(machine, register, output.words))
        return read.isdisjoint(written)

    def __call__(self, machine: Machine) -> None:
        # A bare entry was proved on a stack that is aligned only to a word.
        if not machine.program.is_thumb and not self._proved.contract.is_bare:
            machine.memory.check_pair_alignment(machine.registers["sp"])
        self._multiply(machine)
        before = dict(machine.registers)
        for name, word in self._proved.on_return.items():
            machine.registers[name] = self._in_caller(machine, before, word)
        machine.forget_flags()

    def _multiply(self, machine: Machine) -> None:
        memory, factors, read = machine.memory, {}, set()
        for register, pointer in self._pointers.items():
            for operand in (each for each in pointer.reads if isinstance(each, Input)):
                places = _places(machine, register, operand.words)
                factors[operand.name] = sum((memory.load(at, 4) for at in places), ())
                read.update(places)
        for register, pointer in self._pointers.items():
            for output in pointer.writes:
                places = _places(machine, register, output.words)
                term = 1, tuple(factors[name] for name in output.equals.split(" * "))
                product = machine.circuit.sum([term], 0, 32 * output.words)
                for i, at in enumerate(places):
                    memory.store(at, product[32 * i : 32 * i + 32])
                # Where the caller's arrays coincide, the callee may read after it has written.
                for at in read:
                    memory.load(at, 4)

    def _in_caller(self, machine: Machine, before: dict[str, Word], word: Word) -> Word:
        """What a register of the proved run stands for in this call."""
        address = self._proved.circuit.address_in(word)
        for name, entry in self._proved.on_entry.items():
            if word == entry:
                return before[name]
            start = self._proved.circuit.address_in(entry)
            if address and start == Address(address.region, 0) and name in self._pointers:
                return machine.plus(before[name], address.offset)
        if value_of(word) is not None:
            return word
        return machine.circuit.unknown(f"what {self._name} leaves in a register")


def _places(machine: Machine, register: str, words: int) -> list[Word]:
    return [machine.plus(machine.registers[register], 4 * i) for i in range(words)]
