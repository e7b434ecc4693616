# SPDX-License-Identifier: Apache-2.0
"""The check that Zephyr's build makes of the caller's stack, run without Zephyr."""

import pytest

from hashigo.gen.stack.kinds import KINDS
from hashigo.gen.stack.measure import recorded
from hashigo.gen.stack.render import THREAD_BYTES
from hashigo.project import LIBRARY, HashigoError, run

DEFAULTS = {
    **dict.fromkeys(("CONFIG_ARM", "CONFIG_CPU_CORTEX_M", "CONFIG_CPU_CORTEX_M3"), "y"),
    "CONFIG_ARMV7_M_ARMV8_M_MAINLINE": "y",
    "CONFIG_SRAM_SIZE": 64,
    "CONFIG_HASHIGO_ECDH_LADDER_WINDOW": "y",
    "CONFIG_HASHIGO_INTERRUPT_STACK": 36,
    "CONFIG_HASHIGO_STACK_ALLOWANCE": 16,
    "CMAKE_C_COMPILER_ID": "GNU",
    "CMAKE_C_COMPILER_VERSION": "12.2.1",
}
USUAL = "armv7m_constant_time_gcc_size"
SPEED, M33 = {"CONFIG_SPEED_OPTIMIZATIONS": "y"}, {"CONFIG_CPU_CORTEX_M3": ""}
M4, M33_DSP = M33 | {"CONFIG_CPU_CORTEX_M4": "y"}, M33 | {"CONFIG_ARMV8_M_DSP": "y"}
M55 = M33_DSP | {"CONFIG_ARMV8_1_M_MAINLINE": "y"}
M0PLUS = M33 | {"CONFIG_ARMV7_M_ARMV8_M_MAINLINE": "", "CONFIG_ARMV6_M_ARMV8_M_BASELINE": "y"}
M23 = M0PLUS | {"CONFIG_ARMV8_M_BASELINE": "y"}
RISCV = {name: "" for name in DEFAULTS if "ARM" in name or "CORTEX" in name} | {"CONFIG_RISCV": "y"}
LARGE_FRAMES, UNOPTIMISED = {"hashigo_large_frames": "ON"}, {"CONFIG_NO_OPTIMIZATIONS": "y"}
XSCALE = {"CONFIG_CPU_XSCALE": "y", "CONFIG_HASHIGO_INTERRUPT_STACK": 0}
CLANG = {"CMAKE_C_COMPILER_ID": "Clang", "CMAKE_C_COMPILER_VERSION": "14.0.6"}
GCC_14 = {"CMAKE_C_COMPILER_VERSION": "14.3.0"}
COZ = {"CONFIG_HASHIGO_ECDH_LADDER_WINDOW": "", "CONFIG_HASHIGO_ECDH_LADDER_COZ": "y"}


def check(stack, features, settings):
    settings = DEFAULTS | settings | {"CONFIG_HASHIGO_CALLER_STACK_SIZE": stack}
    settings |= {f"CONFIG_HASHIGO_{feature}": "y" for feature in features.split()}
    options = (f"-D{name}={value}" for name, value in settings.items())
    return run(["cmake", *options, "-P", LIBRARY / "zephyr/check_stack.cmake"])


