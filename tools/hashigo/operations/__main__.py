# SPDX-License-Identifier: Apache-2.0
"""python -m hashigo.operations FOLDER writes what the test builds derive from the records.

tests/operations.cmake runs it whenever a build is configured, and lists what it writes.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from hashigo import curves, operations
from hashigo.boards import BOARDS
from hashigo.operations import benchmark_source, handler_source, images
from hashigo.project import exit_status, write_text

NOTICE = "Written from the records in tools/hashigo/operations. Do not edit."


def _sources() -> Iterator[tuple[str, str]]:
    suites = list(operations.suites().values())
    for suite in suites:
        yield f"handlers/{suite.name}.c", handler_source.suite_file(suite)
        yield f"bench/{suite.identifier}_inputs.h", benchmark_source.inputs_header(suite)
    for image in _images():
        held = [each for each in suites if each.image == image or each is operations.PLATFORM]
        yield f"images/{image}.c", handler_source.image_file(held)
    yield "images/everything.c", handler_source.image_file(suites)
    for name, timed in operations.benchmarks().items():
        text = benchmark_source.benchmark_file(timed.suite, timed.operation)
        yield f"bench/{operations.benchmark_stem(name)}.c", text


def _images() -> list[str]:
    return sorted({suite.image for suite in operations.suites().values()})


def _cmake_lists() -> Iterator[tuple[str, Iterable[object]]]:
    timed = {operations.benchmark_stem(name): t for name, t in operations.benchmarks().items()}
    inputs = (given for each in timed.values() for given in each.operation.inputs)
    yield "firmware_suites", operations.suites()
    yield "firmware_images", _images()
    yield "boards_with_room_for_everything", images.ROOM_FOR_EVERYTHING
    yield "small_boards", [name for name, board in BOARDS.items() if board.small]
    yield "benchmarks", timed
    yield "benchmark_inputs", sorted(set(map(benchmark_source.input_symbol, inputs)))
    for name, suite in operations.suites().items():
        yield f"benchmarks_of_{name}", [stem for stem in timed if timed[stem].suite is suite]
    for stem, each in timed.items():
        yield f"stack_of_{stem}", [each.stack]


def _without_other_sets(image: str) -> str:
    """Zephyr links the twin of every set that is on, and a small board has no room for them all."""
    suites = operations.suites().values()
    with_twins = {each.symbol for each in curves.load_all().values()} | {"HASHIGO_BLS12_381"}
    with_twins |= {name for suite in suites for name in suite.options if "KSS18" in name}
    held = [each for each in suites if each.image == image and not each.large_boards_only]
    unused = with_twins - {name for suite in held for name in suite.options}
    return f"# {NOTICE}\n" + "".join(f"CONFIG_{name}=n\n" for name in sorted(unused))


def files() -> dict[str, str]:
    """The text of each, by its path in the folder."""
    options = sorted({name for suite in operations.suites().values() for name in suite.options})
    lists = [f"set({name} {' '.join(map(str, items))})\n" for name, items in _cmake_lists()]
    return {
        **{path: f"/* {NOTICE} */\n\n{text}" for path, text in _sources()},
        **{f"images/{image}.conf": _without_other_sets(image) for image in _images()},
        "lists.cmake": f"# {NOTICE}\n{''.join(lists)}",
        "suites.conf": f"# {NOTICE}\n" + "".join(f"CONFIG_{name}=y\n" for name in options),
    }


def main() -> int:
    for name, text in files().items():
        path = Path(sys.argv[1]) / name
        # A file that is left alone keeps its date, so the build does not compile it again.
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, text)
    return 0


if __name__ == "__main__":
    sys.exit(exit_status(main))
