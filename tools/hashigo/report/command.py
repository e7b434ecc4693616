# SPDX-License-Identifier: Apache-2.0
"""./hashigo report: rewrites the measured parts of docs/."""

import argparse

from hashigo.project import require_checkout
from hashigo.report import etat97, figures, hec3, kss18, ladders, oef, performance

PAGES = {
    "performance": performance.write,
    "figures": figures.write,
    "ladders": ladders.write,
    "kss18": kss18.write,
    "etat97": etat97.write,
    "hec3": hec3.write,
    "oef": oef.write,
}


def add_arguments(sub: argparse.ArgumentParser) -> None:
    sub.add_argument("page", nargs="?", choices=PAGES, help="default: every page")
    sub.set_defaults(run=lambda args: main(args.page))


def main(page: str | None) -> int:
    require_checkout("report")
    for name in [page] if page else PAGES:
        PAGES[name]()
        print(f"docs/{name}.md")
    return 0
