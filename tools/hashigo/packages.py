# SPDX-License-Identifier: Apache-2.0
"""Installs the Python packages of pyproject.toml into a private environment.

In a checkout the command runs in that environment. An installed command keeps only optional
packages there, and never changes the environment that pip put it in. Standard library only.
"""

import importlib.util
import site
import sys
import sysconfig
import tomllib

from hashigo import debian
from hashigo.project import BUILD, INSTALLED, ROOT, HashigoError, locked, note, run, write_text

VENV = BUILD / "venv"
PYTHON = VENV / "bin" / "python"
RUNTIME = "runtime"  # what the command imports, without the packages for tests and lint


def require(extra: str | None = None) -> None:
    """Installs what a checkout needs, or RUNTIME, or one optional group, unless it is there."""
    with locked(VENV):
        if not _is_usable():
            _create()
        _install(extra, _pins(extra))
    if INSTALLED:
        site.addsitedir(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))


def _pins(extra: str | None) -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    if extra == RUNTIME:
        return list(settings["project"]["dependencies"])
    if extra:
        return list(settings["project"]["optional-dependencies"][extra])
    groups = [settings["project"]["dependencies"], *settings["dependency-groups"].values()]
    return [pin for group in groups for pin in group]


def _is_usable() -> bool:
    """An environment does not survive a move, so each stamp starts with where it was made."""
    stamps = VENV.glob("*.txt")
    return PYTHON.exists() and any(each.read_text().startswith(f"{VENV}\n") for each in stamps)


def _create() -> None:
    if VENV.is_symlink():  # `venv --clear` would empty the folder that it leads to, and then fail.
        raise HashigoError(f"{VENV} is a link, and no environment can be made there; remove it")
    if importlib.util.find_spec("ensurepip") is None:
        debian.install(["python3-venv"])
    run([sys.executable, "-m", "venv", "--clear", VENV])


def _install(extra: str | None, pins: list[str]) -> None:
    stamp = VENV / f"{extra or 'installed'}.txt"
    wanted = [str(VENV), *pins]
    # The whole set includes the runtime's, so either stamp vouches for that.
    stamps = [stamp, VENV / "installed.txt"] if extra == RUNTIME else [stamp]
    if any(each.exists() and set(wanted) <= set(each.read_text().splitlines()) for each in stamps):
        return
    note(f"Installing Python packages for {extra or 'hashigo'} into {VENV}")
    try:
        run([PYTHON, "-m", "pip", "install", "--quiet", *pins])
    except HashigoError as error:
        raise HashigoError(
            f"{error}\nThe packages in pyproject.toml are needed; check that pip reaches PyPI."
        ) from error
    write_text(stamp, "\n".join(wanted))
