"""./hashigo audit --elf, on images that were built without our tools."""

import re
import struct
import sys
from itertools import product

import pytest
import user_builds

from hashigo import __main__ as command
from hashigo.audit.image.command import public_functions
from hashigo.cores import AUDITED_CORES
from hashigo.project import run

# Link-time optimisation of the library itself makes frames deeper than those that were measured.
LTO = "-O2 -flto -DHASHIGO_STACK_ALLOWANCE=256"
FLAGS = ("-Os", "-O0", LTO)
EVERY_TIME = {("cortex-m0plus", "clang", LTO), ("rv32imc", "gcc", "-Os")}
LOAD = "\thashigo_words_load(k, n->words, in, len);\n"


@pytest.fixture
def audit(monkeypatch, capsys):
    """Runs the command in this process, and gives its status and all that it printed."""

    def run_audit(image, core, *options):
        arguments = ["--elf", str(image), *(["--core", core] if core else []), *options]
        monkeypatch.setattr(sys, "argv", ["hashigo", "audit", *arguments])
        monkeypatch.setattr("hashigo.streams.install", lambda: None)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        return command.main(), "".join(capsys.readouterr())

    return run_audit


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    image = tmp_path_factory.mktemp("my build") / "it's mine.elf"
    return user_builds.build(image, "cortex-m3", "gcc", "-Os -flto", user_builds.EVERYTHING)


def passed(report):
    return set(re.findall(r"(?m)^(\S+) +ok +[1-9]\d+ bytes of stack$", report))


def test_every_scheme_is_found_under_link_time_optimisation(audit, whole):
    status, report = audit(whole, "cortex-m3")
    assert status == 0, report
    assert passed(report) >= {
        *("p224.ecdh", "p224.ecdh_hardened", "p224.ecdh_keygen", "p224.ecdh_keygen/compressed"),
        *("p224.ecdh_check", "p224.ecdsa_check"),
        *("p224.sign", "p224.sign/sha512", "p224.mul/coz", "p224.add", "p224_field.mul"),
        *("x25519.keygen", "x25519.ecdh", "bls12_381.bls_sign", "bls12_381.ibe_decrypt"),
        *("chacha20_poly1305.open", "bls12_381.ibe_seal", "bls12_381.ibe_stream_add/open"),
        *("bls12_381.ibe_stream_finish/seal", "bls12_381.ibe_encrypt/prepared"),
        *("sha256.hkdf", "sha256.drbg_start", "sha256.drbg_generate", "sha512.hash_finish"),
        *("sha512.hmac", "sha256.hmac_check", "p224.private_key_from_pkcs8"),
    }
    assert "NOT AUDITED" not in report


@pytest.mark.parametrize(
    ("core", "compiler", "flags"),
    [
        each if each in EVERY_TIME else pytest.param(*each, marks=pytest.mark.full)
        for each in product(AUDITED_CORES, ("gcc", "clang"), FLAGS)
    ],
)
def test_a_build_is_clean(audit, tmp_path, core, compiler, flags):
    image = user_builds.build(tmp_path / "image.elf", core, compiler, flags)
    status, report = audit(image, core)
    assert (status, passed(report)) == (0, {"p224.ecdh", "p224.sign"}), report
    assert ("This assumes" in report) == bool(AUDITED_CORES[core].assumption)
    if core == "rv32imc":
        status, report = audit(image, core, "--multiplier", "short", "--only", "*.sign")
        assert status == 1
        assert "mulh" in report
        assert "HASHIGO_MULTIPLIER" in report


def test_the_narrow_window_takes_less_stack_and_still_wipes_it_all(audit, whole, tmp_path):
    def stack_of_ecdh(image):
        status, report = audit(image, "cortex-m3", "--only", "p224.ecdh_hardened")
        assert status == 0, report
        return int(re.search(r"p224.ecdh_hardened +ok +(\d+)", report)[1])

    features = (*user_builds.EVERYTHING, "NARROW_WINDOW")
    narrow = user_builds.build(tmp_path / "image.elf", "cortex-m3", "gcc", "-Os", features)
    assert stack_of_ecdh(narrow) < stack_of_ecdh(whole) - 128


