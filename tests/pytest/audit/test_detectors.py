# SPDX-License-Identifier: Apache-2.0
"""Each detector fires on a routine that has its leak, names the place, and is otherwise quiet."""

from dataclasses import replace

import pytest

from hashigo import build
from hashigo.audit import sandbox
from hashigo.audit.examine import THOROUGH, examine
from hashigo.audit.program import Program
from hashigo.audit.scenario import Input, Kind, Scenario
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.project import HashigoError

SECRETS = [Input(f"random {k}", (k.to_bytes(4, "little"),)) for k in (0b01000001, 0b11000101)]
SCENARIO = Scenario(SECRETS, faulted=2)
BOTH = ("renode_m3", "pxa270")


@pytest.fixture(scope="module", params=BOTH)
def board(request):
    return request.param


@pytest.fixture(scope="module")
def leaks(board):
    path = "tests/pytest/audit/apps/leaks"
    image = build.application(path, BOARDS[board], DEFAULT_PROFILE, bare_metal=True)
    return Program(image.elf, image.board.core)


def audit(program, op, scenario=SCENARIO):
    return examine(sandbox.Sandbox(program, traced=True), op, [scenario], THOROUGH)


@pytest.mark.parametrize(
    ("op", "kind", "mnemonic", "leaks_on"),
    [
        ("harmless", None, None, ()),
        ("kept_additions", None, None, ()),
        ("branch", Kind.BRANCH, "beq", BOTH),
        ("empty_branch", Kind.CONDITION, "beq", BOTH),
        ("load", Kind.ADDRESS, "ldrb", BOTH),
        ("store", Kind.ADDRESS, "stm", BOTH),
        ("stack_depth", Kind.ADDRESS, "push", BOTH),
        ("long_look_up", Kind.ADDRESS, "ldrb", BOTH),
        ("conditional_load", Kind.CONDITION, "ldrne", BOTH),
        ("conditional_shift", Kind.CONDITION, "lslne", ["pxa270"]),
        ("long_multiply", Kind.LATENCY, "umull", BOTH),
        ("accumulator", Kind.LATENCY, "smlal", BOTH),
        ("short_multiply", Kind.LATENCY, "mla", ["pxa270"]),
        ("own_instruction", Kind.LATENCY, "udiv", ["renode_m3"]),
    ],
)
def test_a_routine_is_reported_for_its_leak_alone(leaks, board, op, kind, mnemonic, leaks_on):
    found = [
        (finding.kind, finding.function, finding.instruction[: len(mnemonic or "")])
        for finding in audit(leaks, op).findings
    ]
    assert found == ([(kind, op, mnemonic)] if board in leaks_on else [])


def test_a_routine_that_is_watched_on_entry_still_shows_a_secret_pointer(leaks):
    assert [leaks.function_at(leaf.start) for leaf in leaks.leaves] == ["read_through_spill"]
    (finding,) = audit(leaks, "secret_pointer").findings
    assert (finding.kind, finding.function) == (Kind.ADDRESS, "read_through_spill")


def test_a_dummy_addition_is_a_safe_error_where_the_secrets_differ(leaks):
    report = audit(leaks, "dummy_additions")
    assert (report.faulted, report.steps) == (8, 8)
    assert [(f.kind, f.evidence.split(" (")[0]) for f in report.failures] == [
        (Kind.SAFE_ERROR, "a fault in step 2"),
        (Kind.SAFE_ERROR, "a fault in step 7"),
    ]


def test_equal_secrets_show_nothing(leaks):
    assert not audit(leaks, "load", Scenario([SECRETS[0]] * 2)).findings


@pytest.mark.parametrize(
    ("op", "complaint"),
    [("crash", "UNMAPPED.* in crash"), ("hang", "it hangs"), ("hidden_code", "does not show")],
)
def test_a_run_that_cannot_be_followed_is_an_error(leaks, monkeypatch, op, complaint):
    monkeypatch.setattr(sandbox, "MAX_BLOCKS", 1000)
    with pytest.raises(HashigoError, match=complaint):
        audit(leaks, op)


def test_an_unexpected_verdict_is_an_error(leaks):
    with pytest.raises(HashigoError, match="harmless gave status 0"):
        audit(leaks, "harmless", replace(SCENARIO, accepted=False))
