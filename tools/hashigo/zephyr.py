# SPDX-License-Identifier: Apache-2.0
"""Builds and tests in the user's Zephyr workspace."""

import configparser
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from hashigo import cmake, debian, folder_names, packages
from hashigo.boards import Board
from hashigo.project import BUILD, INSTALLED, ROOT, HashigoError, locked, run

NO_WORKSPACE = "no Zephyr workspace: ZEPHYR_BASE is unset and no parent folder has .west/config"


@dataclass(frozen=True)
class Workspace:
    base: Path

    @property
    def version(self) -> str:
        numbers = re.findall(r"= *(\d+)", (self.base / "VERSION").read_text())
        return ".".join(numbers[:3])

    def environment(self) -> dict[str, str]:
        """The user's, with this module, our Python, and Debian's compiler unless they chose one."""
        folder_names.check(folder_names.UNUSABLE_UNDER_ZEPHYR)
        env = os.environ | {"ZEPHYR_BASE": str(self.base)}
        modules = [*filter(None, env.get("EXTRA_ZEPHYR_MODULES", "").split(";")), str(ROOT)]
        env["EXTRA_ZEPHYR_MODULES"] = ";".join(dict.fromkeys(modules))
        debian.require("cmake", "ninja")
        packages.require("zephyr")
        env["PATH"] = f"{packages.PYTHON.parent}{os.pathsep}{env['PATH']}"
        if not env.keys() & {"ZEPHYR_TOOLCHAIN_VARIANT", "ZEPHYR_SDK_INSTALL_DIR"}:
            env["ZEPHYR_TOOLCHAIN_VARIANT"] = "gnuarmemb"
            env["GNUARMEMB_TOOLCHAIN_PATH"] = str(_toolchain_prefix())
        return env

    def build(
        self, application: str, name: str, board: Board, profile: str, options: list[str]
    ) -> Path:
        folder = BUILD / "zephyr" / board.name / profile / name
        choice = "CONFIG_HASHIGO_PROFILE_" + profile.upper().replace("-", "_")
        env = self.environment()
        with locked(folder):
            if cmake.discard_if_stale(folder, f"ZEPHYR_BASE:PATH={self.base}"):
                options = [f"-DBOARD={board.name}", f"-D{choice}=y", cmake.THIS_PYTHON, *options]
                run(["cmake", "-GNinja", "-S", ROOT / application, "-B", folder, *options], env)
            run(["cmake", "--build", folder], env)
        return folder / "zephyr" / "zephyr.elf"


def find_workspace() -> Workspace | None:
    if chosen := os.environ.get("ZEPHYR_BASE"):
        if not _is_zephyr(Path(chosen)):
            raise HashigoError(f"ZEPHYR_BASE={chosen} is not a Zephyr tree")
        return Workspace(Path(chosen).resolve())
    if INSTALLED:  # where pip put it says nothing about which Zephyr is meant
        return None
    for top in ROOT.parents:
        config = configparser.ConfigParser()
        if config.read(top / ".west" / "config"):
            base = top / config.get("zephyr", "base", fallback="zephyr")
            return Workspace(base.resolve()) if _is_zephyr(base) else None
    return None


def _is_zephyr(folder: Path) -> bool:
    return (folder / "Kconfig.zephyr").exists()


def _toolchain_prefix() -> Path:
    debian.require("arm-none-eabi-gcc")
    return Path(str(shutil.which("arm-none-eabi-gcc"))).resolve().parents[1]
