# SPDX-License-Identifier: Apache-2.0
"""The safe errors that docs/security.md admits. They are reported, and do not fail the audit."""

from hashigo.audit.faults import SafeError

TABLE_BUILDER = "hashigo_group_odd_multiples"
UNUSED_ENTRY = "no digit of this key names the table entry"


def reason_for(op: str, error: SafeError) -> str:
    """Empty for any other safe error, and for one that a random key runs into."""
    if any(label.startswith("random") for label in error.absorbed_by):
        return ""
    off_curves = op.startswith("hec3.") or ".gt_" in op
    return UNUSED_ENTRY if off_curves and error.step.function == TABLE_BUILDER else ""
