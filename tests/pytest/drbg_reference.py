# SPDX-License-Identifier: Apache-2.0
"""HMAC_DRBG with SHA-256, as SP 800-90A section 10.1.2 states it."""

import hmac


class Drbg:
    def __init__(self, material):
        self.key, self.value = bytes(32), b"\1" * 32
        self.update(material)

    def mac(self, message):
        return hmac.digest(self.key, message, "sha256")

    def update(self, data):
        for separator in [b"\0", b"\1"] if data else [b"\0"]:
            self.key = self.mac(self.value + separator + data)
            self.value = self.mac(self.value)

    def generate(self, length):
        output = b""
        while len(output) < length:
            self.value = self.mac(self.value)
            output += self.value
        self.update(b"")
        return output[:length]
