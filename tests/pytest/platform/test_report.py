# SPDX-License-Identifier: Apache-2.0
"""./hashigo report changes what was measured anew, and nothing else."""

import re

import pytest

from hashigo.bench import catalogue, records
from hashigo.operations import benchmarks
from hashigo.project import ROOT, HashigoError
from hashigo.report import document, peers, performance, plot


def test_a_table_is_replaced_and_the_words_stay(tmp_path):
    page, text = tmp_path / "page.md", "Before\n<!-- measured: a -->\n{}<!-- end -->\nAfter\n"
    page.write_text(text.format("old\n"))
    document.fill(page, {"a": document.markdown(["Op", "Cycles"], [["mul", 1234]])})
    filled = text.format("| Op | Cycles |\n| --- | --: |\n| mul | 1,234 |\n")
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
    ("op", "library", "cycles"),
    [("p256.ecdh", "Emill", 4_460_000), ("x25519.ecdh", "Pornin", 3_230_000)],
)
def test_the_best_constant_time_peers_and_the_lead_that_we_claim(op, library, cycles):
    best = peers.best(op, "renode_m3", constant_time=True)
    assert (best.library, best.cycles) == (library, cycles)
    lead = cycles / records.load()[op, "renode_m3", "constant-time"].cycles
    for page in ROOT / "README.md", document.DOCS / "performance.md":
        claimed = re.search(r"We lead .*? by about ([\d.]+) times", page.read_text(), re.S)[1]
        assert float(claimed) == pytest.approx(lead, abs=0.1)


@pytest.mark.parametrize(("op", "title"), performance.HEADLINES.items())
def test_the_readme_the_page_and_the_plot_show_each_peers_own_figures(op, title):
    readme = (ROOT / "README.md").read_text()
    assert "| Operation | Cycles | Stack | Flash |" in readme
    (row,) = re.findall(rf"^\| {title} \|.*", readme, re.M)
    assert " | ".join(performance.headline_peers(op)) in row

    page = (document.DOCS / "performance.md").read_text()
    for board in catalogue.CORES:
        svg = (document.DOCS / f"performance-{board}.svg").read_text()
        for peer in peers.of(op, board):
            costs = f"| {peer.cycles:,} | {peer.stack:,} | {peer.heap:,} | {peer.flash:,} |"
            assert re.search(rf"`{op}` \| {re.escape(peer.name)}.*{re.escape(costs)}", page)
            assert f">{peer.name}<" in svg


def test_verification_is_compared_with_the_fastest_peer_of_any_timing():
    assert performance.headline_peers("p256.verify") == ["no secret", "3.47 / 6.0 / 52.6 wolfSSL"]


def test_a_benchmark_of_one_name_times_one_function_on_both_nist_curves():
    def calls(op):
        return set(re.findall(r"\bhashigo_\w+(?=\()", " ".join(benchmarks()[op].operation.steps)))

    for op in catalogue.operations("p256.*"):
        assert calls(op) == calls(op.replace("p256", "p224")), op
    assert calls("p256.keygen") == {"hashigo_ecdh_keygen"}
    assert calls("p256.keygen/comb") == {"hashigo_ecdsa_keygen"}
