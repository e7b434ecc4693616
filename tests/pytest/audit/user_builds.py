"""Builds firmware/main.c as a user might, without our CMake files."""

from functools import cache
from pathlib import Path

from hashigo import debian
from hashigo.cores import AUDITED_CORES
from hashigo.gen.stack.images import LIBC
from hashigo.project import LIBRARY, run

FIRMWARE = Path(__file__).with_name("firmware")
USUAL = ("P224", "ECDH", "ECDH_LADDER_WINDOW", "ECDSA")
EVERYTHING = (
    *USUAL,
    "X25519",
    "BLS12_381",
    "IBE",
    "IBE_FILE",
    "BLS",
    "HMAC",
    "HKDF",
    "DRBG",
    "KEY_FORMATS",
)


@cache
def library(features):
    options = [f"-DCONFIG_HASHIGO_{name}=ON" for name in features]
    return run(["cmake", *options, "-P", FIRMWARE / "sources.cmake"]).splitlines()[-1].split(";")


def build(image, core, compiler, flags, features=USUAL, edit=None):
    """`edit` is the name of a source file, a text in it, and what replaces that text."""
    is_arm = core != "rv32imc"
    gcc = "arm-none-eabi-gcc" if is_arm else "riscv64-unknown-elf-gcc"
    debian.require("cmake", gcc, "clang", "ld.lld")
    target = AUDITED_CORES[core].compiler_flags
    driver = [gcc, *target]
    if compiler == "clang":
        triple = "arm-none-eabi" if is_arm else "riscv32-unknown-elf"
        driver = ["clang", f"--target={triple}", *target, "-mno-relax"]
    multilib = [flag.replace("rv32imc", "rv32im") for flag in target]
    libgcc = run([gcc, *multilib, "-print-libgcc-file-name"]).strip()

    # Most assembly files are for another instruction set, and skipping them saves time.
    unused = ("armv7", "armv6") if core == "xscale" else ("armv5",) if is_arm else ("armv",)
    words = [word for word in library(features) if not Path(word).parent.name.startswith(unused)]
    if edit:
        name, old, new = edit
        index = next(i for i, word in enumerate(words) if Path(word).name == name)
        text = Path(words[index]).read_text()
        assert old in text
        words[index] = str(image.with_name(name))
        image.with_name(name).write_text(text.replace(old, new))

    common = [*driver, "-ffreestanding", f"-I{LIBC}", f"-I{LIBRARY / 'include'}", "-w"]
    objects = [image.with_name("libc.o")]
    run([*common, "-Os", "-c", LIBC / "string.c", "-o", objects[0]])
    common += [word for word in words if word.startswith("-")]
    common += ["-DEVERYTHING"] * set(features).issuperset(EVERYTHING)
    common += ["-ffunction-sections", "-fdata-sections", *flags.split()]
    for source in FIRMWARE / "main.c", *(word for word in words if not word.startswith("-")):
        objects.append(image.with_name(f"{len(objects)}.o"))
        run([*common, "-c", source, "-o", objects[-1]])
    linker = ["ld.lld", "--gc-sections"]
    if compiler == "gcc":
        linker = [*common, "-nostdlib", "-Wl,--gc-sections"]
    run([*linker, "-e", "main", *objects, libgcc, "-o", image])
    return image
