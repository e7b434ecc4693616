# SPDX-License-Identifier: Apache-2.0
"""The library's layers use only what docs/architecture.md allows, in source and in object files."""

import json
import re
from pathlib import Path

import pytest

from hashigo import build
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.project import LIBRARY, run

LAYERS = ["base", "field", "curve", "ladder", "pairing", "scheme", "sets"]
PRODUCTION = ["src", "arch"]
PRIVATE = [*PRODUCTION, "papers", "research"]
FREESTANDING = {"limits.h", "stdbool.h", "stddef.h", "stdint.h", "string.h"}
FROM_OUTSIDE = re.compile(
    r"memcpy|memset"
    r"|__aeabi_(u?idiv(mod)?|u?ldivmod|lmul|ll?s[lr]|lasr)|__(clz|ctz|popcount)[sd]i2"  # libgcc
    r"|_GLOBAL_OFFSET_TABLE_|__stack_chk_fail"  # what a host's compiler may add
)


def rank(path):
    """The back ends are a part of the field layer, but for the choice among them."""
    top, below, *_ = path.relative_to(LIBRARY).parts
    if "arch" in (top, below):
        return LAYERS.index("base" if below == "target.h" else "field")
    return LAYERS.index(below)


def includes(*folders):
    for folder in folders:
        for path in sorted((LIBRARY / folder).rglob("*.*")):
            for bracket, name in re.findall(
                r'(?m)^\s*#\s*include ([<"])(.*)[>"]', path.read_text()
            ):
                yield path, bracket, name


def find(path, name):
    """The file that `path` gets by including that name."""
    places = [path.parent, *(LIBRARY / name for name in (*PRIVATE, "research/arch"))]
    return next((place / name).resolve() for place in places if (place / name).exists())


def is_production(path):
    return path.relative_to(LIBRARY).parts[0] in PRODUCTION


def test_production_includes_no_research_and_no_paper():
    found = [(path, find(path, name)) for path, kind, name in includes(*PRODUCTION) if kind == '"']
    assert found
    assert [(path, header) for path, header in found if not is_production(header)] == []


def test_no_header_hides_one_of_another_folder():
    names = [
        path.relative_to(LIBRARY / top) for top in PRIVATE for path in (LIBRARY / top).rglob("*.h")
    ]
    assert len(names) == len(set(names))


def test_no_layer_includes_a_later_one():
    private = [(path, name) for path, bracket, name in includes(*PRIVATE) if bracket == '"']
    assert private
    assert [(path, name) for path, name in private if rank(find(path, name)) > rank(path)] == []


def test_public_headers_include_no_private_one():
    assert [(path, name) for path, bracket, name in includes("include") if bracket == '"'] == []


def test_only_the_glue_includes_another_project_or_a_platform():
    allowed = FREESTANDING | {f"hashigo/{path.name}" for path in LIBRARY.glob("include/hashigo/*")}
    glue = ("zephyr", "psa")
    folders = [path.name for path in LIBRARY.iterdir() if path.is_dir() and path.name not in glue]
    named = [(path, name) for path, bracket, name in includes(*folders) if bracket == "<"]
    assert [(path, name) for path, name in named if name not in allowed] == []


