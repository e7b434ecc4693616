# SPDX-License-Identifier: Apache-2.0
"""./hashigo ibe: its files, their formats, and what it refuses."""

import errno
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from steps import STORED, STORED_MESSAGE, convert, folder, ibe, refused, value

from hashigo import demo, private_file
from hashigo.boards import BOARDS
from hashigo.ibe.suites import DEFAULT_SUITE, LIBRARY_FOLDER, SUITES
from hashigo.project import ROOT, HashigoError, run

CHUNK = 65536
DECRYPT = "decrypt --key sensor-17.key"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def keys():
    shutil.copytree(STORED / DEFAULT_SUITE, ".", dirs_exist_ok=True)


ROUTINE = (
    "bls12-381",
    "kss18-i1",
    "kss18-ii2",
    "kss18-ii2-compressed",
    "etat97",
    "etat97-compressed",
)


@pytest.mark.parametrize(
    "pairing",
    [pytest.param(name, marks=() if name in ROUTINE else pytest.mark.full) for name in SUITES],
)
def test_a_message_reaches_its_identity_on_every_pairing(pairing, capsys):
    ibe(f"setup --pairing {pairing}")
    ibe("extract sensor-17")
    assert convert(DECRYPT, convert("encrypt sensor-17", b"hello")) == b"hello"
    assert capsys.readouterr().err.count("warning") == (4 if pairing.startswith("etat97") else 0)
    assert {Path(name).stat().st_mode & 0o777 for name in folder() if name != "in"} == {0o600}


@pytest.mark.parametrize("pairing", ["bls12-381", "kss18-ii2", "etat97"])
def test_version_1_files_still_open(pairing):
    shutil.copytree(STORED / pairing, ".", dirs_exist_ok=True)
    ibe("extract sensor-17 --out again.key")
    assert Path("again.key").read_bytes() == Path("sensor-17.key").read_bytes()
    assert convert(DECRYPT, Path("message.enc").read_bytes()) == STORED_MESSAGE
    assert convert(f"{DECRYPT} --raw", Path("message.raw").read_bytes()) == STORED_MESSAGE


@pytest.mark.parametrize(
    ("length", "chunk"),
    [(0, CHUNK), (CHUNK - 1, CHUNK), (CHUNK, CHUNK), (2 * CHUNK + 1, CHUNK), (2048, 1024)],
)
def test_a_file_of_any_length_is_laid_out_as_documented(keys, firmware, length, chunk):
    data = random.Random(length).randbytes(length)
    sealed = convert("encrypt sensor-17" + f" --chunk {chunk}" * (chunk != CHUNK), data)
    assert convert(DECRYPT, sealed) == data

    line = b"hashigo-ibe 1 bls12-381\n" if chunk == CHUNK else b"hashigo-ibe 2 bls12-381 1024\n"
    header, body = sealed[: len(line) + 160], sealed[len(line) + 160 :]
    key, wrapped = value("sensor-17.key", "key"), header.removeprefix(line)
    cipher = ChaCha20Poly1305(firmware("host").call("bls12-381.ibe_decrypt", key, wrapped).output)
    last = length // chunk
    assert body == b"".join(
        cipher.encrypt(i.to_bytes(11) + bytes([i == last]), data[i * chunk :][:chunk], header)
        for i in range(last + 1)
    )


def test_a_changed_file_gives_nothing(keys):
    sealed = convert("encrypt sensor-17", bytes(2 * CHUNK))
    start, size = 24 + 160, CHUNK + 16
    header, first, second = sealed[:start], sealed[start:][:size], sealed[start + size :][:size]
    for message, data in [
        ("in chunk 2", sealed[:-16]),
        ("in chunk 2", sealed + b"\n"),
        ("in chunk 1", header + first + sealed[-16:]),
        ("in chunk 0", header + second + first + sealed[-16:]),
        ("in chunk 0", header),
        ("within its header", header[:-1]),
        ("changed or meant for another key", header[:-1] + bytes([header[-1] ^ 1]) + first),
        ("changed or meant for another key", convert("encrypt sensor-18", b"")),
        ("version 3", sealed.replace(b" 1 ", b" 3 ", 1)),
        ("first line is damaged", sealed.replace(b" 1 ", b" 2 ", 1)),
        ("line ends were converted", sealed.replace(b"\n", b"\r\n")),
        ("encrypted on etat97", (STORED / "etat97/message.enc").read_bytes()),
        ("needs --raw", Path("message.raw").read_bytes()),
        ("not a file from", b"\n"),
        ("the file is empty", b""),
    ]:
        Path("in").write_bytes(data)
        refused(f"^in: .*{message}", f"{DECRYPT} --in in --out out --force")


def test_a_stored_version_2_file_still_opens(keys):
    file = (STORED.with_name("ibe-v2") / "message.enc").read_bytes()
    assert file.startswith(b"hashigo-ibe 2 bls12-381 10\n")
    assert convert(DECRYPT, file) == STORED_MESSAGE


