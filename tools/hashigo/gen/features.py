# SPDX-License-Identifier: Apache-2.0
"""Reads the library's features.toml, and writes its lists for Kconfig and for CMake."""

import textwrap
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass

from hashigo import curves
from hashigo.project import LIBRARY

LADDER_CHOICE = """\
choice HASHIGO_ECDH_LADDER_CHOICE
\tprompt "Ladder behind ECDH"
\tdefault {default}
\tdepends on HASHIGO_ECDH
\thelp
\t  The default is the fastest, and takes little stack.
\t  docs/ladders.md compares them all.

{entries}
endchoice
"""


@dataclass(frozen=True)
class Feature:
    symbol: str
    title: str
    help: str
    needs: str = ""
    selects: Sequence[str] = ()
    on_in_cmake: bool = True

    def kconfig(self) -> str:
        lines = [f'bool "{self.title}"']
        lines += [f"depends on HASHIGO_{self.needs}"] if self.needs else []
        lines += [f"select HASHIGO_{name}" for name in self.selects]
        wrapped = textwrap.wrap(self.help, 68, break_on_hyphens=False)
        lines += ["help", *(f"  {line}" for line in wrapped)]
        return f"config {self.symbol}\n" + "".join(f"\t{line}\n" for line in lines)


def features() -> list[Feature]:
    table = tomllib.loads((LIBRARY / "features.toml").read_text())["features"]
    return [Feature(f"HASHIGO_{name}", **keys) for name, keys in table.items()]


def ladders() -> dict[str, str]:
    """The help text of each, by the name that CMake takes."""
    return dict(tomllib.loads((LIBRARY / "features.toml").read_text())["ladders"])


def only(*chosen: str) -> list[str]:
    """CMake's arguments that turn on those features and curves, such as P256, and no other."""
    symbols = [each.symbol for each in features()]
    symbols += [curve.symbol for curve in curves.load_all().values()]
    return [f"-D{name}={int(name.removeprefix('HASHIGO_') in chosen)}" for name in symbols]


def kconfig_features() -> str:
    return "\n".join(feature.kconfig() for feature in features())


def kconfig_ladders() -> str:
    entries = [
        Feature(f"HASHIGO_ECDH_LADDER_{name.upper().replace('-', '_')}", name, text)
        for name, text in ladders().items()
    ]
    texts = "\n".join(entry.kconfig() for entry in entries)
    return LADDER_CHOICE.format(default=entries[0].symbol, entries=texts)


def cmake_lists() -> str:
    options = "".join(
        f'  hashigo_option({each.symbol} "{each.title}" {"ON" if each.on_in_cmake else "OFF"})\n'
        for each in features()
    )
    names = "".join(f"  {name.replace('-', '_')}\n" for name in ladders())
    return f"macro(hashigo_feature_options)\n{options}endmacro()\n\nset(hashigo_ladders\n{names})\n"
