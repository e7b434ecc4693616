# SPDX-License-Identifier: Apache-2.0
"""The committed assembly and constants are what tools/hashigo/gen writes."""

import pytest

from hashigo.gen.notice import is_generated
from hashigo.gen.outputs import name_of, text_of, writers
from hashigo.project import LIBRARY


@pytest.mark.parametrize("path", writers(), ids=name_of)
def test_generated_file_is_current(path):
    current = path.read_text() == text_of(path)
    assert current, "run: ./hashigo generate"


def test_no_generated_file_has_lost_its_writer():
    written = {path for path in writers() if path.is_relative_to(LIBRARY)}
    assert set(filter(is_generated, LIBRARY.rglob("*"))) == written
