# SPDX-License-Identifier: Apache-2.0
"""The findings that docs/security.md admits. They are reported, and do not fail the audit."""

from hashigo.audit.faults import SafeError
from hashigo.audit.scenario import Finding, Kind

TABLE_BUILDER = "hashigo_group_odd_multiples"
UNUSED_ENTRY = "no digit of this key names the table entry"
RARE_OPERANDS = "rare operands take Cantor's algorithm"
# The functions of the genus-3 group law that test for such operands.
GENUS_3_TESTS = ("twice", "add", "slope", "hashigo_genus3_add", "hashigo_genus3_double")


def reason_for(op: str, error: SafeError) -> str:
    """Empty for any other safe error, and for one that a random key runs into."""
    if any(label.startswith("random") for label in error.absorbed_by):
        return ""
    off_curves = op.startswith("hec3.") or ".gt_" in op
    return UNUSED_ENTRY if off_curves and error.step.function == TABLE_BUILDER else ""


def reason_for_tracked(op: str, finding: Finding) -> str:
    """Empty for all but the genus-3 group's tests for rare elements, and Cantor's algorithm."""
    if not op.startswith("hec3."):
        return ""
    frames = finding.source + finding.callers
    functions = [frame.partition(" ")[0] for frame in frames]
    tests = finding.kind == Kind.BRANCH and any(name in GENUS_3_TESTS for name in functions[:1])
    return RARE_OPERANDS if tests or "hashigo_cantor_add_var" in functions else ""
