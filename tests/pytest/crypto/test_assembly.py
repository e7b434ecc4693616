# SPDX-License-Identifier: Apache-2.0
"""Each routine against its contract: as the generator's code, and as assembled instructions."""

import re
import subprocess
from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from contract_check import BrokenContractError, Executed, check, whole_library

from hashigo import build, curves
from hashigo.boards import BOARDS, MAIN_BOARDS
from hashigo.gen import fp381, fp676, x25519
from hashigo.gen.assemble import Routine
from hashigo.gen.assembly_file import FAST
from hashigo.gen.code import Carry
from hashigo.gen.constants import words_in
from hashigo.gen.contract import (
    FIELD,
    REDUCED,
    Contract,
    Input,
    Output,
    Pointer,
    Range,
    reads,
    wide_product,
    writes,
)
from hashigo.gen.outputs import assembly_files
from hashigo.gen.parameters import KSS18
from hashigo.gen.research import gf3, oef_wmmx
from hashigo.project import LIBRARY

FILES = {file.path: file for file in assembly_files()}
# The research groups' formulas are on polynomials, which are slow to evaluate.
ROUNDS, RESEARCH_ROUNDS, EXECUTED_ROUNDS = 400, 80, 4


def library(board, profile):
    build.bare_metal_images(["hashigo"], BOARDS[board], profile)
    return build.bare_metal_folder(BOARDS[board], profile) / "hashigo/libhashigo.a"


@pytest.fixture(scope="module")
def assembled(tmp_path_factory):
    """assembled(board, profile) runs any function of the library."""

    @cache
    def runner(board, profile):
        image = tmp_path_factory.mktemp("library") / "whole.elf"
        return whole_library(board, library(board, profile), image)

    return runner


@pytest.mark.parametrize("path", FILES)
def test_the_assembled_routines_meet_their_contracts(assembled, path):
    file = FILES[path]
    board = next(name for name, each in BOARDS.items() if each.modelled_core is file.core)
    profile = "fast" if file.condition == FAST else "constant-time"
    runner = assembled(board, "small" if path.endswith("_small.S") else profile)
    for routine in file.routines:
        name = re.sub(r"VAR_UNLESS_FAST\((\w+)\)", r"\1_var", routine.name)
        check(name, routine.contract, runner, RESEARCH_ROUNDS if "research" in path else ROUNDS)


@pytest.mark.parametrize(
    "path", [p for p in FILES if any(isinstance(each, Routine) for each in FILES[p].routines)]
)
def test_every_candidate_of_the_search_meets_its_contract(path):
    codes = {}
    for routine in (each for each in FILES[path].routines if isinstance(each, Routine)):
        for shape in routine.shapes:
            codes[routine.name] = routine.code(shape)
            runner = Executed(codes, routine.contract.tables)
            check(routine.name, routine.contract, runner, EXECUTED_ROUNDS)


def routine_named(name):
    """Among those that are lowered from portable operations, which Thumb-1's are not."""
    routines = (each for file in FILES.values() for each in file.routines)
    return next(each for each in routines if isinstance(each, Routine) and each.name == name)


def test_the_check_notices_any_carry_that_a_sum_drops():
    routine = routine_named("hashigo_p256_add")
    steps = routine.code(0).steps()
    takers = [i for i, step in enumerate(steps) if isinstance(step.operands[-1], Carry)]
    assert len(takers) > 20
    for i in takers:
        code = routine.code(0)
        step = code.steps()[i]
        step.operands = step.operands[:-1]
        with pytest.raises(BrokenContractError, match=r"not r = a \+ b mod p"):
            check(routine.name, routine.contract, Executed({routine.name: code}), ROUNDS)


def test_the_check_holds_a_routine_to_each_part_of_its_contract(assembled):
    name, runner = "hashigo_fp25519_mul", assembled("renode_m3", "constant-time")
    contract = routine_named(name).contract
    field, result, *operands = contract.parameters
    (output,) = result.writes
    for wrong, message in (
        (writes(replace(output, equals="a * b + 1")), "not r ="),
        (writes(replace(output, form=REDUCED)), "not r ="),
        (writes(replace(output, words=7, modulo="1")), "wrote outside"),
    ):
        with pytest.raises(BrokenContractError, match=message):
            check(name, replace(contract, parameters=[field, wrong, *operands]), runner, ROUNDS)


def reduction(p, limit):
    n = words_in(p)
    result = Output("r", n, "a", "p", REDUCED, over=f"2**{32 * n}")
    return Contract([FIELD, writes(result), reads("a", 2 * n, Range(f"-{limit}", limit))], [p])


def in_fp381(formulas, operands):
    results = [
        Output(f"r{i}", fp381.N, each, "p", REDUCED, over="2**384")
        for i, each in enumerate(formulas)
    ]
    return Contract([FIELD, Pointer("r", writes=results), *operands], fp381.P.primes)


def complex_reduction():
    wide = Range("-2 * p * 2**384", "2 * p * 2**384")
    return in_fp381("st", [Pointer("a", [Input(name, 2 * fp381.N, wide) for name in "st"])])


def complex_square_pair():
    """(s + t i)^2 + (1 + i)(u + v i)^2, and -2 times the product of the two."""
    a, b = ([Input(name, fp381.N, REDUCED) for name in names] for names in ("st", "uv"))
    squares = ["s * s - t * t + u * u - v * v - 2 * u * v", "2 * s * t + u * u - v * v + 2 * u * v"]
    product = ["-2 * (s * u - t * v)", "-2 * (s * v + t * u)"]
    return in_fp381(squares + product, [Pointer("a", a), Pointer("b", b)])


