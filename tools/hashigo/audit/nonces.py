# SPDX-License-Identifier: Apache-2.0
"""Makes signatures comparable on curves whose order is far from a power of two.

There RFC 6979 often rejects a candidate for the nonce. How many it rejects is public, so the runs
of one scenario must all reject equally many. What the candidates were is not public.
"""

from dataclasses import replace
from itertools import takewhile

from hashigo import textbook
from hashigo.audit.scenario import Input
from hashigo.project import HashigoError


def are_often_rejected(order: int) -> bool:
    return 10 * order < 9 << order.bit_length()


def rejecting(count: int, order: int, hash_name: str, run: Input) -> Input:
    """Changes a byte of the digest, if need be, until that many candidates are out of range."""
    private, digest, *hedge = run.args
    for change in range(256):
        changed = bytes([digest[0] ^ change]) + digest[1:]
        candidates = textbook.nonce_candidates(order, hash_name, private, changed, *hedge)
        if len(list(takewhile(lambda k: not 0 < k < order, candidates))) == count:
            return replace(run, args=(private, changed, *hedge))
    raise HashigoError(f"no digest near that of '{run.label}' has {count} nonces out of range")
