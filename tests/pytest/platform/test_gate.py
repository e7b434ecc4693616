# SPDX-License-Identifier: Apache-2.0
"""The gate fails when it should, and recording renews what has changed and nothing else."""

import json
from dataclasses import replace

import pytest

from hashigo import emulator
from hashigo.bench import catalogue, gate, measurement, peers, records
from hashigo.boards import BOARDS
from hashigo.progress import Progress
from hashigo.project import HashigoError

OP, BOARD = "p224.field_mul", "renode_m3"


def job(profile):
    (found,) = measurement.jobs([OP], BOARDS[BOARD], profile)
    return found


@pytest.fixture
def fast():
    return gate.figures([OP], BOARD, "fast")[OP]


def test_a_slower_image_fails(fast):
    known = {fast.key: fast}
    slower = replace(job("constant-time"), profile="fast")
    problems = gate.regressions(gate.current([slower], known), known)
    assert f"{OP} on {BOARD}, fast: cycles went from {fast.cycles} to " in problems[0]


def test_an_edited_record_is_not_trusted(fast):
    known = {fast.key: replace(fast, cycles=fast.cycles * 9 // 10)}
    now = list(gate.current([job("fast")], known))
    assert now == [fast]
    assert gate.regressions(now, known)


@pytest.mark.parametrize("cost", ["cycles", "stack", "flash"])
def test_two_per_cent_is_the_limit(cost):
    before = replace(next(iter(records.load().values())), **{cost: 1000})
    failures = [
        len(gate.regressions([replace(before, **{cost: now})], {before.key: before}))
        for now in (500, 1020, 1021)
    ]
    assert failures == [0, 0, 1]


def test_an_operation_without_a_record_fails(fast):
    assert gate.regressions([fast], {}) == [f"{OP} on {BOARD}, fast has no record"]


def test_an_unchanged_image_is_not_emulated(fast, monkeypatch, tmp_path):
    built = job("fast")
    alone = tmp_path / "image.elf"  # with no kept run beside it
    alone.write_bytes(built.image.elf.read_bytes())
    copy = replace(built, image=replace(built.image, elf=alone))
    monkeypatch.setattr(emulator, "boot", lambda _: pytest.fail("Renode was started"))
    assert list(gate.current([copy], {fast.key: fast})) == [fast]


def test_recording_renews_only_what_is_asked_for(fast, monkeypatch, tmp_path):
    ours = {r.key: r for r in records.load().values() if r.op == OP}
    other = replace(fast, op="p224.ecdh", cycles=1)
    before = ours | {fast.key: replace(fast, cycles=1)}
    monkeypatch.setattr(records, "OURS", tmp_path / "recorded.csv")
    records.save([*before.values(), other, replace(fast, op="p224.removed")])

    gate.record(OP, Progress(""))
    after = records.load()
    assert after.keys() == {other.key, *((OP, *target) for target in catalogue.TARGETS)}
    assert (after[fast.key], after[other.key]) == (fast, other)


def test_a_damaged_file_of_records_gets_a_message(tmp_path):
    path = tmp_path / "recorded.csv"
    path.write_text("op,board\n<<<<<<< HEAD\n")
    with pytest.raises(HashigoError, match=r"recorded\.csv:2 is not a record"):
        records.load(path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--record", "--board", "pxa270"], "--record covers every board"),
        (["--record", "--only", "nothing"], "no operation matches nothing"),
        (["--peers", "--only", "hec3.*"], "no peer has an operation that matches"),
        (["--peers", "--board", "mb9af312k"], "--peers needs one of the boards"),
    ],
)
def test_wrong_options_get_a_message(run_command, arguments, message):
    done = run_command("bench", *arguments)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_a_peer_with_another_answer_is_refused(fast):
    theirs = replace(fast, profile="mbedtls")
    peers.check_answers([theirs], BOARDS[BOARD])
    with pytest.raises(HashigoError, match="does not give the output that we give"):
        peers.check_answers([replace(theirs, answer=records.answer(b""))], BOARDS[BOARD])


@pytest.mark.full
def test_a_peer_is_fetched_built_and_measured(run_command, board, tmp_path):
    done = run_command(
        "bench", "--peers", "--board", board, "--only", "p224.ecdh", "--json", tmp_path / "rows"
    )
    assert done.returncode == 0, done.stderr
    ours, theirs = json.loads((tmp_path / "rows").read_text())
    assert (theirs["profile"], theirs["in"], theirs["out"]) == ("mbedtls", ours["in"], ours["out"])
    assert theirs["heap"] > 0
    assert theirs["allocations"] > 0
