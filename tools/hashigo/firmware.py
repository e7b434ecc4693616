# SPDX-License-Identifier: Apache-2.0
"""The host's side of the test firmware's protocol, which tests/firmware/src/main.c describes."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from hashigo import build, emulator, operations, silicon
from hashigo.boards import Board
from hashigo.console import Console, EmulatorError
from hashigo.emulator import Machine
from hashigo.operations import images
from hashigo.project import HashigoError

APPLICATION = "tests/firmware"

REPLY = re.compile(r"ok (-?\d+) (\d+) (\d+) (\d+) ((?:[0-9a-f]{2})*)")
LACKS_OF_ROOM = ("arguments too long", "output too long", "too many claims")


class RequestError(HashigoError):
    """The firmware did not accept the request, so the library never saw it."""


class NoRoomError(RequestError):
    """The request is beyond the buffers of tests/firmware/src/capacity.h."""


@dataclass(frozen=True)
class Reply:
    status: int  # the library's: 0, or a negative error code
    output: bytes
    cycles: int  # the costs include the handler, and are 0 without a meter
    instructions: int
    stack: int

    @property
    def refused(self) -> bool:
        """The library reported an error and left nothing in the output."""
        return self.status < 0 and not any(self.output)


def applications(board: Board) -> list[str]:
    """Those that hold all the operations between them."""
    return list(dict.fromkeys(application_for(name, board) for name in operations.suites()))


def application_for(op: str, board: Board) -> str:
    """The image that holds that operation, as build.application() takes it."""
    suite = operations.suite_of(op)
    if suite is None or suite.image == images.MAIN or board.name in images.ROOM_FOR_EVERYTHING:
        return APPLICATION
    return f"{APPLICATION}:{suite.image}"


class Firmware:
    """One running image."""

    def __init__(self, console: Console, machine: Machine) -> None:
        self.machine = machine
        self.broken = False
        self._console = console
        console.read_until("ready")
        self.ops = self.request("list").split()[1:]

    def variants(self, op: str) -> list[str]:
        """The operation itself and each of its variants, as far as the firmware has them."""
        return [name for name in self.ops if name.partition("/")[0] == op]

    def call(self, op: str, *arguments: bytes) -> Reply:
        line = self.request(" ".join([op, *(argument.hex() or "-" for argument in arguments)]))
        if line.startswith("error "):
            reason = line.removeprefix("error ")
            raise (NoRoomError if reason in LACKS_OF_ROOM else RequestError)(f"{op}: {reason}")
        fields = REPLY.fullmatch(line)
        if fields is None:
            self.broken = True
            raise EmulatorError(f"{self._console.name}: {op} got a garbled reply: {line[:200]}")
        status, cycles, instructions, stack = map(int, fields.groups()[:4])
        if not self.machine.metered:
            cycles = instructions = 0
        return Reply(status, bytes.fromhex(fields[5]), cycles, instructions, stack)

    def request(self, line: str) -> str:
        """Sends one line and returns the answer."""
        self.broken = True  # an answer that comes late would be taken for the next one
        self._console.write_line(line)
        while not (answer := self._console.read_line()):
            pass
        self.broken = False
        return answer


@contextmanager
def start(machine: Machine, port: Path | None = None) -> Iterator[Firmware]:
    """Runs in an emulator, or on the real board at `port`."""
    if port is None:
        with emulator.boot([machine]) as (console,):
            yield Firmware(console, machine)
    else:
        with silicon.boot(machine.image, port) as console:
            yield Firmware(console, machine)


class Target:
    """A board that runs any operation: an image is built and started when it is first needed."""

    def __init__(
        self,
        board: Board,
        profile: str,
        port: Path | None = None,
        *,
        metered: bool = True,
        entropy: bool = True,
    ) -> None:
        self.board = board
        self._profile, self._port = profile, port
        self._metered, self._entropy = metered, entropy
        self._running: dict[str, tuple[Firmware, ExitStack]] = {}

    @property
    def ops(self) -> list[str]:
        """Starts every image."""
        names = (op for each in applications(self.board) for op in self._firmware(each).ops)
        return list(dict.fromkeys(names))

    def variants(self, op: str) -> list[str]:
        return self._holding(op).variants(op)

    def call(self, op: str, *arguments: bytes) -> Reply:
        return self._holding(op).call(op, *arguments)

    def request(self, line: str) -> str:
        return self._holding(line.strip()).request(line)

    def close(self) -> None:
        with ExitStack() as everything:
            while self._running:
                everything.push(self._running.popitem()[1][1])

    def _holding(self, op: str) -> Firmware:
        return self._firmware(application_for(op, self.board))

    def _firmware(self, application: str) -> Firmware:
        if application in self._running and self._running[application][0].broken:
            self._running.pop(application)[1].close()
        if application not in self._running:
            image = build.application(application, self.board, self._profile)
            if self._port is not None:
                self.close()  # a real board holds one image at a time
            machine, stack = Machine(image, self._metered, self._entropy), ExitStack()
            self._running[application] = stack.enter_context(start(machine, self._port)), stack
        return self._running[application][0]
