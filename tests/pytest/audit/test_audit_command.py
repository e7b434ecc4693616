# SPDX-License-Identifier: Apache-2.0
"""./hashigo audit, as a user runs it."""

import re

import pytest

from hashigo.audit import command, values
from hashigo.curves import load_all

KEY = values.ordinary_scalars(load_all()["p224"].order)["random"]


def test_a_clean_operation_passes(run_command):
    done = run_command("audit", "--only", "p224.field_*")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "5 passed, 0 failed")


@pytest.mark.parametrize(
    ("ladder", "kind", "means"),
    [("binary", "branch", "its trace"), ("always", "safe error", "faults")],
)
def test_a_baseline_fails_and_gives_up_its_key(run_command, ladder, kind, means):
    done = run_command("audit", "--only", f"p224.mul/{ladder}", "--quick")
    assert done.returncode == 1
    place = rf"p224\.mul/{ladder} in {ladder}\w* at 0x[0-9a-f]+ `\w+.*`"
    assert re.search(rf"^    {kind}: {place}", done.stdout, re.MULTILINE)
    assert f"recovered the key from {means}: {KEY:x}" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--board", "host"], "not of host"),
        (["--only", "p225.*"], "no operation matches 'p225.*'"),
        (["--only", "*_var"], "variable-time by name"),
    ],
)
def test_an_audit_of_nothing_is_an_error(run_command, arguments, complaint):
    done = run_command("audit", *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr


def test_a_baseline_is_taken_only_by_name():
    ops = ["p224.mul", "p224.mul/binary", "p224.mul/always", "p224.mul/coz", "p224.mul/sliding_var"]
    assert command.select(ops, "*") == ["p224.mul", "p224.mul/coz"]
    assert command.select(ops, "p224.mul/*") == ["p224.mul/coz"]
    assert command.select(ops, "*/always") == ["p224.mul/always"]