def test_what_c_puts_together_from_assembly(assembled, board, profile):
    runner = assembled(board, profile)
    fp, kss18 = map(runner.cpu.address, ("hashigo_bls12_381_fp", "hashigo_kss18_ii2_fp"))
    fp2 = runner.cpu.address("hashigo_bls12_381_fp2")
    for name, contract, descriptor in (
        ("fp381_mul_wide", wide_product(fp381.N, "ab", [FIELD]), fp),
        ("fp381_sqr_wide", wide_product(fp381.N, "a", [FIELD]), fp),
        ("fp381_divide", fp381.DIVIDE, fp),
        ("complex381_reduce", complex_reduction(), fp2),
        ("complex381_square_pair", complex_square_pair(), fp2),
        ("fp676_mul_wide", wide_product(fp676.N, "ab", [FIELD]), kss18),
        ("fp676_sqr_wide", wide_product(fp676.N, "a", [FIELD]), kss18),
        ("fp676_reduce", reduction(KSS18["ii2"].p, "2**20 * p * p"), kss18),
        ("oef14_mul_pair", oef_wmmx.pair_contract(), None),
    ):
        check(f"hashigo_{name}", contract, runner, ROUNDS // 4, descriptor)


def test_what_c_puts_together_from_the_loops_of_the_small_profile(assembled):
    runner = assembled("renode_m3", "small")
    fp, fp2 = map(runner.cpu.address, ("hashigo_bls12_381_fp", "hashigo_bls12_381_fp2"))
    contracts = {each.name: each.contract for each in fp381.additive()}
    for name in ("hashigo_fp381_wide_cross", "hashigo_fp381_wide_turn"):
        check(name, contracts[name], runner, ROUNDS // 4, fp)
    check("hashigo_fp381_sqr_wide", wide_product(fp381.N, "a", [FIELD]), runner, ROUNDS // 4, fp)
    check("hashigo_complex381_reduce", complex_reduction(), runner, ROUNDS // 4, fp2)


def inputs_of_inversion(p):
    """Formulas and their rounds: any element, and those whose bits are nearly all the same."""
    powers = (f"2**{i}" for i in range(p.bit_length() - 1))
    edges = ["0", *(a for power in powers for a in (power, f"p - {power}"))]
    return [("", ROUNDS // 2), *((a, 1) for a in edges)]


PRIME_FIELDS = {f"{name}_field": curve.p for name, curve in curves.load_all().items()}
PRIME_FIELDS |= {"bls12_381_fp": fp381.P.primes[0], "kss18_ii2_fp": KSS18["ii2"].p}


@pytest.mark.parametrize("name", PRIME_FIELDS)
def test_inversion_in_a_prime_field(assembled, board, profile, name):
    runner, p = assembled(board, profile), PRIME_FIELDS[name]
    n, descriptor = words_in(p), runner.cpu.address(f"hashigo_{name}")
    result = writes(Output("r", n, f"pow(a, -1, p) * 2**{64 * n} if a else 0", "p", REDUCED))
    for a, rounds in inputs_of_inversion(p):
        contract = Contract([FIELD, result, reads("a", n, REDUCED, equals=a)], [p])
        check("hashigo_prime_inv", contract, runner, rounds, descriptor)


@pytest.mark.parametrize(
    ("board", "name"), [*product(["renode_m3"], curves.load_all()), ("renode_m0plus", "p256")]
)
def test_inversion_of_public_values(assembled, board, name):
    """Cortex-M0+ divides in digits of half a word. Powers of two give the largest rows."""
    runner, p = assembled(board, "constant-time"), PRIME_FIELDS[f"{name}_field"]
    n, descriptor = words_in(p), runner.cpu.address(f"hashigo_{name}_field")
    result = writes(Output("r", n, f"pow(a, p - 2, p) * 2**{64 * n}", "p", REDUCED), may_be=["a"])
    for a, rounds in inputs_of_inversion(p):
        contract = Contract([FIELD, result, reads("a", n, REDUCED, equals=a)], [p])
        check("hashigo_prime_inv_var", contract, runner, min(rounds, 50), descriptor)


@pytest.mark.parametrize(
    ("board", "profile"),
    [("renode_m4", "constant-time"), *product(MAIN_BOARDS, ["constant-time", "fast"])],
)
def test_division_in_the_field_of_x25519(assembled, board, profile):
    n, of_product = x25519.N, Range(below="2**255 + 2**247")
    quotient = Output("r", n, "a * pow(z, -1, p) if z % p else 0", "p", REDUCED)
    dividend = Pointer("r", [Input("a", n, of_product)], [quotient])
    for z, rounds in [("p", 1), *inputs_of_inversion(x25519.P)]:
        destroyed = Output("anything", n, "0", modulo="1")
        divisor = Pointer("z", [Input("z", n, of_product, equals=z)], [destroyed])
        contract = Contract([dividend, divisor], [x25519.P])
        check("hashigo_fp25519_divide", contract, assembled(board, profile), rounds)


def test_c_gives_the_ternary_table_the_room_that_the_assembly_fills():
    header = (LIBRARY / "research/arch/gf3_backend.h").read_text()
    assert f"GF3_TABLE_WORDS {gf3.TABLE_WORDS} " in header


def test_only_the_fast_profile_has_long_multiplies_outside_var_functions(board, profile):
    command = ["arm-none-eabi-objdump", "-dr", library(board, profile)]
    listing = subprocess.check_output(command, text=True)
    _, *parts = re.split(r"^[0-9a-f]{8} <(\w+)\S*>:$", listing, flags=re.MULTILINE)
    found = [
        name
        for name, body in zip(parts[::2], parts[1::2], strict=True)
        if re.search(r"\t[su]m(ull|lal)\t|__aeabi_lmul", body) and not name.endswith("_var")
    ]
    assert bool(found) == (profile == "fast"), found
