# SPDX-License-Identifier: Apache-2.0
"""The suites of what is built on a hash alone."""

from hashigo.operations import images
from hashigo.operations.kinds import Buffer, Bytes, Length
from hashigo.operations.record import Operation, Suite, public, secret

SEED = Bytes(bytes(48))
LENGTH = public("length", Length())
OUTPUT = Buffer("bytes", "$length")


def sha256() -> Suite:
    return Suite(
        "sha256",
        headers=("hkdf",),
        options=("HASHIGO_HKDF", "HASHIGO_DRBG"),
        operations=[
            Operation(
                "hkdf",
                [secret("secret", SEED), secret("salt", SEED), secret("info", SEED), LENGTH],
                OUTPUT,
                "hashigo_hkdf($out, $secret, $salt, $info)",
            ),
            Operation(
                "drbg",
                [secret("seed", SEED), secret("nonce", SEED), LENGTH],
                OUTPUT,
                "ops_drbg_second_output($out, $seed, $nonce)",
            ),
        ],
        image=images.MAIN,
    )
