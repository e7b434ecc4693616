# SPDX-License-Identifier: Apache-2.0
"""For each operation of the test firmware, the scenarios that audit it or the reason for none."""

from fnmatch import fnmatchcase
from functools import partial

from hashigo.audit import pairing_plans, research_plans, standard_plans
from hashigo.audit.common_plans import Plan, seeded
from hashigo.project import HashigoError

EXEMPT = {
    "*_var": "variable-time by name, for public data",
    "*generator": "it has no input",
    "*verify": "it takes no secret",
    "*_der": "a signature is public",
    "*_aggregate": "it takes no secret",
    "etat97.*": "GF(3^97) protects nothing, and is variable-time by design",
    "platform.*": "not part of the library",
}


def exemption(op: str) -> str | None:
    return next((reason for glob, reason in EXEMPT.items() if fnmatchcase(op, glob)), None)


def find(op: str) -> Plan:
    """A variant has the plan of its operation."""
    plan = PLANS.get(op.partition("/")[0])
    if plan is None:
        raise HashigoError(
            f"{op} has no audit: give it a plan or an exemption in tools/hashigo/audit/plans.py"
        )
    return plan


PLANS: dict[str, Plan] = {
    "sha256.hkdf": partial(seeded, 3),
    "sha256.drbg": partial(seeded, 2),
    **standard_plans.PLANS,
    **pairing_plans.PLANS,
    **research_plans.PLANS,
}
