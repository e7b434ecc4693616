# SPDX-License-Identifier: Apache-2.0
"""Runs a measured image again on a real board."""

import struct
from pathlib import Path

from hashigo import silicon
from hashigo.bench.emulation import read_ram
from hashigo.bench.measurement import Row, Variables
from hashigo.boards import Board
from hashigo.build import Image
from hashigo.elf import Elf
from hashigo.project import HashigoError


def cycles_on_port(row: Row, board: Board, port: Path) -> int:
    """Runs the very image that the model ran, and reads what the board's DWT counted."""
    op, elf = row["op"], Elf(Path(row["elf"]))
    with silicon.boot(Image(board, Path(row["elf"])), port) as console:
        variables = Variables(op, elf, read_ram(op, elf, console))
    if variables.outputs() != row["out"]:
        raise HashigoError(f"{op}: the board at {port} and the model disagree on the output")
    # The harness subtracts its own few cycles, so a counter that stands still gives less than zero.
    cycles: int = struct.unpack_from("<i", variables["bench_cost"])[0]
    if -16 < cycles <= 0:
        raise HashigoError(f"{op}: the DWT of the board at {port} counted nothing")
    return cycles % 2**32