def test_a_planted_branch_a_short_wipe_and_the_fast_profile_are_reported(audit, tmp_path):
    leak = "keys.c", LOAD, LOAD + '\tif (k[0] == 0) {\n\t\t__asm__ volatile("nop");\n\t}\n'
    flags = "-Os -g -DHASHIGO_PROFILE_FAST -DHASHIGO_STACK_ALLOWANCE=-300"
    image = user_builds.build(tmp_path / "image.elf", "cortex-m3", "gcc", flags, edit=leak)
    status, report = audit(image, "cortex-m3", "--only", "*.sign")
    assert status == 1
    assert re.search(r"branch: .* in hashigo_key_load_scalar", report)
    assert re.search(r"keys\.c:\d+", report)
    assert re.search(r"variable latency: .* in hashigo_p224_mul", report)
    assert "constant-time profile" in report
    assert "left on the stack: p224.sign" in report

    # Cortex-M4's multiplier takes a fixed time, so that finding goes.
    status, report = audit(image, "cortex-m4", "--only", "*.sign")
    assert status == 1
    assert "variable latency" not in report


@pytest.mark.parametrize(
    ("renames", "message"),
    [
        (["hashigo_hkdf=hashigo_hkdf.constprop.0"], "hashigo_hkdf: only a specialised copy"),
        (["hashigo_hkdf=gone", "hashigo_x25519=hashigo_hkdf"], "sha256.hkdf  NOT AUDITED"),
    ],
)
def test_a_call_with_other_arguments_does_not_pass(audit, whole, tmp_path, renames, message):
    image = tmp_path / "image.elf"
    image.write_bytes(whole.read_bytes())
    for rename in renames:
        run(["arm-none-eabi-objcopy", f"--redefine-sym={rename}", image])
    status, report = audit(image, "cortex-m3", "--only", "sha256.[dh][rk]??*")
    assert status == 2
    assert message in re.sub(" +NOT", "  NOT", report)
    assert "incomplete" in report


def test_a_curve_needs_no_file_in_this_checkout(audit, whole, tmp_path):
    renames = [f"--redefine-sym=hashigo_p224{part}=hashigo_mine{part}" for part in ("", "_signer")]
    run(["arm-none-eabi-objcopy", *renames, whole, tmp_path / "image.elf"])
    status, report = audit(tmp_path / "image.elf", "cortex-m3", "--only", "mine.????")
    assert (status, passed(report)) == (0, {"mine.ecdh", "mine.sign"}), report


def test_a_bad_file_or_option_gets_a_message(audit, whole, tmp_path):
    def saved(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    def changed(name, *options):
        run(["arm-none-eabi-objcopy", *options, whole, tmp_path / name])
        return tmp_path / name

    data = whole.read_bytes()
    for image, core, message in [
        (tmp_path / "absent", "cortex-m3", "No such file"),
        (tmp_path, "cortex-m3", "is not a file"),
        (saved("empty", b""), "cortex-m3", "not an ELF file"),
        (saved("header", data[:30]), "cortex-m3", "truncated"),
        (saved("half", data[: len(data) // 2]), "cortex-m3", "truncated"),
        (saved("object", data[:16] + struct.pack("<H", 1) + data[18:]), "cortex-m3", "object file"),
        (changed("stripped", "--strip-all"), "cortex-m3", "is stripped"),
        (changed("other", "--prefix-symbols=x"), "cortex-m3", "nothing was audited"),
        (whole, "rv32imc", "is for 32-bit ARM, not for rv32imc"),
        (whole, "cortex-m0plus", "built for ARMv7, whose instructions cortex-m0plus lacks"),
        (whole, "xscale", "try --core cortex-m3"),
        (whole, None, "--elf needs --core"),
    ]:
        status, report = audit(image, core)
        assert status == 2, report
        assert message in report
    assert "--profile is for our test firmware" in audit(whole, "cortex-m3", "--profile=fast")[1]
    assert "no call matches" in audit(whole, "cortex-m3", "--only=p999.*")[1]
    with pytest.raises(SystemExit, match="2"):
        audit(whole, "z80")


def test_the_headers_name_the_calls_that_take_secrets():
    assert {"ecdh", "ibe_decrypt", "field_select"} <= public_functions()
    assert not {"ecdsa_verify", "ecdh_check_public_key", "ladder_mul_var"} & public_functions()
