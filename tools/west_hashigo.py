# SPDX-License-Identifier: Apache-2.0
"""`west hashigo`, which is ./hashigo under another name."""

import argparse
import os
from pathlib import Path

from west.commands import WestCommand

PROGRAM = Path(__file__).resolve().parents[1] / "hashigo"


class Hashigo(WestCommand):  # type: ignore[misc]
    def __init__(self) -> None:
        summary = "run Hashigo's demo, tests, vectors or benchmarks"
        super().__init__("hashigo", summary, summary, accepts_unknown_args=True)

    def do_add_parser(
        self, parser_adder: "argparse._SubParsersAction[argparse.ArgumentParser]"
    ) -> argparse.ArgumentParser:
        return parser_adder.add_parser(self.name, help=self.help, add_help=False)

    def do_run(self, _: argparse.Namespace, arguments: list[str]) -> None:
        env = os.environ | {"HASHIGO_TYPED_AS": "west hashigo"}
        os.execve(PROGRAM, [str(PROGRAM), *arguments], env)
