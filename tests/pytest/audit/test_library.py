# SPDX-License-Identifier: Apache-2.0
"""The quick pass over the library. ./hashigo audit is the thorough one."""

import re
from dataclasses import replace
from functools import cache

import pytest

from hashigo import operations
from hashigo.audit import command, findings, plans, recovery
from hashigo.audit.bad_points import bad_points
from hashigo.audit.examine import QUICK, examine
from hashigo.audit.faults import Run
from hashigo.audit.sandbox import Sandbox
from hashigo.audit.scenario import Kind, Scenario
from hashigo.audit.tracking import TrackedFirmware
from hashigo.boards import BOARDS, DEFAULT_BOARD, DEFAULT_PROFILE, LARGE_BOARDS
from hashigo.build import COMPILERS, DEFAULT_TOOLCHAIN, OPTIMISATIONS, Toolchain
from hashigo.project import HashigoError

CHEAP = (
    "p224.*",
    "p256.field_*",
    "p256.ecdh",
    "p256.sign",
    "x25519.ecdh",
    "hec3.*",
    "oef??.field_*",
    "oef??.ecdh",
    "bls12-381.fp2_*",
    "kss18-ii2.fp*",
    "kss18-i1.fp3_*",
    "sha256.*",
    "sha512.*",
)
# Each build takes one pairing-sized operation too.
DEAR = {
    ("renode_m3", "gcc", "O2"): "ibe_extract",
    ("renode_m3", "gcc", "Os"): "ibe_decrypt",
    ("renode_m3", "clang", "O2"): "g1_mul",
    ("renode_m3", "clang", "Os"): "gt_mul",
    ("pxa270", "gcc", "O2"): "ibe_setup",
    ("pxa270", "gcc", "Os"): "hash_to_g1",
    ("pxa270", "clang", "O2"): "ibe_encrypt",
    ("pxa270", "clang", "Os"): "g2_add",
}


@cache
def programs(board, profile=DEFAULT_PROFILE, toolchain=DEFAULT_TOOLCHAIN):
    return command.programs(BOARDS[board], profile, toolchain)


@cache
def sandbox_of(program):
    return Sandbox(program, traced=True)


def traced(board, profile=DEFAULT_PROFILE, toolchain=DEFAULT_TOOLCHAIN, op="p224.mul"):
    """A sandbox of the image that holds that operation."""
    return sandbox_of(programs(board, profile, toolchain)[op])


@pytest.fixture(scope="module")
def scenarios(firmware):
    made = cache(lambda plan: plan(firmware("host")))
    return lambda op: made(plans.find(op))


def without_faults(scenarios):
    return [replace(scenario, faulted=0) for scenario in scenarios]


def failures(reports):
    return [line for report in reports if report.failures for line in command.describe(report)]


def test_every_operation_is_audited_or_exempt_for_a_reason(firmware):
    ops = firmware("host").ops
    assert sorted(programs("renode_m3")) == sorted(ops)
    audited = [op for op in ops if not plans.exemption(op)]
    assert all(map(plans.find, audited))
    # A record whose secrets were not marked would be exempt.
    public = r"(_var|generator|_order|verify|_der|_aggregate)$|\.(check_public|public_(from|to)_)"
    exempt = [op for op in ops if op not in audited and not re.search(public, op)]
    assert {op.partition(".")[0] for op in exempt} == {"etat97", "etat97-compressed", "platform"}
    with pytest.raises(HashigoError, match=r"p224\.seal has no audit"):
        plans.find("p224.seal")


def test_the_inputs_of_a_scenario_differ_and_share_their_lengths(scenarios):
    # The four KSS18 sets share their plans.
    audited = [op for op in operations.in_firmware() if not plans.exemption(op)]
    for op in (op for op in audited if "kss18" not in op or "-ii2." in op):
        for scenario in scenarios(op):
            inputs = scenario.inputs
            assert len({(given.args, given.entropy) for given in inputs}) == len(inputs) > 2, op
            assert len({tuple(map(len, given.args)) for given in inputs}) == 1, op


@pytest.mark.parametrize(("suite", "at_infinity"), [("kss18-ii2", []), ("bls12-381", [0])])
def test_each_bad_point_fails_a_different_check(firmware, suite, at_infinity):
    host = firmware("host")
    for group in ("g1", "g2"):
        good = host.call(f"{suite}.{group}_generator").output
        bad = bad_points(suite, good).values()
        statuses = [host.call(f"{suite}.{group}_add", point, good).status for point in bad]
        assert statuses == [-4, -5, -3, -2, *at_infinity]


def test_the_sandbox_computes_what_the_host_does(firmware, scenarios, board):
    given = scenarios("p224.keygen")[0].inputs[0]
    outcome = traced(board).trace("p224.keygen", given).outcome
    assert outcome.output == firmware("host").call("p224.keygen_with", given.entropy).output


def test_a_sandbox_outlives_a_scenario_with_too_little_randomness(scenarios):
    sandbox, given = traced("pxa270"), scenarios("p224.keygen")[0].inputs[0]
    with pytest.raises(HashigoError, match="drew more randomness"):
        sandbox.trace("p224.keygen", replace(given, entropy=b""))
    assert sandbox.trace("p224.keygen", given).outcome.status == 0


