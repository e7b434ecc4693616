# SPDX-License-Identifier: Apache-2.0
"""Audits every call that an image holds, and prints what it found and what it left out."""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from hashigo.audit import findings
from hashigo.audit.image import ciphers, file, low_level, protocols, schemes
from hashigo.audit.image.contents import Contents
from hashigo.audit.image.examine import Verdict, examine
from hashigo.audit.image.schemes import Job
from hashigo.audit.scenario import Kind
from hashigo.audit.tracker.engine import Tracker
from hashigo.cores import AUDITED_CORES, Core
from hashigo.operations import HEADERS
from hashigo.progress import Progress
from hashigo.project import HashigoError

OPTIONS = ("command", "elf", "core", "multiplier", "only")
# The multiplies that a user does not vouch for, by the values of HASHIGO_MULTIPLIER.
DISTRUSTED = {
    "long": "",
    "short": r"|mulh.*|[us]m(ull|lal|aal)s?|smm.*",
    "none": r"|[us]?m(ul|la|ls|aal).*|smm.*|smu[as]d.*",
}
TAKES_NO_SECRET = re.compile(
    r".*(_var|_words|_bytes|_der)|.*verify.*|bls_aggregate(_keys)?|pairing_g[12t]|hash_start"
    r"|counters.*|curve_generator|group_identity|fast_formulas|strerror|yield|wipe(_frames)?|entropy"
    r"|public_key_(from|to)_.*|.*_check_public_key|ibe_prepare|ibe_open_start|scalar_order"
)
VARIABLE_TIME_GROUP = "etat97"

STEERING_ADVICE = (
    "If the function is the library's, this compiler has undone a mask: try -O2 or -Os, and report "
    "it. If it is yours or the C library's, keep secrets out of its conditions and addresses."
)
ADVICE = {
    Kind.BRANCH: STEERING_ADVICE,
    Kind.ADDRESS: STEERING_ADVICE,
    Kind.CONDITION: STEERING_ADVICE,
    Kind.LATENCY: (
        "Build for this core with the constant-time profile; for portable C, also set "
        "HASHIGO_MULTIPLIER to short or none. See docs/choosing.md."
    ),
    Kind.LEFT_OVER: (
        "The wipe is too shallow for these compiler options. Compile the library with -fno-lto, "
        "and raise HASHIGO_STACK_ALLOWANCE. See docs/stack.md."
    ),
}


def add_arguments(sub: argparse.ArgumentParser) -> None:
    """Adds them to those of the test firmware's audit, which runs if none is given."""
    group = sub.add_argument_group("your own image (docs/audit.md)")
    group.add_argument("--elf", type=Path, metavar="FILE", help="a linked image with its symbols")
    group.add_argument("--core", choices=AUDITED_CORES, help="the core that will run it")
    group.add_argument(
        "--multiplier", choices=DISTRUSTED, help="the widest multiply that you trust with secrets"
    )
    audit_test_firmware = sub.get_default("run")

    def run(args: argparse.Namespace) -> int:
        if args.elf is None and args.core is None and args.multiplier is None:
            return int(audit_test_firmware(args))
        for name, value in vars(args).items():
            if name not in OPTIONS and value != sub.get_default(name):
                raise HashigoError(f"--{name} is for our test firmware, and not for your image")
        return main(args)

    sub.set_defaults(run=run)


def main(args: argparse.Namespace) -> int:
    if args.elf is None:
        raise HashigoError("--core and --multiplier describe an image: name it with --elf FILE")
    if args.core is None:
        raise HashigoError(f"--elf needs --core, which is one of {', '.join(AUDITED_CORES)}")
    core = _with_multiplier(AUDITED_CORES[args.core], args.multiplier)
    file.check(args.elf, core)
    image = Contents(Tracker(args.elf, core))
    possible = [
        job for kind in (schemes, ciphers, low_level, protocols) for job in kind.jobs(image)
    ]
    held = [job for job in possible if job.function in image.symbols]
    jobs = _select([job for job in held if not job.name.startswith(VARIABLE_TIME_GROUP)], args.only)

    print(f"{args.elf}, on {core.title}")
    if core.assumption:
        print(f"This assumes that {core.assumption}. If not, give --multiplier.")
    print()
    verdicts = _audit(image, jobs)
    hidden = list(_hidden(image))
    for line in (*hidden, *_left_out(image, held)):
        print(f"NOT AUDITED {line}")
    return _conclude(args.elf, verdicts, len(hidden))


