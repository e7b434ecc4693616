# SPDX-License-Identifier: Apache-2.0
"""A missing, dead or stuck emulator, or a crashed firmware, is an error and never a wait."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from hashigo import build, emulator
from hashigo.boards import BOARDS, DEFAULT_PROFILE
from hashigo.console import EmulatorError, timeout
from hashigo.emulator import Machine
from hashigo.project import ROOT, HashigoError


@contextmanager
def booted(board="renode_m3"):
    path = "tests/pytest/platform/apps/mishaps"
    image = build.application(path, BOARDS[board], DEFAULT_PROFILE, bare_metal=True)
    with emulator.boot([Machine(image)]) as (console,):
        console.read_until("ready")
        yield console


def is_running(pid):
    try:
        state = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except (FileNotFoundError, ProcessLookupError):
        return False
    return state != "Z"


def wait_until_gone(pid):
    deadline = time.monotonic() + 10
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_missing_emulator_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("HASHIGO_RENODE", str(tmp_path / "absent"))
    with pytest.raises(HashigoError, match="Renode is missing"), booted():
        pass


def test_an_emulator_that_exits_quietly_is_no_success(monkeypatch, script):
    monkeypatch.setenv("HASHIGO_RENODE", script("renode", "echo last words; exit 0"))
    with pytest.raises(EmulatorError, match=r"(?s)the emulator exited.*last words"), booted():
        pass


def test_a_stuck_emulator_is_ended_with_its_children(monkeypatch, script, tmp_path):
    stuck = script("renode", f"sleep 300 & echo $! > {tmp_path}/child; wait")
    monkeypatch.setenv("HASHIGO_RENODE", stuck)
    monkeypatch.setenv("HASHIGO_TIMEOUT", "2")
    with pytest.raises(EmulatorError, match="stuck: no answer in 2 s"), booted():
        pass

    wait_until_gone(int((tmp_path / "child").read_text()))


def start_vectors(*arguments):
    command = [ROOT / "hashigo", "vectors", *arguments]
    # A test runner in the background may have been told to ignore these, and would pass that on.
    command = ["env", "--default-signal=INT,HUP", *command]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP], ids=lambda each: each.name)
def test_an_interrupted_command_leaves_no_emulator(monkeypatch, script, tmp_path, ending):
    """This emulator, unlike Renode, would not leave when its console closes."""
    stuck = script("renode", f"cd {tmp_path}; sleep 300 & echo $! > pid; mv pid child; wait")
    monkeypatch.setenv("HASHIGO_RENODE", stuck)
    with start_vectors(ROOT / "tests/vectors/p224.json") as command:
        while not (tmp_path / "child").exists():
            assert command.poll() is None, command.stderr.read()
            time.sleep(0.05)
        command.send_signal(ending)
        assert "Traceback" not in command.communicate(timeout=60)[1]
    assert command.returncode == 130
    wait_until_gone(int((tmp_path / "child").read_text()))


def test_two_runs_at_once_each_get_their_own_answers(tmp_path):
    runs = {}
    for count in (2, 3):
        inputs, out = {"a": f"{count:056x}", "b": f"{7:056x}"}, {"r": f"{7 * count:056x}"}
        cases = [{"op": "field_mul", "in": inputs, "out": out, "result": "valid"}] * count
        (path := tmp_path / f"{count}.json").write_text(
            json.dumps({"suite": "p224", "cases": cases})
        )
        runs[count] = start_vectors(path)
    outputs = {count: command.communicate(timeout=900) for count, command in runs.items()}
    for count, (out, errors) in outputs.items():
        assert out.endswith(f"\n{count} passed, 0 failed, 0 skipped\n"), errors


def test_an_image_that_cannot_be_loaded_ends_the_run(tmp_path):
    image = build.Image(BOARDS["renode_m3"], tmp_path / "absent.elf", "nothing")
    with (
        pytest.raises(EmulatorError, match=r"(?s)the emulator exited.*LoadELF"),
        emulator.boot([Machine(image)]) as (console,),
    ):
        console.read_line()


@pytest.mark.parametrize("mishap", ["loop", "chatter"])
def test_firmware_that_never_finishes_times_out(monkeypatch, mishap):
    with booted() as console:
        monkeypatch.setenv("HASHIGO_TIMEOUT", "1")
        console.write_line(mishap)
        with pytest.raises(EmulatorError, match="stuck"):
            console.read_until("survived")


@pytest.mark.parametrize(
    ("mishap", "message"),
    [
        ("undefined instruction", "crashed: fault: exception"),
        ("jump to nowhere", "the CPU aborted"),
        ("stack overflow", "crashed: fault: stack overflow"),
        ("return an error", "crashed: fault: main returned 3"),
    ],
)
def test_a_crash_is_reported_as_one(board, mishap, message):
    with booted(board) as console:
        console.write_line(mishap)
        with pytest.raises(EmulatorError, match=message):
            console.read_until("survived")


@pytest.mark.parametrize("value", ["0", "-1", "inf", "nan", "soon"])
def test_the_deadline_cannot_be_turned_off(monkeypatch, value):
    monkeypatch.setenv("HASHIGO_TIMEOUT", value)
    with pytest.raises(HashigoError, match="not a positive number"):
        timeout()