def tracked_failures(scenarios, build, globs):
    holders, firmware_of, lines = programs(*build), cache(TrackedFirmware), []
    for op in (op for glob in globs for op in command.select(list(holders), glob)):
        for scenario in scenarios(op):
            found, _ = firmware_of(holders[op]).track(op, scenario)
            lines += findings.describe(op, [each for each in found if not each.known])
    return lines


# A compressed suite has no code of its own but its encoding, which an addition runs both ways.
@pytest.mark.parametrize(
    "glob",
    [
        "[!k]*",
        pytest.param("kss18-i[12].*", marks=pytest.mark.full),
        pytest.param("kss18-ii1.*", marks=pytest.mark.full),
        "kss18-ii2.*",
        "kss18-ii2-compressed.g?_add",
    ],
)
def test_no_secret_of_any_operation_reaches_the_timing_or_stays_on_the_stack(scenarios, glob):
    def first_paths(op):
        return [replace(each, exhaustive=False) for each in scenarios(op)]

    assert not tracked_failures(first_paths, [DEFAULT_BOARD], [glob])


@pytest.mark.parametrize("name", [name for name in LARGE_BOARDS if name != DEFAULT_BOARD])
def test_nor_does_one_of_the_curves_on_another_core(scenarios, name):
    globs = ["p256.ecdh", "p256.sign", "x25519.ecdh", "oef14.ecdh"]
    assert not tracked_failures(scenarios, [name], globs)


@pytest.mark.full
@pytest.mark.parametrize("optimise", OPTIMISATIONS)
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("name", LARGE_BOARDS)
def test_nor_does_any_in_any_build(scenarios, name, compiler, optimise):
    build = name, DEFAULT_PROFILE, Toolchain(compiler, optimise)
    assert not tracked_failures(scenarios, build, ["*"])


@pytest.mark.full
@pytest.mark.parametrize("optimise", OPTIMISATIONS)
@pytest.mark.parametrize("compiler", COMPILERS)
def test_no_secret_shows_in_the_timing(scenarios, board, compiler, optimise):
    build = board, DEFAULT_PROFILE, Toolchain(compiler, optimise)
    ops = [op for glob in CHEAP for op in command.select(list(programs(*build)), glob)]
    ops = [op for op in ops if ".sign_sha" not in op]  # sign_hedged_sha512 runs the same code
    reports = [examine(traced(*build, op), op, without_faults(scenarios(op)), QUICK) for op in ops]
    for suite in ("bls12-381", "kss18-ii2"):
        dear = f"{suite}.{DEAR[board, compiler, optimise]}"
        first = without_faults(scenarios(dear)[:1])
        reports.append(examine(traced(*build, dear), dear, first, QUICK))
    assert not failures(reports)


def test_no_ladder_has_a_safe_error_but_the_known_one(scenarios):
    sandbox = traced("pxa270")
    ops = command.select(list(sandbox.program.handlers), "p224.mul*")
    reports = [examine(sandbox, op, scenarios(op), QUICK) for op in ops]
    assert not failures(reports)
    assert min(report.faulted for report in reports) >= 5


@pytest.mark.parametrize(("op", "key"), [("p224.mul/window", 1), ("p224.mul/joye-lr4-aj", 4)])
def test_on_a_curve_a_fault_shows_even_in_an_entry_that_no_digit_names(scenarios, op, key):
    inputs = scenarios(op)[0].inputs
    pair = Scenario([inputs[0], inputs[key]], faulted=2)
    assert examine(traced("pxa270"), op, [pair], replace(QUICK, sample=150)).findings == []


def test_elsewhere_it_is_the_known_safe_error(scenarios):
    op = "hec3.mul/window"
    first = scenarios(op)[0].inputs[0]
    threes = replace(first, label="threes", args=(bytes.fromhex("0" + "3" * 47), first.args[1]))
    pair = Scenario([first, threes], faulted=2)
    (finding,) = examine(traced("pxa270"), op, [pair], replace(QUICK, sample=150)).findings
    assert finding.known
    assert "(hashigo_group_odd_multiples)" in finding.evidence

    # No such reason holds for a key that is said to be random.
    pair.inputs[1] = replace(threes, label="random 2")
    assert examine(traced("pxa270"), op, [pair], replace(QUICK, sample=150)).failures


def test_rare_operands_in_genus_3_are_the_known_branch(scenarios):
    report = examine(traced("pxa270"), "hec3.add", scenarios("hec3.add"), QUICK)
    assert {(finding.kind, bool(finding.known)) for finding in report.findings} == {
        (Kind.BRANCH, True)
    }


def test_the_fast_profile_is_reported_for_its_multiplies_alone(scenarios, board):
    for op in ("p224.ecdh", "kss18-ii2.fp18_inv"):
        report = examine(traced(board, "fast"), op, scenarios(op), QUICK)
        assert {finding.kind for finding in report.failures} == {Kind.LATENCY}
        assert any(finding.instruction.startswith("umull") for finding in report.failures)


def test_the_trace_gives_away_the_key_of_binary_but_not_of_always(scenarios, board):
    program = traced(board).program
    for given in scenarios("p224.mul")[0].inputs[:3]:
        key = int.from_bytes(given.args[0])
        assert recovery.from_trace(Run(program, "p224.mul/binary", given)) == key
        assert recovery.from_trace(Run(program, "p224.mul/always", given)) != key
