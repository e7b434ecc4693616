# SPDX-License-Identifier: Apache-2.0
"""The command with broken standard streams, odd folder names and an odd environment."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hashigo import folder_names, renode, zephyr
from hashigo.console import Console
from hashigo.gen import features
from hashigo.project import ROOT, HashigoError, run

ENV = os.environ | {"PYTHONPATH": str(ROOT / "tools")}
COPY = [
    sys.executable,
    "-c",
    """
import sys
from hashigo.gen import features
from hashigo.project import exit_status, note

def copy():
    note("ready")
    sys.stdout.buffer.write(sys.stdin.buffer.read(1 << 20))
    return 0

sys.exit(exit_status(copy))
""",
]


@pytest.mark.parametrize(
    ("redirection", "status", "output", "error"),
    [
        (">/dev/full", 2, "", "cannot write standard output: No space left on device\n"),
        (">&-", 2, "", "cannot write standard output: Bad file descriptor\n"),
        ("<&-", 2, "", "Bad file descriptor\n"),
        ("2>&-", 0, "data", ""),
        ("2>/dev/full", 0, "data", ""),
    ],
)
def test_a_closed_or_full_stream(redirection, status, output, error):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COPY]
    done = subprocess.run(command, env=ENV, input="data", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, output)
    assert done.stderr.endswith(error) and "Traceback" not in done.stderr


def test_a_reader_that_has_left_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([ROOT / "hashigo", "--help"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_non_blocking_streams_lose_nothing():
    ours, theirs = socket.socketpair()
    theirs.setblocking(False)
    data = bytes(range(256)) * 4000
    options = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with ours, subprocess.Popen(COPY, env=ENV, **options) as process:
        theirs.close()
        process.stderr.readline()
        for half in (data[:100], data[100:]):
            ours.sendall(half)
            time.sleep(0.1)  # so that its input runs dry
        ours.shutdown(socket.SHUT_WR)
        time.sleep(0.1)  # so that its output fills up
        assert ours.makefile("rb").read() == data
    assert process.returncode == 0


def test_a_file_name_that_is_not_utf_8(run_command):
    done = run_command("ibe", "setup", "--master", b"\xe9.key", PYTHONIOENCODING="utf-8:strict")
    assert done.returncode == 0, done.stderr


def test_a_huge_timeout_is_taken(monkeypatch, tmp_path):
    monkeypatch.setenv("HASHIGO_TIMEOUT", "1e18")
    ours, theirs = socket.socketpair()
    with ours, theirs:
        Console("board", ours, tmp_path / "log").write_line("list")
        assert theirs.recv(16) == b"list\n"


def test_renode_is_accepted_without_a_writable_home(monkeypatch):
    program = renode.find()
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOME", "/proc/absent")
    monkeypatch.setenv("XDG_CONFIG_HOME", "/proc/absent/.config")
    assert renode._on_path.__wrapped__() == program


@pytest.mark.parametrize(
    ("name", "named"),
    [
        *((f"a{text}b", f"`{text}`") for text in [*';"\\|>:', "$(", "${"]),
        ("a[b", "an unpaired `[`"),
        ("a]b", "an unpaired `]`"),
        ("a\nb", "the byte 0x0a"),
        ("a\udce9b", "the byte 0xe9"),
    ],
)
def test_a_character_that_cannot_work_is_named(name, named):
    with pytest.raises(HashigoError, match=re.escape(f"cannot work with {named}")):
        folder_names.refuse_unusable(Path("/home", name), "move it")


def test_zephyr_is_not_started_in_a_folder_that_it_cannot_take(monkeypatch, tmp_path):
    monkeypatch.setattr(folder_names, "ROOT", Path("/home/hashigo (1)"))
    with pytest.raises(HashigoError, match="Zephyr's build cannot work with a space"):
        zephyr.Workspace(tmp_path).environment()


def test_an_arm_image_links_in_a_folder_with_an_odd_name(tmp_path):
    root = tmp_path / "o'brien's hashigo (1) [é] #&$b"
    folder_names.refuse_unusable(root, "")
    for name in ("modules", "samples", "tests", "tools"):
        shutil.copytree(ROOT / name, root / name)
    options = ["-GNinja", "-DBOARD=renode_m3", *features.only()]
    run(["cmake", "-S", root / "modules/platform/baremetal", "-B", root / "build", *options])
    run(["cmake", "--build", root / "build", "--target", "tests-pytest-platform-apps-printf"])
    assert (root / "build/tests-pytest-platform-apps-printf.elf").exists()
