# SPDX-License-Identifier: Apache-2.0
"""./hashigo report changes what was measured anew, and nothing else."""

import re

import pytest

from hashigo.bench import catalogue, records
from hashigo.operations import benchmarks, prime_curves
from hashigo.project import ROOT, HashigoError
from hashigo.report import document, headline, libraries, peers, plot
from hashigo.table import text, three_digits


def measured_table(page, name):
    text = (document.DOCS / page).read_text()
    return text.partition(f"<!-- measured: {name} -->")[2].partition("<!-- end -->")[0]


def test_a_table_is_replaced_and_the_words_stay(tmp_path):
    page, form = tmp_path / "page.md", "Before\n<!-- measured: a -->\n{}<!-- end -->\nAfter\n"
    page.write_text(form.format("old\n"))
    document.fill(page, {"a": document.markdown(["Op", "Cycles"], [["mul", 1234]])})
    filled = form.format("| Op | Cycles |\n| --- | --: |\n| mul | 1,234 |\n")
    assert page.read_text() == filled

    with pytest.raises(HashigoError, match="no place for the table b"):
        document.fill(page, {"a": "", "b": ""})
    assert page.read_text() == filled


def test_a_plot_is_rewritten_only_if_it_shows_something_else(tmp_path):
    path, svg = tmp_path / "plot.svg", (document.DOCS / "performance-renode_m3.svg").read_text()
    renamed = svg.replace(re.search(r'<clipPath id="(\w+)"', svg)[1], "p0123456789")
    plot.save(path, svg)
    plot.save(path, renamed)
    assert path.read_text() == svg != renamed

    plot.save(path, changed := svg.replace("X25519", "X448"))
    assert path.read_text() == changed != svg


@pytest.mark.parametrize(
    ("op", "board", "library", "cycles"),
    [
        ("p256.ecdh", "renode_m3", "Emill", 4_460_000),
        ("x25519.ecdh", "renode_m3", "Pornin", 3_230_000),
        ("p256.ecdh", "renode_m4", "Emill", 911_000),
        ("x25519.ecdh", "renode_m4", "Emill", 542_000),
        ("p256.ecdh", "renode_m0plus", "Emill", 4_440_000),
        ("x25519.ecdh", "renode_m0plus", "Pornin", 3_230_000),
    ],
)
def test_the_best_constant_time_peers(op, board, library, cycles):
    best = peers.best(op, board, constant_time=True)
    assert (best.library, best.cycles) == (library, cycles)


@pytest.mark.parametrize(("board", "core"), libraries.EVERY_CORE.items())
def test_the_readme_the_page_and_the_plot_show_each_librarys_own_figures(board, core):
    readme = (ROOT / "README.md").read_text()
    short, long = (measured_table(page, board) for page in ("performance.md", "figures.md"))
    svg = (document.DOCS / f"performance-{board}.svg").read_text()
    assert "p256.ecdh" in headline.operations(board)
    for op in headline.operations(board):
        ours = records.load()[op, board, "constant-time"]
        costs = [
            three_digits(ours.cycles / 1e6),
            f"{ours.stack / 1e3:.1f}",
            f"{ours.flash / 1e3:.1f}",
        ]
        cells = [
            core,
            headline.TITLES[op],
            f"**{' / '.join(costs)}**",
            *headline.peer_cells(op, board),
        ]
        assert f"| {' | '.join(cells)} |" in readme

        for peer in peers.of(op, board):
            costs = " | ".join(map(text, (peer.cycles, peer.stack, peer.heap, peer.flash)))
            row = re.compile(rf"`{op}` \| {re.escape(peer.name)}.*{re.escape(costs)}")
            is_leader = peer in peers.unbeaten(op, board)
            assert (bool(row.search(short)), bool(row.search(long))) == (is_leader, not is_leader)
            assert f">{peer.library}<" in svg or not (is_leader and peer.flash)


def test_a_peer_is_shown_unless_another_is_as_good_in_every_way():
    shown = [peer.cycles for peer in peers.unbeaten("p256.ecdh", "renode_m0plus")]
    assert shown == [4_440_000, 5_710_000, 45_100_000]  # each slower one is smaller

    # wolfSSL is faster and smaller than Pornin's code, but it leaks.
    shown = [peer.library for peer in peers.unbeaten("x25519.ecdh", "renode_m3")]
    assert shown == ["wolfSSL", "Pornin"]


def test_verification_is_compared_with_the_fastest_peer_of_any_timing():
    cells = headline.peer_cells("p256.verify", "renode_m3")
    assert cells == ["no secret", "3.47 / 6.0 / 52.6 wolfSSL"]


def test_memory_that_the_survey_did_not_measure_is_left_out():
    assert headline.peer_cells("p256.sign", "renode_m0plus") == ["-", "4.88 wolfSSL"]


def test_a_benchmark_of_one_name_times_one_function_on_both_nist_curves():
    def calls(op):
        return set(re.findall(r"\bhashigo_\w+(?=\()", " ".join(benchmarks()[op].operation.steps)))

    on_both = [
        op for op in catalogue.operations("p224.*") if op.replace("224", "256") in benchmarks()
    ]
    assert {f"p224.{name}" for name in prime_curves.BENCHMARKS.split()} <= {*on_both}
    for op in on_both:
        assert calls(op) == calls(op.replace("p224", "p256")), op
    assert calls("p256.keygen") == {"hashigo_ecdh_keygen"}
    assert calls("p256.keygen/comb") == {"hashigo_ecdsa_keygen"}
