# SPDX-License-Identifier: Apache-2.0
"""The library's IBE suites, called through hashigo/ibe.h. A refusal is a ValueError."""

import ctypes
import os
from dataclasses import dataclass
from functools import cache
from typing import Any

from hashigo import host
from hashigo.progress import Progress
from hashigo.project import BUILD

LIBRARY_FOLDER = BUILD / "host"
MESSAGE_BYTES = range(16, 33)
DRBG_WORDS = 32  # room for a struct hashigo_drbg


@dataclass(frozen=True)
class Suite:
    name: str
    header: str
    master_bytes: int
    public_bytes: int  # also those of U
    key_bytes: int
    sigma_bytes: int | None = 32  # None: as many as the message has
    warning: str = ""

    @property
    def symbol(self) -> str:
        return f"hashigo_{self.name.replace('-', '_')}_ibe"

    def ciphertext_bytes(self, message_bytes: int) -> int:
        return self.public_bytes + (self.sigma_bytes or message_bytes) + message_bytes

    def setup(self) -> tuple[bytes, bytes]:
        """A master key and its public key."""
        master, public = map(ctypes.create_string_buffer, (self.master_bytes, self.public_bytes))
        self._call("setup", *_sized(master, public), *_random())
        return master.raw, public.raw

    def extract(self, master: bytes, identity: bytes) -> bytes:
        key = ctypes.create_string_buffer(self.key_bytes)
        self._call("extract", *_sized(key, master, identity))
        return key.raw

    def encrypt(self, public: bytes, identity: bytes, message: bytes) -> bytes:
        ciphertext = ctypes.create_string_buffer(self.ciphertext_bytes(len(message)))
        self._call("encrypt", *_sized(ciphertext, public, identity, message), *_random())
        return ciphertext.raw

    def decrypt(self, key: bytes, ciphertext: bytes) -> bytes:
        message = ctypes.create_string_buffer(max(MESSAGE_BYTES))
        length = ctypes.c_size_t(len(message))
        self._call("decrypt", message, ctypes.byref(length), *_sized(key, ciphertext))
        return message.raw[: length.value]

    def _call(self, function: str, *arguments: Any) -> None:
        suite = host.address(library(), self.symbol)
        if status := getattr(library(), f"hashigo_ibe_{function}")(suite, *arguments):
            raise ValueError(library().hashigo_strerror(status).decode())


KSS18_SETS = ("i1", "i2", "ii1", "ii2")
BROKEN = "GF(3^97) is broken and protects nothing"
SUITES = {
    suite.name: suite
    for suite in [
        Suite("bls12-381", "bls12_381.h", 32, 96, 48, sigma_bytes=None),
        *(Suite(f"kss18-{name}", "kss18.h", 63, 511, 171) for name in KSS18_SETS),
        *(Suite(f"kss18-{name}-compressed", "kss18.h", 63, 255, 85) for name in KSS18_SETS),
        Suite("etat97", "etat97.h", 19, 41, 41, warning=BROKEN),
        Suite("etat97-compressed", "etat97.h", 19, 20, 20, warning=BROKEN),
    ]
}
DEFAULT_SUITE = "bls12-381"


@cache
def library() -> ctypes.CDLL:
    with Progress("Building the library"):
        built = host.build(LIBRARY_FOLDER, "-DHASHIGO_RESEARCH_GROUPS=ON")
    built.hashigo_strerror.restype = ctypes.c_char_p
    return built


def _sized(*buffers: Any) -> list[Any]:
    return [each for buffer in buffers for each in (buffer, ctypes.c_size_t(len(buffer)))]


def _random() -> tuple[Any, Any]:
    """The library's generator, freshly seeded.

    A callback in Python would not do: ctypes swallows its exceptions, Ctrl-C among them, and the
    library would go on with a buffer that nothing had filled.
    """
    state = host.words(DRBG_WORDS)
    host.check(library().hashigo_drbg_start(state, *_sized(os.urandom(48), b"")))
    return library().hashigo_drbg_generate, state
