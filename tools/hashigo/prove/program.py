# SPDX-License-Identifier: Apache-2.0
"""Assembles and links the committed files of a back end, and reads instructions from the result."""

from collections.abc import Sequence
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from hashigo.cores import Core
from hashigo.elf import Elf, Symbol
from hashigo.project import LIBRARY, run
from hashigo.prove.failure import NotProvedError
from hashigo.prove.instruction import Instruction, decode

_CODE, _ELSEWHERE = 0x10000, 0x400000  # The second is for symbols that no assembly file defines.


def link(sources: Sequence[Path], core: Core, profile: str, image: Path) -> dict[str, Path]:
    """Writes the image. Returns the source of each symbol that the files export."""
    options = [*core.compiler_flags, "-g", f"-I{LIBRARY / 'arch'}"]
    options.append(f"-DHASHIGO_PROFILE_{profile.upper().replace('-', '_')}")
    options += ["-DHASHIGO_HAS_IWMMXT"] * core.has_wireless_mmx
    objects = [image.with_suffix(f".{i}.o") for i in range(len(sources))]
    exported, wanted = {}, set()
    for source, compiled in zip(sources, objects, strict=True):
        run(["arm-none-eabi-gcc", *options, "-c", source, "-o", compiled])
        with compiled.open("rb") as stream:
            table = ELFFile(stream).get_section_by_name(".symtab")
            assert isinstance(table, SymbolTableSection)
            for symbol in table.iter_symbols():
                if symbol["st_info"]["bind"] == "STB_LOCAL":
                    continue
                if symbol["st_shndx"] == "SHN_UNDEF":
                    wanted.add(symbol.name)
                elif symbol["st_info"]["type"] != "STT_OBJECT":
                    exported[symbol.name] = source
    missing = sorted(wanted - exported.keys())
    places = [f"--defsym={name}={_ELSEWHERE + 0x1000 * i}" for i, name in enumerate(missing)]
    run(["arm-none-eabi-ld", f"-Ttext={_CODE:#x}", "-e0", *places, *objects, "-o", image])
    return exported


class Program:
    def __init__(self, path: Path, core: Core) -> None:
        self.path, self.elf = path, Elf(path)
        self.is_thumb = core.isa.state == "thumb"
        # What follows a routine here need not follow it in a user's image.
        self.ends = {each.address + each.size for each in self.elf.symbols.values() if each.size}
        self._blocks: dict[int, list[Instruction]] = {}

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes, or none, where the image ends."""
        return self.elf.constant(Symbol(address, size, "")) if address >= _CODE else b""

    def block_at(self, address: int) -> list[Instruction]:
        """One instruction, or an IT and those that it governs, which only then show conditions."""
        if address not in self._blocks:
            block = self._decode(address, 1)
            if block[0].governs:
                block = self._decode(address, 1 + block[0].governs)
            self._blocks[address] = block
        return self._blocks[address]

    def _decode(self, address: int, count: int) -> list[Instruction]:
        block = decode(self.read(address, 4 * count), address, self.is_thumb, count)
        if len(block) != count:
            raise NotProvedError(f"there is no instruction that we know at {self.place(address)}")
        return block

    def place(self, address: int) -> str:
        """The file and the line."""
        text = run(["arm-none-eabi-addr2line", "-s", "-e", self.path, hex(address)]).strip()
        return hex(address) if text.startswith("?") else text