def _with_multiplier(core: Core, multiplier: str | None) -> Core:
    if multiplier is None:
        return core
    return replace(core, variable_time=core.variable_time + DISTRUSTED[multiplier], assumption="")


def _select(jobs: list[Job], only: str) -> list[Job]:
    chosen = [job for job in jobs if fnmatchcase(job.name, only)]
    if jobs and not chosen:
        names = " ".join(job.name for job in jobs)
        raise HashigoError(f"no call matches '{only}'. The image has: {names}")
    return chosen


def _audit(image: Contents, jobs: list[Job]) -> list[Verdict]:
    width, verdicts = max((len(job.name) for job in jobs), default=0), []
    with Progress("Auditing") as progress:
        for job in jobs:
            verdicts.append(examine(image, job))
            progress.print("\n".join(_describe(job, verdicts[-1], width)))
    if jobs:
        print()
    return verdicts


def _describe(job: Job, verdict: Verdict, width: int) -> Iterator[str]:
    if verdict.obstacle:
        yield f"{job.name:{width}}  NOT AUDITED: {verdict.obstacle}"
    else:
        word = "LEAKS" if verdict.findings else "ok"
        yield f"{job.name:{width}}  {word:5}  {verdict.peak_stack:5} bytes of stack"
    yield from findings.describe(job.name, verdict.findings)


def public_functions() -> set[str]:
    """Those that may be given a secret."""
    text = "".join(path.read_text() for path in HEADERS.glob("*.h"))
    names = re.findall(r"(?m)^(?:int|void|bool) hashigo_(\w+)\(", text)
    return {name for name in names if not TAKES_NO_SECRET.fullmatch(name)}


def _hidden(image: Contents) -> Iterator[str]:
    """What the build has put out of reach. These fail the audit."""
    for name in sorted(image.only_cloned & public_functions()):
        yield f"hashigo_{name}: only a specialised copy is left; compile the library with -fno-lto"
    for name in sorted(image.unreadable):
        yield f"hashigo_{name}: it is not laid out as in this version of the library"


def _left_out(image: Contents, held: list[Job]) -> Iterator[str]:
    """What the audit does not try. These are only listed."""
    if any(name.startswith(VARIABLE_TIME_GROUP) for name in image.symbols):
        yield f"{VARIABLE_TIME_GROUP}: this group is broken, and variable-time by design"
    uncalled = image.symbols.keys() & public_functions() - {job.function for job in held}
    uncalled.discard("curve_compress")  # Keys link it, even where no group has a short form.
    for name in sorted(uncalled):
        yield f"hashigo_{name}: the audit has no arguments for it, and sees it only inside others"
    owners = {job.name.partition(".")[0] for job in held}
    for name in sorted({*image.curves, *image.signers, *image.ibe_suites} - owners):
        yield f"{name}: no call that takes it was found; it may have been inlined"


def _conclude(path: Path, verdicts: list[Verdict], hidden: int) -> int:
    kinds = {finding.kind for verdict in verdicts for finding in verdict.findings}
    for advice in dict.fromkeys(text for kind, text in ADVICE.items() if kind in kinds):
        print(advice)
    failed = sum(bool(verdict.findings) for verdict in verdicts)
    passed = sum(not (verdict.findings or verdict.obstacle) for verdict in verdicts)
    missed = len(verdicts) - failed - passed + hidden
    print(f"{passed} passed, {failed} failed" + (f", {missed} not audited" if missed else ""))
    if failed:
        return 1
    if not passed:
        reason = "see above" if missed else "it has no function of Hashigo's that takes a secret"
        raise HashigoError(f"nothing was audited in {path}: {reason}")
    if missed:
        raise HashigoError(f"the audit of {path} is incomplete: see the lines with NOT AUDITED")
    return 0
