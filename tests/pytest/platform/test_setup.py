# SPDX-License-Identifier: Apache-2.0
"""Set-up uses what is there, installs what is not, and otherwise says what to install."""

import os
from pathlib import Path

import pytest

from hashigo import bootstrap, cmake, debian, packages, renode, renode_package, zephyr
from hashigo.project import HashigoError, run


@pytest.fixture
def bare_path(monkeypatch, tmp_path, script):
    """A PATH that holds only `env` and the scripts that a test writes."""
    script("env", 'exec /usr/bin/env "$@"')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(os, "geteuid", lambda: 0)


def test_only_what_is_missing_is_installed(bare_path, script, tmp_path):
    script("cmake", "")
    script("apt-get", f'echo "$@" >> {tmp_path}/calls')
    debian.require.__wrapped__("cmake", "ninja")
    assert (tmp_path / "calls").read_text().splitlines() == [
        "update",
        "install --yes --no-install-recommends ninja-build",
    ]


@pytest.mark.parametrize(
    ("apt", "user", "reason"),
    [
        (None, 0, "no apt-get"),
        ("exit 0", 1000, "needs root"),
        ("echo offline; false", 0, "offline"),
    ],
)
def test_a_failed_install_names_the_packages(bare_path, monkeypatch, script, apt, user, reason):
    if apt:
        script("apt-get", apt)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    with pytest.raises(HashigoError, match=f"(?s){reason}.*Install these.*: gcc-arm-none-eabi"):
        debian.require.__wrapped__("arm-none-eabi-gcc")


@pytest.fixture
def uninstallable_renode(monkeypatch, tmp_path):
    async def install():
        raise OSError("offline")

    monkeypatch.delenv("HASHIGO_RENODE", raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(renode_package, "PREFIX", tmp_path / "prefix")
    monkeypatch.setattr(renode_package, "_install", install)
    monkeypatch.setattr(renode, "_on_path", renode._on_path.__wrapped__)


def test_a_renode_on_the_path_is_used(uninstallable_renode, script):
    present = script("renode", "echo 'Renode v1.16.1.30446'; echo '  runtime: .NET 8.0.1'")
    assert renode.find() == Path(present)


@pytest.mark.parametrize("body", ["echo 'Renode v1.15.3.1 runtime: .NET 8.0.1'", "exit 1"])
def test_without_a_usable_renode_the_user_is_told_which(uninstallable_renode, script, body):
    script("renode", body)
    with pytest.raises(HashigoError, match=r"(?s)offline.*Install Renode 1\.16\.1"):
        renode.find()


def test_a_west_workspace_around_the_checkout_is_found(monkeypatch, tmp_path):
    monkeypatch.delenv("ZEPHYR_BASE", raising=False)
    monkeypatch.setattr(zephyr, "ROOT", tmp_path / "hashigo")
    (tmp_path / ".west").mkdir()
    (tmp_path / ".west/config").write_text("[zephyr]\nbase = os\n")
    assert zephyr.find_workspace() is None  # before `west update`

    (tmp_path / "os").mkdir()
    (tmp_path / "os/Kconfig.zephyr").touch()
    assert zephyr.find_workspace() == zephyr.Workspace(tmp_path / "os")


def test_a_wrong_zephyr_base_is_not_passed_over(monkeypatch, tmp_path):
    monkeypatch.setenv("ZEPHYR_BASE", str(tmp_path))
    with pytest.raises(HashigoError, match="not a Zephyr tree"):
        zephyr.find_workspace()


def test_a_build_folder_is_kept_until_the_checkout_moves(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.20)\nproject(x NONE)"
    )
    run(["cmake", "-GNinja", "-S", tmp_path, "-B", tmp_path / "before"])
    assert not cmake.discard_if_stale(tmp_path / "before")

    moved = (tmp_path / "before").rename(tmp_path / "after")
    assert cmake.discard_if_stale(moved)
    assert not moved.exists()


def test_an_environment_is_made_anew_only_after_a_move(monkeypatch, tmp_path):
    venv, calls = tmp_path / "venv", []
    monkeypatch.setattr(packages, "VENV", venv)
    monkeypatch.setattr(packages, "PYTHON", venv / "python")
    monkeypatch.setattr(packages, "run", lambda command: calls.append(command[2]))
    venv.mkdir()
    (venv / "python").touch()
    for stamp, expected in [(f"{venv}\nold==1", ["pip"]), ("/elsewhere\n", ["venv", "pip"])]:
        calls.clear()
        (venv / "installed.txt").write_text(stamp)
        packages.require()
        packages.require()
        assert calls == expected


def test_an_environment_behind_a_link_is_left_whole(monkeypatch, tmp_path):
    link, kept = tmp_path / "venv", tmp_path / "shared" / "pyvenv.cfg"
    kept.parent.mkdir()
    kept.touch()
    link.symlink_to(kept.parent)
    monkeypatch.setattr(packages, "VENV", link)
    monkeypatch.setattr(packages, "PYTHON", link / "python")
    with pytest.raises(HashigoError, match="is a link"):
        packages.require()
    assert kept.exists()


def test_ibe_installs_nothing_for_tests_or_lint(monkeypatch, tmp_path):
    def start(*arguments):
        installed.clear()
        monkeypatch.setattr("sys.argv", ["hashigo", *arguments])
        bootstrap.main()
        return {word.partition("==")[0] for word in installed if "==" in str(word)}

    venv, installed = tmp_path / "venv", []
    monkeypatch.setattr(packages, "VENV", venv)
    monkeypatch.setattr(packages, "PYTHON", venv / "python")
    monkeypatch.setattr(packages, "run", installed.extend)
    monkeypatch.setattr(os, "execv", lambda *_: None)
    venv.mkdir()
    (venv / "python").touch()
    assert start("ibe", "setup") & {"cryptography", "pytest", "ruff", "mypy"} == {"cryptography"}
    assert start("ibe", "setup") == set()
    assert start("test") >= {"pytest", "ruff"}
    (venv / "runtime.txt").unlink()
    assert start("ibe", "setup") == set()