@pytest.mark.parametrize("message", [bytes(16), b"ends in zeros".ljust(32, b"\0")])
def test_raw_is_the_ciphertext_of_the_library(keys, firmware, message):
    first, second = (convert("encrypt sensor-17 --raw", message) for _ in range(2))
    assert first != second
    key = value("sensor-17.key", "key")
    assert firmware("host").call("bls12-381.ibe_decrypt", key, first).output == message


def test_a_round_of_drand_opens_with_a_key_file_written_by_hand(shared):
    vector = json.loads(shared("vectors/tlock/quicknet_ibe.json").read_text())
    given, derived = vector["published"], vector["derived"]
    key = {"format": "hashigo-ibe-key", "version": 1, "kind": "identity", "pairing": "bls12-381"}
    key |= {"public": given["master_public_key_g2"], "key": given["identity_key_g1"]}
    Path("round.key").write_text(json.dumps(key | {"identity": derived["identity"]}))
    ciphertext = bytes.fromhex(given["u_g2"] + given["v"] + given["w"])
    assert convert("decrypt --key round.key --raw", ciphertext).hex() == derived["message"]


@pytest.mark.parametrize("identity", ["", "*/ #error", "センサー"])
def test_a_device_decrypts_with_the_header(keys, identity):
    ibe("extract --header key.h", identity)
    Path("in").write_bytes(STORED_MESSAGE)
    ibe("encrypt --in in --out out --hex", identity.encode().hex())
    include, library = ROOT / "modules/hashigo/include", LIBRARY_FOLDER / "libhashigo.a"
    source = Path(__file__).with_name("device.c")
    run(["cc", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I.", f"-I{include}", source, library])
    printed = subprocess.check_output(["./a.out"], input=Path("out").read_bytes())
    assert printed == identity.encode() + b": " + STORED_MESSAGE
    assert Path("key.h").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("setup", "^master.key exists and holds a master key. --force would destroy it"),
        ("setup --master new.key", "public.key exists"),
        ("setup --public new.key", "master.key exists"),
        ("setup --force --public absent/new.key", "cannot write absent/new.key"),
        ("setup --force --master absent/new.key", "cannot write absent/new.key"),
        (
            "setup --force --master new.key --public ./new.key",
            "--master and --public name the same",
        ),
        ("setup --force --master new.key --public master.key", "master.key holds a master key"),
        ("setup --force --master public.key --public new.key", "public.key holds a public key"),
        ("setup --force --public .", "not a regular file"),
        ("extract sensor-17", "sensor-17.key exists"),
        ("extract a --force --out master.key", "--master and --out name the same file"),
        ("extract a --force --out public.key", "holds a public key, which only `setup"),
        ("encrypt a --in message.enc --out master.key --force", "holds a master key"),
        ("extract a --out -", "not to standard output"),
        ("setup --master - --public new.key", "not to standard output"),
        ("extract public --force", "give one with --out"),
        ("extract ../a", "give one with --out"),
        ("extract abc --hex", "IDENTITY: it is not whole bytes in hex"),
        ("extract a --master public.key", 'is "public", and the master key is needed'),
        ("extract a --master absent", "absent: No such file"),
        ("extract a --master message.enc", "message.enc: not text"),
        ("encrypt a --in absent --out new", "absent: No such file"),
        ("encrypt a --in public.key --out message.enc", "message.enc exists"),
        ("encrypt a --in public.key --out new --raw", "16 to 32 bytes"),
        ("encrypt a --in public.key --out new --chunk 0", "--chunk takes 1 to 65536"),
        ("encrypt a --in public.key --out new --chunk 65537", "--chunk takes 1 to 65536"),
        ("encrypt a --in public.key --out new --chunk 64 --raw", "--raw has no chunks"),
        (f"{DECRYPT} --in message.enc --out new --raw", "leave out --raw"),
        (f"{DECRYPT} --in public.key --out new --raw", "no bare ciphertext on bls12-381"),
        (
            f"{DECRYPT} --in message.enc --out sensor-17.key --force",
            "--key and --out name the same",
        ),
    ],
)
def test_a_mistake_costs_nothing(keys, line, message):
    refused(message, line)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "other"}, "not a key file"),
        ({"version": 3}, "version 3, and this Hashigo reads 1 and 2"),
        ({"pairing": "bn254"}, "not one of bls12-381"),
        ({"pairing": "etat97"}, '"public" has 96 bytes, and etat97 needs 41'),
        ({"master": "01" * 32}, "master key is damaged"),
        ({"master": "ff" * 32}, "master key is damaged"),
        ({"master": "secret"}, '"master" is not whole bytes in hex$'),
        ({"public": "c0" + "00" * 95}, "public key is damaged: key is the point at infinity"),
        ({"padding": " " * 2**20}, "larger than the limit of 1 MiB"),
    ],
)
def test_a_bad_key_file_is_explained(keys, changes, message):
    path = Path("master.key")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    refused(f"^master.key: .*{message}", "extract a")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_file_reads_the_same_however_it_was_saved(keys, encoding):
    path = Path("master.key")
    text = re.sub("[0-9a-f]{32}", lambda digits: f" {digits[0].upper()} ", path.read_text())
    path.write_text(f"\n {text} \n", encoding=encoding, newline="\r\n")
    ibe("extract sensor-17 --out again.key")
    assert Path("again.key").read_bytes() == Path("sensor-17.key").read_bytes()


