# SPDX-License-Identifier: Apache-2.0
"""Each way in of docs/install.md, taken outside the checkout as far as a running ECDH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from hashigo import build, debian, emulator, packages, renode, zephyr
from hashigo.boards import BOARDS
from hashigo.gen import features
from hashigo.project import ROOT, HashigoError, run

CONSUMER = Path(__file__).with_name("consumer")
SECRET = f"{ec.derive_private_key(6 * 7, ec.SECP256R1()).public_key().public_numbers().x:064x}"
ONLY_ECDH = features.only("P256", "ECDH")


def documented(language, start):
    """The block of the manual that starts so."""
    manual = (ROOT / "docs/install.md").read_text()
    return re.search(f"(?s)```{language}\n({re.escape(start)}.*?)```", manual)[1]


def run_in(folder, *command, env=None):
    return run(["env", "--chdir", folder, *command], env)


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The working tree as it is now, committed to a repository elsewhere."""
    debian.require("git")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    run([*git, "init", "--initial-branch=main"])
    run([*git, "--work-tree", ROOT, "add", "--all", ROOT])
    run([*git, "commit", "--no-gpg-sign", "--message=Snapshot"])
    run([*git, "checkout", "."])
    return folder


@pytest.fixture(scope="session")
def release(repository, tmp_path_factory):
    """The folder that holds an unpacked release."""
    run_in(repository, "sh", "-c", documented("sh", "git archive"))
    folder = tmp_path_factory.mktemp("release")
    (archive,) = repository.glob("hashigo-*.tar.gz")
    run(["tar", "-xf", archive, "-C", folder])
    return folder


def cmake_build(source, folder, *options, env=None):
    debian.require("cmake", "ninja", "cc", "c++")
    run(["cmake", "-GNinja", "-S", source, "-B", folder, *options], env)
    run(["cmake", "--build", folder], env)


def consume(tmp_path, *options):
    source = shutil.copytree(CONSUMER, tmp_path / "consumer")
    cmake_build(source, tmp_path / "build", "-DCMAKE_BUILD_TYPE=Debug", *options)
    return run([tmp_path / "build/app"]).split()[0]


def test_fetch_content(repository, tmp_path):
    assert consume(tmp_path, f"-DREPOSITORY=file://{repository}") == SECRET
    assert "-DHASHIGO_PROFILE_PORTABLE" in (tmp_path / "build/build.ninja").read_text()


def test_find_package_in_a_release(release, tmp_path):
    (unpacked,) = release.iterdir()
    version = f"-DVERSION={unpacked.name.removeprefix('hashigo-')};EXACT"
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={unpacked}", version, *ONLY_ECDH) == SECRET


def test_a_release_is_not_taken_for_a_later_one(release, tmp_path):
    with pytest.raises(HashigoError, match="compatible"):
        consume(tmp_path, f"-DCMAKE_PREFIX_PATH={release}", "-DVERSION=0.99")


def test_find_package_after_cmake_install(release, tmp_path):
    cmake_build(*release.iterdir(), tmp_path / "library", "-DCMAKE_BUILD_TYPE=Debug", *ONLY_ECDH)
    run(["cmake", "--install", tmp_path / "library", "--prefix", tmp_path / "first"])
    shutil.rmtree(tmp_path / "library")
    moved = (tmp_path / "first").rename(tmp_path / "moved")
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={moved}", "-DVERSION=0.1") == SECRET


