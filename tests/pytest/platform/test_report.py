# SPDX-License-Identifier: Apache-2.0
"""./hashigo report changes what was measured anew, and nothing else."""

import re

import pytest

from hashigo.project import HashigoError
from hashigo.report import document, plot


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
