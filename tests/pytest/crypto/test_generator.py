# SPDX-License-Identifier: Apache-2.0
"""The committed assembly and constants are what tools/hashigo/gen writes."""

import pytest

from hashigo.gen.outputs import NOTICE, WRITERS, text_of
from hashigo.project import LIBRARY


@pytest.mark.parametrize("path", WRITERS, ids=lambda path: str(path.relative_to(LIBRARY)))
def test_generated_file_is_current(path):
    current = path.read_text() == text_of(path)
    assert current, "run: PYTHONPATH=tools python3 -m hashigo.gen"


def test_no_generated_file_has_lost_its_writer():
    marked = {path for path in LIBRARY.rglob("*.[Sh]") if path.read_text().startswith(NOTICE)}
    assert marked == set(WRITERS)