def borrow(project, destination):
    """Copies a project of the user's workspace, so that west need not fetch it, and lists it."""
    shutil.copytree(project, destination, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    return f"    - {{name: {destination.name}, url: 'file://{project}'}}\n"


def test_a_west_manifest(repository, tmp_path):
    theirs = zephyr.find_workspace()
    if theirs is None:
        pytest.skip(zephyr.NO_WORKSPACE)
    env = theirs.environment()
    cmsis = run_in(theirs.base, "west", "list", "--format={abspath}", "cmsis_6", env=env).strip()
    del env["EXTRA_ZEPHYR_MODULES"], env["ZEPHYR_BASE"]  # the manifest alone must bring both

    app = tmp_path / "app"
    (app / "src").mkdir(parents=True)
    shutil.copy(CONSUMER / "main.c", app / "src")
    shutil.copy(ROOT / "samples/ecdh/CMakeLists.txt", app)
    (app / "prj.conf").write_text(documented("cfg", "CONFIG_HASHIGO=y"))
    (app / "west.yml").write_text(
        re.sub(r"url: .*", f"url: file://{repository}", documented("yaml", "manifest:"))
        + borrow(theirs.base, tmp_path / "zephyr")
        + borrow(cmsis, tmp_path / "cmsis_6")
    )
    run_in(tmp_path, "west", "init", "--local", "app", env=env)
    run_in(tmp_path, "west", "update", "hashigo", env=env)
    assert "Hashigo's demo" in run_in(tmp_path, "west", "help", env=env)
    (tmp_path / "hashigo/hashigo").write_text(
        '#!/bin/sh\necho "$HASHIGO_TYPED_AS: $1"'
    )  # no set-up
    assert run_in(tmp_path, "west", "hashigo", "demo", env=env) == "west hashigo: demo\n"

    env["ZEPHYR_BASE"] = str(tmp_path / "zephyr")
    cmake_build(app, tmp_path / "build", "-DBOARD=renode_m3", env=env)
    assert f"{tmp_path}/hashigo/modules/hashigo/src" in (tmp_path / "build/build.ninja").read_text()
    image = build.Image(BOARDS["renode_m3"], tmp_path / "build/zephyr/zephyr.elf", "Zephyr")
    with emulator.boot([emulator.Machine(image)]) as (console,):
        assert SECRET in console.read_until("done")


class Installation:
    """An empty environment, into which pip has put Hashigo and what it asks for."""

    def __init__(self, folder, requirement):
        self.folder = folder
        run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"])
        pip("--python", folder / "venv/bin/python", "install", "--no-compile", requirement)

    def files(self):
        return {path for path in self.folder.glob("venv/**/*") if "__pycache__" not in path.parts}

    def hashigo(self, *arguments):
        env = {"HOME": str(self.folder), "PATH": f"{self.folder}/venv/bin:{os.environ['PATH']}"}
        env["HASHIGO_RENODE"] = str(renode.find())  # or it would be downloaded again
        command = ["hashigo", *arguments]
        return subprocess.run(command, cwd="/", env=env, capture_output=True, text=True)

    def check_demo(self, *options):
        before = self.files()
        done = self.hashigo("demo", *options)
        assert done.returncode == 0, done.stderr
        assert "Both ends derived the" in done.stdout
        assert self.files() == before
        assert list(self.folder.glob(".cache/hashigo/builds/*/baremetal"))


def pip(*arguments):
    run([packages.PYTHON, "-m", "pip", *arguments])


@pytest.mark.full
@pytest.mark.parametrize("options", [["--board=mb9af312k"], []], ids=["one", "two"])
def test_pip_from_a_wheel(repository, tmp_path, options):
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
    Installation(tmp_path, *tmp_path.glob("hashigo-*.whl")).check_demo(*options)


@pytest.mark.full
def test_pip_from_a_git_url_runs_the_demo(repository, tmp_path):
    Installation(tmp_path, f"git+file://{repository}").check_demo("--board=host")


def test_pip_from_a_git_url(repository, tmp_path):
    installation = Installation(tmp_path, f"git+file://{repository}")
    assert not [path for path in installation.files() if path.name in ("pytest", "mypy", "ruff")]

    assert installation.hashigo("ibe", "--help").stdout.startswith("usage: hashigo ibe ")
    for arguments in ["test"], ["report"], ["bench", "--record"]:
        refused = installation.hashigo(*arguments)
        assert refused.returncode == 2
        assert re.match("hashigo: .* in a checkout", refused.stderr)
