# SPDX-License-Identifier: Apache-2.0
"""Builds of Debian 13's Mbed TLS with our driver attached, which the tests here share."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from hashigo import cmake, debian, debian_sources
from hashigo.gen import features
from hashigo.project import BUILD, ROOT, locked, run

PROJECT = Path(__file__).with_name("project")
OURS = ("P224", "P256", "P384", "X25519", "ECDH", "ECDSA", "ECDSA_VERIFY")


def source():
    try:
        folder = BUILD / "psa" / "sources"
        debian_sources.fetch(folder, debian_sources.DEBIAN_13, {"mbedtls": "3.6"})
    except debian_sources.NotDebianError as error:
        pytest.skip(f"no source of Mbed TLS: {error}")
    return folder / "mbedtls"


@dataclass(frozen=True)
class Build:
    name: str
    wants: tuple[str, ...] | None  # beyond crypto_config.h; None takes Mbed TLS's own configuration
    macros: tuple[str, ...] = ()
    shared: bool = False
    optimisation: str = "-O0"  # of Mbed TLS, which then compiles three times as fast
    hashigo: Path = ROOT
    options: tuple[str, ...] = ()
    parent: Path = BUILD / "psa"

    @property
    def folder(self):
        return self.parent / self.name

    def make(self, *targets):
        debian.require("cmake", "ninja", "cc")
        flags = [self.optimisation, *(f"-DPSA_WANT_{name}=1" for name in self.wants or ())]
        flags += [f"-D{name}" for name in self.macros]
        settings = {
            "CMAKE_C_FLAGS": " ".join(flags),
            "MBEDTLS": source(),
            "HASHIGO": self.hashigo,
            "MBEDTLS_CONFIG_FILE": "" if self.wants is None else PROJECT / "mbedtls_config.h",
            "USE_SHARED_MBEDTLS_LIBRARY": int(self.shared),
            "USE_STATIC_MBEDTLS_LIBRARY": int(not self.shared),
        }
        options = [f"-D{name}={value}" for name, value in settings.items()]
        options += [*features.only(*OURS), *self.options]
        with locked(self.folder):
            if cmake.discard_if_stale(self.folder, f"CMAKE_C_FLAGS:STRING={' '.join(flags)}"):
                run(["cmake", "-GNinja", "-S", PROJECT, "-B", self.folder, *options])
            run(["ninja", "-C", self.folder, *targets])
        return self.folder / "mbedtls"


def run_counting(command, folder):
    """Gives what a program printed, and how many calls into our library succeeded, by name."""
    output = run(["env", "--chdir", folder, *command], os.environ | {"COUNT_CALLS": "1"})
    counts = re.findall(r"hashigo_(\w+) succeeded (\d+) times", output)
    return output, {name: int(count) for name, count in counts}


# Mbed TLS has no elliptic-curve code of its own here.
ALONE = Build("alone", ())

# The driver derives its nonces with Mbed TLS's SHA-256 here.
SMALL = Build("small", (), macros=("SMALL_SIGNER",), options=("-DHASHIGO_PROFILE=small",))

# It keeps its own for three more curves, for deterministic ECDSA with SHA-1, and to derive keys.
MIXED = Build(
    "mixed",
    (
        *("ECC_SECP_R1_521", "ECC_SECP_K1_256", "ECC_MONTGOMERY_448"),
        *("ALG_SHA_1", "KEY_TYPE_ECC_KEY_PAIR_DERIVE"),
    ),
    shared=True,
)

DEFAULT = Build("default", None, optimisation="-O1")
