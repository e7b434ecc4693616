# SPDX-License-Identifier: Apache-2.0
"""The boards and the profiles."""

from dataclasses import dataclass

from hashigo.cores import CORTEX_M0PLUS, CORTEX_M3, CORTEX_M4, XSCALE, Core
from hashigo.project import ROOT, HashigoError


@dataclass(frozen=True)
class Board:
    name: str
    modelled_core: Core | None = None  # The host has no modelled core, clock rate or meter.
    mhz: int | None = None
    ram_address: int = 0x20000000
    small: bool = False  # no room for KSS18's pairing and IBE in one application
    openocd_script: str | None = None  # only a real chip has one, and a seed in flash
    twister_variant: str = ""  # where Twister does not know that Renode runs the board itself

    @property
    def emulated(self) -> bool:
        return self.mhz is not None

    @property
    def core(self) -> Core:
        if self.modelled_core is None:
            raise HashigoError(f"we know the timing of the ARM cores, not of {self.name}")
        return self.modelled_core

    @property
    def seeded(self) -> bool:
        return self.openocd_script is not None

    @property
    def has_zephyr_port(self) -> bool:
        return (ROOT / "boards" / self.name / "board.yml").exists()

    def milliseconds(self, cycles: int) -> float | None:
        return None if self.mhz is None else cycles / (1000 * self.mhz)


BOARDS = {
    board.name: board
    for board in [
        Board("renode_m3", CORTEX_M3, 50),
        Board("pxa270", XSCALE, 520, ram_address=0xA0000000),
        Board("renode_m4", CORTEX_M4, 64),
        Board("renode_m0plus", CORTEX_M0PLUS, 48),
        Board(
            "mb9af312k",
            CORTEX_M3,
            40,
            small=True,
            openocd_script=str(ROOT / "boards/mb9af312k/support/openocd.cfg"),
        ),
        Board(
            "nucleo_f103rb",
            CORTEX_M3,
            72,
            small=True,
            openocd_script="board/st_nucleo_f103rb.cfg",
            twister_variant="/stm32f103xb/renode",
        ),
        Board("host"),
    ]
}
PROFILES = ("constant-time", "small", "fast", "portable")

# The emulated boards that have room for everything. Each has a core of its own.
LARGE_BOARDS = tuple(name for name, board in BOARDS.items() if board.emulated and not board.small)
# The papers' studies run on these two, and so does every test that does not choose its boards.
MAIN_BOARDS = ("renode_m3", "pxa270")

DEFAULT_BOARD = "renode_m3"
DEFAULT_PROFILE = "constant-time"
