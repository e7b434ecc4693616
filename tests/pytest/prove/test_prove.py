# SPDX-License-Identifier: Apache-2.0
"""./hashigo prove accepts the committed assembly, and rejects it once it is damaged."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from hashigo.cores import CORTEX_M3
from hashigo.project import LIBRARY, ROOT
from hashigo.prove import catalogue, command, proof
from hashigo.prove.failure import NotProvedError
from hashigo.prove.program import Program, link

MUL, ADD, WRAPPER = "hashigo_p256_mul_bare", "hashigo_p256_add_bare", "hashigo_p256_add"
SOURCES = {MUL: LIBRARY / "arch/armv7m/p256_mul.S", ADD: LIBRARY / "arch/armv7m/p256_add.S"}
SOURCES[WRAPPER] = SOURCES[ADD]
TAKES_CARRY = re.compile(r"\t(adc|sbc)(s?)\t")


def body(name):
    return re.search(rf"ROUTINE\({name}\)\n(.*?)END", SOURCES[name].read_text(), re.DOTALL)[1]


def without_carry(index):
    text, found = body(MUL), CARRIES[index]
    plain = {"adc": "add", "sbc": "sub"}[found[1]]
    return f"{text[: found.start()]}\t{plain}{found[2]}\t{text[found.end() :]}"


CARRIES = list(TAKES_CARRY.finditer(body(MUL)))
# A carry that only passes through a word is the kind that samples miss.
RARE = [i for i, c in enumerate(CARRIES) if re.match(r".*, #0\n", c.string[c.end() :])]


@pytest.fixture
def prove_edited(tmp_path):
    def prove(name, text):
        source, image = tmp_path / "edited.S", tmp_path / "edited.elf"
        source.write_text(SOURCES[name].read_text().replace(body(name), text))
        link([source], CORTEX_M3, "constant-time", image)
        proof.prove(Program(image, CORTEX_M3), name, catalogue.contracts()[SOURCES[name], name])

    return prove


@pytest.fixture
def copy(tmp_path):
    """copy("prove") runs the command in a copy of the project at tmp_path."""
    for folder in ("modules", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "tools")}
        command = [sys.executable, "-P", "-m", "hashigo", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return run


def test_the_fields_of_the_standard_curves_are_proved(run_command):
    done = run_command("prove", "--only", "*p[23][258][1456]*")
    assert done.returncode == 0, done.stdout + done.stderr
    for core in ("cortex-m0plus", "cortex-m3", "cortex-m4", "xscale"):
        for field in ("p224", "p256", "p384", "fp25519"):
            assert re.search(rf"^proved +{core} .* hashigo_{field}_mul$", done.stdout, re.MULTILINE)
    for core in ("cortex-m0plus", "cortex-m3", "xscale"):
        assert re.search(rf"(?m)^proved +{core} +small +hashigo_p256_small_mul$", done.stdout)


@pytest.mark.full
def test_every_routine_outside_the_research_groups_is_proved(run_command):
    done = run_command("prove")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^tested only .* hashigo_gf3_add: ", done.stdout, re.MULTILINE)


@pytest.mark.parametrize(("core", "proofs"), [("cortex-m3", 2), ("cortex-m4", 1)])
def test_profiles_that_are_the_same_code_share_a_proof(core, proofs, tmp_path, monkeypatch):
    proved = []
    monkeypatch.setattr(command, "why_not_proved", lambda each: proved.append(each) or each.profile)
    profiles = command.ASSEMBLY_PROFILES
    subjects = [
        s for each in profiles for s in catalogue.subjects(core, each, "p224_mul", tmp_path)
    ]
    assert len(set(command.reasons(subjects, map))) == len(proved) == proofs


def test_a_glob_that_matches_nothing_is_an_error(run_command):
    done = run_command("prove", "--only", "p257*")
    assert done.returncode == 2 and "no assembly routine matches 'p257*'" in done.stderr


def test_the_command_names_an_edited_routine_and_one_with_no_contract(copy, tmp_path):
    source = tmp_path / SOURCES[MUL].relative_to(ROOT)
    stranger = f"ROUTINE({MUL}_twice)\n\tbx\tlr\nEND({MUL}_twice)\n#endif"
    text = source.read_text().replace(body(MUL), without_carry(0))
    source.write_text(text.replace("#endif", stranger))
    done = copy("prove", "--board", "renode_m3", "--only", "p256_mul*")
    assert done.returncode == 1, done.stderr
    assert f"NOT PROVED   cortex-m3  constant-time  {MUL}: it is wrong for a = 0x" in done.stdout
    assert f"{MUL}_twice: it has no contract" in done.stdout
    assert "6 proved, 6 not proved" in done.stdout


@pytest.mark.parametrize(
    "index",
    [
        pytest.param(i, marks=[] if i in RARE[::8] else [pytest.mark.full])
        for i in range(len(CARRIES))
    ],
)
def test_a_product_that_drops_a_carry_is_rejected(prove_edited, index):
    with pytest.raises(NotProvedError, match=r"it is wrong|cannot show"):
        prove_edited(MUL, without_carry(index))


def test_the_proof_rejects_each_dropped_carry_of_a_sum_without_samples(prove_edited, monkeypatch):
    monkeypatch.setattr(proof, "refute", lambda call: None)
    text = body(ADD)
    prove_edited(ADD, text)
    for found in list(re.finditer(r"\tadcs\t", text)):
        with pytest.raises(NotProvedError, match="cannot show"):
            prove_edited(ADD, f"{text[: found.start()]}\tadds\t{text[found.end() :]}")


def test_a_sum_that_skips_its_subtraction_is_rejected(prove_edited, monkeypatch):
    """It adds p under a mask that is always set, which undoes the subtraction."""
    monkeypatch.setattr(proof, "refute", lambda call: None)
    mask = re.search(r"(\w+), lsr #31", body(ADD))[1]
    edited, count = re.subn(rf"\tadcs\t{mask}, {mask}, \w+\n", f"\tmvn\t{mask}, #0\n", body(ADD))
    assert count == 1
    with pytest.raises(NotProvedError, match="cannot show"):
        prove_edited(ADD, edited)


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ("str r0, [r1, #32]", r"edited.S:\d+, `str .*writes byte 32 of r"),
        ("str r0, [r2]", "writes byte 0 of a"),
        ("str r0, [sp, #-4]", "writes byte -4 of the stack, outside its frame"),
        ("ldr r0, [r3, #-4]", "reads byte -4 of b"),
        ("ldr r0, [sp]", "reads byte 0 of the stack"),
        ("ldr r0, [r2, #2]", "not aligned"),
        ("ldr r0, [r2]; ldr r0, [r2, r0]", "no argument plus a constant"),
        ("mov r11, #0", "does not restore r11"),
        ("sub sp, #8", "does not restore sp"),
        ("mov lr, r0", "not its caller's"),
        ("ldr r0, [r2]; cmp r0, #7; it eq; bxeq lr", "depends on its inputs"),
        ("udiv r0, r0, r0", "no model of this instruction"),
        ("str r0, [r1]", "where r is a, "),
        ("ldr r0, [r2]; cmp r0, #7; it eq; moveq r4, #0", "does not restore r4"),
    ],
)
def test_an_instruction_that_breaks_the_contract_is_rejected(prove_edited, first, reason):
    with pytest.raises(NotProvedError, match=reason):
        prove_edited(WRAPPER, f"\t{first}\n{body(WRAPPER)}")


def test_a_routine_that_does_not_return_is_rejected(prove_edited):
    with pytest.raises(NotProvedError, match="past the end of the routine"):
        prove_edited(WRAPPER, body(WRAPPER).replace("pc}", "lr}"))