@pytest.mark.parametrize(
    ("features", "settings", "figure", "kind"),
    [
        ("X25519", {}, "x25519 X25519", USUAL),
        ("X25519 HKDF", {}, "hashes HKDF", USUAL),
        ("P224 P384 ECDSA_VERIFY", {}, "p384 ECDSA_VERIFY", USUAL),
        ("BLS12_381 IBE", {}, "bls12_381 IBE", USUAL),
        ("P256 ECDH", COZ, "p256 ECDH/coz", USUAL),
        ("P256 ECDH", SPEED | CLANG, "p256 ECDH/window", "armv7m_constant_time_clang_speed"),
        ("P256 ECDH PROFILE_FAST", XSCALE, "p256 ECDH/window", "armv5te_fast_gcc_size"),
        ("P256 ECDH", M33, "p256 ECDH/window", "later_cortex_m_gcc"),
        ("P256 ECDH PROFILE_FAST", M4, "p256 ECDH/window", "armv7em_constant_time_gcc_size"),
        ("P256 ECDH", M4 | {"CONFIG_FPU": "y"}, "p256 ECDH/window", "later_dsp_gcc"),
        ("P256 ECDH", M33_DSP, "p256 ECDH/window", "later_dsp_gcc"),
        ("P256 ECDH MULTIPLIER_SHORT", M33_DSP, "p256 ECDH/window", "later_cortex_m_gcc"),
        ("P256 ECDH", M55, "p256 ECDH/window", "later_cortex_m_gcc"),
        ("P256 ECDH MULTIPLIER_LONG", M55, "p256 ECDH/window", "later_dsp_gcc"),
        ("P256 ECDH", GCC_14, "p256 ECDH/window", "armv7m_other_compiler"),
        ("P256 ECDH PROFILE_FAST", M0PLUS, "p256 ECDH/window", "armv6m_constant_time_gcc_size"),
        ("P256 ECDH", M0PLUS | GCC_14, "p256 ECDH/window", "armv6m_other_compiler"),
        ("P256 ECDH", M23 | CLANG, "p256 ECDH/window", "later_baseline_clang"),
        ("P256 ECDH MULTIPLIER_NONE", M23, "p256 ECDH/window", "thumb_1_portable"),
        ("P256 ECDH", M0PLUS | LARGE_FRAMES, "p256 ECDH/window", "thumb_1_large_frames"),
        ("P256 ECDH", RISCV, "p256 ECDH/window", "riscv_portable"),
        ("P256 ECDH", RISCV | UNOPTIMISED, "p256 ECDH/window", "riscv_unoptimised"),
        ("P256 ECDH PROFILE_PORTABLE", {}, "p256 ECDH/window", "portable"),
        ("P256 ECDH", LARGE_FRAMES, "p256 ECDH/window", "large_frames"),
        ("P256 ECDH", UNOPTIMISED, "p256 ECDH/window", "unoptimised"),
    ],
)
def test_the_deepest_feature_decides_in_the_kind_of_build(features, settings, figure, kind):
    subject, call = figure.split()
    depth = recorded()[subject]["needs"][call][[each.name for each in KINDS].index(kind)]
    need = depth + 16 + 2 * (DEFAULTS | settings)["CONFIG_HASHIGO_INTERRUPT_STACK"] + THREAD_BYTES
    check(need, features, settings)
    with pytest.raises(HashigoError, match=rf"needs\s+{need}\s+bytes"):
        check(need - 1, features, settings)


def test_under_psa_it_only_warns_and_bluetooths_queue_is_enough():
    bluetooth = {"CONFIG_BT_ECC": "y"}
    assert "Through PSA Crypto" in check(1024, "P256 ECDH PSA", bluetooth)
    for core in ({}, M4):
        assert check(1400, "P256 ECDH PSA", bluetooth | core) == ""


@pytest.mark.parametrize(
    "settings",
    [{}, SPEED, M4, M33, M33_DSP, XSCALE],
    ids=["size", "speed", "m4", "m33", "m33_dsp", "xscale"],
)
@pytest.mark.parametrize(
    ("features", "stack"),
    [
        ("X25519", 768),
        ("HKDF DRBG", 1024),
        ("P224 P256 ECDH", 1400),
        ("P224 P256 ECDSA ECDSA_VERIFY", 1536),
        ("OEF14 OEF29 OEF61 ECDH", 2048),
        ("HEC3 ECDH", 3072),
        ("ETAT97 IBE BLS", 3584),
        ("BLS12_381 IBE BLS", 7168),
        ("KSS18_I1 KSS18_I2 KSS18_II1 KSS18_II2", 16384),
        ("KSS18_I1 KSS18_I2 KSS18_II1 KSS18_II2 IBE BLS", 20480),
    ],
)
def test_the_released_sizes_still_pass(features, stack, settings):
    check(stack, features, settings)


def test_a_seed_without_its_thread_needs_the_callers_stack():
    seed = {"CONFIG_ENTROPY_HASHIGO_SEED": "y"}
    check(1400, "X25519", seed)
    check(768, "X25519", seed | {"CONFIG_ENTROPY_HASHIGO_SEED_THREAD": "y"})
    with pytest.raises(HashigoError, match=r"CONFIG_HASHIGO_X25519\s+does\s+not\s+fit"):
        check(1280, "X25519", seed)


def test_too_little_room_for_the_fpus_frame_is_a_warning():
    fpu = {"CONFIG_FPU_SHARING": "y"}
    assert "FPU" in check(1200, "P256 ECDH", fpu)
    assert "FPU" not in check(2048, "P256 ECDH", fpu)


def test_a_board_with_too_little_ram_is_refused():
    with pytest.raises(HashigoError, match=r"16384\s+bytes\s+of\s+RAM"):
        check(32768, "KSS18_II2 BLS", {"CONFIG_SRAM_SIZE": 16})