def test_a_master_key_stands_in_for_a_lost_public_key(keys):
    assert convert(DECRYPT, convert("encrypt sensor-17 --public master.key", b"hello")) == b"hello"


def test_force_replaces_a_file_and_its_mode(keys, capsys):
    old = value("master.key", "master")
    Path("master.key").chmod(0o644)
    ibe("setup --force")
    assert value("master.key", "master") != old
    assert "destroying the old master key in master.key" in capsys.readouterr().err
    assert Path("master.key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_master_key_is_safe_under_another_name(keys, link):
    link("master.key", "other")
    refused("other holds a master key", "setup --force --master new.key --public other")


def test_a_master_key_that_needs_mending_is_safe(keys):
    Path("old.key").write_text("// ours\n" + Path("master.key").read_text(), encoding="utf-16")
    refused("old.key holds a master key", "extract a --force --out old.key")


def test_a_master_key_that_appears_during_a_step_is_safe(keys, monkeypatch):
    def unseal(*_):
        shutil.copy("master.key", "out")
        yield b"plaintext"

    monkeypatch.setattr("hashigo.ibe.envelope.unseal", unseal)
    with pytest.raises(HashigoError, match="out holds a master key"):
        ibe(f"{DECRYPT} --in message.enc --out out --force")
    assert Path("out").read_bytes() == Path("master.key").read_bytes()


def test_setup_holds_the_lock_and_never_shows_a_pair_that_differs(keys, monkeypatch):
    """Looks at the folder after each file appears, as a killed run would leave it."""
    locked = []

    def sync(descriptor):
        if Path("public.key").exists():
            assert value("public.key", "public") == value("master.key", "public")
        if value("master.key", "master") != old:
            locked.append(subprocess.call(["flock", "--nonblock", ".", "true"]) == 1)

    old = value("master.key", "master")
    monkeypatch.setattr(os, "fsync", sync)
    ibe("setup --force")
    assert locked and all(locked)


def test_a_killed_decrypt_leaves_nothing(keys):
    sealed = convert("encrypt sensor-17", bytes(8 * CHUNK))
    before = folder()
    command = [ROOT / "hashigo", "ibe", *DECRYPT.split(), "--out", "plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(sealed[:-1])  # returns once all but a pipe's worth has been read
        process.kill()
    assert folder() == before


def test_a_full_disk_names_the_file(keys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    refused("cannot write master.key: No space left", "setup --force")
    refused("cannot write out: No space left", f"{DECRYPT} --in message.enc --out out")


def test_a_file_may_be_named_like_the_standard_stream(keys):
    ibe(f"{DECRYPT} --in message.enc --out ./-")
    assert Path("-").read_bytes() == STORED_MESSAGE


def test_an_interrupted_write_leaves_the_old_file():
    Path("key").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), private_file.create(Path("key"), replace=True) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert folder() == {"key": b"old"}


@pytest.mark.parametrize("hard_links", [True, False])
def test_of_two_writers_the_first_to_finish_keeps_the_name(monkeypatch, hard_links):
    def link(*_, **__):
        raise OSError(errno.EPERM, "no links here")

    if not hard_links:
        monkeypatch.setattr(os, "link", link)
    with (
        pytest.raises(HashigoError, match="key exists"),
        private_file.create(Path("key"), replace=False) as slow,
        private_file.create(Path("key"), replace=False) as quick,
    ):
        slow.write(b"slow")
        quick.write(b"quick")
    assert folder() == {"key": b"quick"}


def test_the_tutorial_prints_what_it_says():
    """Each line after `$` is run, and the lines up to the next are its output, as far as `...`."""
    page = (ROOT / "docs/tutorial.md").read_text()
    sessions = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", sessions, re.MULTILINE)
    assert len(steps) > 5
    env = os.environ | {"PATH": f"{ROOT}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in steps:
        done = subprocess.run(command, shell=True, env=env, capture_output=True, text=True)
        errors = re.findall(r"^hashigo: .*\n", done.stderr, re.MULTILINE)
        printed, shown = done.stdout + "".join(errors), expected.removesuffix("...\n")
        assert (printed if shown == expected else printed[: len(shown)]) == shown
        assert done.returncode == (2 if errors else 0)

    (snippet,) = re.findall(r"```c\n(.*?)```", page, re.DOTALL)
    assert snippet in Path(__file__).with_name("device.c").read_text()


@pytest.mark.parametrize(
    ("sensor", "message"),
    [
        ("sensor-17", "sensor.key: the sample needs a name such as"),
        ("a\nwake@2027-03", r'and this is "a\\nwake@2027-03"'),
        ("sensor-17@2027-02", "the sensor says: idle: the key has expired"),
    ],
)
def test_the_demo_says_why_a_key_does_not_serve(keys, sensor, message):
    ibe("extract --out sensor.key", sensor)
    ibe("extract gateway@2027-03 --out gateway.key")
    with pytest.raises(HashigoError, match=message):
        demo.main(BOARDS["host"], [Path("sensor.key"), Path("gateway.key")])