@pytest.fixture(scope="module", params=["renode_m3", "pxa270", "host"])
def symbols(request):
    """For each source file, the kind that nm gives each symbol of its object file."""
    board = BOARDS[request.param]
    build.bare_metal_images(["hashigo"], board, DEFAULT_PROFILE)
    folder = build.bare_metal_folder(board, DEFAULT_PROFILE)
    nm = "arm-none-eabi-nm" if board.emulated else "nm"
    table = {}
    for entry in json.loads((folder / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source.is_relative_to(LIBRARY):
            listing = run([nm, folder / re.search(r" -o (\S+)", entry["command"])[1]])
            table[source] = {name: kind for kind, name in re.findall(r"(?m) (\w) (\S+)$", listing)}
    return table


def homes(symbols):
    return {
        name: source
        for source, kinds in symbols.items()
        for name, kind in kinds.items()
        if kind.isupper() and kind != "U"
    }


def names_in(text):
    return set(re.findall(r"(?<!struct )\bhashigo_\w+", re.sub(r"(?s)/\*.*?\*/", "", text)))


def needs(symbols, kinds="Uwv"):
    """U is an ordinary reference. The others are weak, and take nothing out of an archive."""
    return [
        (source, name)
        for source in symbols
        for name, kind in symbols[source].items()
        if kind in kinds
    ]


def test_no_layer_links_to_a_later_one(symbols):
    home = homes(symbols)
    # curve/twin.c looks for the twins of the sets that a program has named, and links none itself.
    inside = [(source, name) for source, name in needs(symbols, "U") if name in home]
    assert inside
    assert [(source, name) for source, name in inside if rank(home[name]) > rank(source)] == []


def test_production_links_no_research_and_no_paper(symbols):
    home = homes(symbols)
    outside = {name for name, source in home.items() if not is_production(source)}
    assert {"hashigo_hec3", "hashigo_ladder_kito_miyaji_a"} <= outside
    assert [
        (source, name)
        for source, name in needs(symbols)
        if is_production(source) and name in outside
    ] == []


def test_production_headers_name_no_research_and_no_paper(symbols):
    outside = {name for name, source in homes(symbols).items() if not is_production(source)}
    headers = [path for top in PRODUCTION for path in (LIBRARY / top).rglob("*.h")]
    # The generator's list of all assembly routines is data, and no code.
    headers.remove(LIBRARY / "arch/routines.h")
    assert [(path, name) for path in headers for name in names_in(path.read_text()) & outside] == []


def test_only_the_yield_hook_is_weak(symbols):
    weak = {name for kinds in symbols.values() for name, kind in kinds.items() if kind in "WV"}
    assert weak == {"hashigo_yield"}


def test_only_two_files_look_for_parts_of_the_sets_by_weak_references(symbols):
    sought = {"src/curve/twin.c": "twin_var", "src/sets/hashing.c": "hash_to_g2"}
    weak = [(str(source.relative_to(LIBRARY)), name) for source, name in needs(symbols, "wv")]
    assert weak
    assert [
        (at, name) for at, name in weak if at not in sought or not name.endswith(sought[at])
    ] == []


def test_no_layer_declares_what_a_later_one_defines(symbols):
    home = homes(symbols)
    named = [
        (header, name)
        for header in (LIBRARY / "src").rglob("*.h")
        for name in names_in(header.read_text()) & home.keys()
    ]
    assert named
    assert [(header, name) for header, name in named if rank(home[name]) > rank(header)] == []


def test_every_private_name_is_used(symbols):
    """One that only its own file uses should be static. Back ends serve more than one target."""
    headers = sorted(LIBRARY.glob("include/hashigo/*.h"))
    public = names_in(run(["cc", "-E", "-D__XSCALE__", f"-I{LIBRARY}/include", *headers]))
    used = public | {name for _, name in needs(symbols)}
    used.add("hashigo_gf3_mul")  # by etat97_paper.c, in XScale's portable profile
    # Only curves that a user adds have a general a.
    used.add("hashigo_jacobian_twice_general_a")
    used.add("hashigo_hamburg_for_a_0")  # or an a of zero
    used.add("hashigo_prime_inv_by_power")  # by ECDH, where a back end saves flash
    # Only some back ends use these.
    used |= {"hashigo_jacobian_odd_multiples_by_chord", "hashigo_hamburg_step"}
    unused = [
        name
        for name, source in homes(symbols).items()
        if name not in used and source.is_relative_to(LIBRARY / "src")
    ]
    assert not unused, " ".join(unused)


def test_it_needs_only_memcpy_memset_and_the_compiler(symbols):
    outside = {name for _, name in needs(symbols)} - homes(symbols).keys()
    assert {name for name in outside if not FROM_OUTSIDE.fullmatch(name)} == set()


def test_every_global_name_has_the_prefix(symbols):
    assert [name for name in homes(symbols) if not name.startswith("hashigo_")] == []


# On the host, nm shows a constant that holds an address as a variable.
@pytest.mark.parametrize("symbols", ["renode_m3", "pxa270"], indirect=True)
def test_it_has_no_variables(symbols):
    assert [name for kinds in symbols.values() for name in kinds if kinds[name] in "bBdDC"] == []
