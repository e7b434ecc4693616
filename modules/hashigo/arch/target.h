/* SPDX-License-Identifier: Apache-2.0 */

/* Chooses the back end from the compiler's target. Assembly includes this too. */

#ifndef HASHIGO_ARCH_TARGET_H_
#define HASHIGO_ARCH_TARGET_H_

/* ARMv5TE in ARM state, which has SMULxy. For XScale, Clang does not announce the DSP extension. */
#if defined(__arm__) && __ARM_ARCH == 5 && !defined(__thumb__) &&                                  \
	(defined(__ARM_FEATURE_DSP) || defined(__ARM_ARCH_xscale__))
#define TARGET_ARMV5TE 1
#endif

#if defined(__arm__) && __ARM_ARCH_PROFILE == 'M'
#define TARGET_CORTEX_M 1
#endif

/*
 * The cores whose multipliers nobody has checked in a manual. The compiler's macros reveal most
 * builds for Armv8.1-M and none for Cortex-M7, so our CMake files name them too.
 */
#if defined(HASHIGO_HAS_UNCHECKED_CORE) || defined(__ARM_ARCH_8_1M_MAIN__) ||                      \
	defined(__ARM_FEATURE_MVE) || __ARM_ARCH > 8
#define TARGET_UNCHECKED_CORE 1
#endif

/* The DSP extension brings UMAAL. docs/choosing.md says on which cores it may see secrets. */
#if defined(TARGET_CORTEX_M) && defined(__ARM_FEATURE_DSP)
#if defined(HASHIGO_PROFILE_FAST) || defined(HASHIGO_MULTIPLIER_LONG)
#define TARGET_USES_UMAAL 1
#elif !defined(TARGET_UNCHECKED_CORE) && !defined(HASHIGO_MULTIPLIER_SHORT) &&                     \
	!defined(HASHIGO_MULTIPLIER_NONE)
#define TARGET_USES_UMAAL 1
#endif
#endif

/*
 * The families on which compilers add 64-bit numbers without a branch, because they have a carry
 * flag, a comparison that sets a register, or 64-bit registers. Xtensa, for one, is not among them.
 */
#if defined(__arm__) || defined(__riscv) || defined(__i386__) || __SIZEOF_POINTER__ == 8
#define TARGET_ADDS_64_BITS 1
#endif

/* The assembly is little-endian, and written for ELF. */
#if defined(HASHIGO_PROFILE_PORTABLE) || !defined(__ARMEL__) || !defined(__ELF__)
#define BACKEND_PORTABLE 1
#elif defined(TARGET_CORTEX_M) && __ARM_ARCH_ISA_THUMB == 2
#define BACKEND_ARMV7M 1
#elif defined(TARGET_CORTEX_M) && !defined(HASHIGO_MULTIPLIER_NONE)
#define BACKEND_ARMV6M 1 /* ARMv8-M Baseline runs it too. Its products give secrets to MULS. */
#elif defined(TARGET_ARMV5TE)
#define BACKEND_ARMV5TE 1
#elif __ARM_ARCH == 5 && !defined(HASHIGO_PROFILE_FAST) && !defined(HASHIGO_MULTIPLIER_NONE) &&    \
	!defined(HASHIGO_MULTIPLIER_SHORT) && !defined(HASHIGO_MULTIPLIER_LONG)
#error "The constant-time profile needs ARMv5TE in ARM state: use -marm, or set HASHIGO_MULTIPLIER."
#else
#define BACKEND_PORTABLE 1
#endif

/* This back end has its own products and shares ARMv7-M's other routines, so both are defined. */
#if defined(BACKEND_ARMV7M) && defined(TARGET_USES_UMAAL)
#define BACKEND_ARMV7EM 1
#endif

/*
 * These back ends are so small that C takes most of a curve's flash. There it gives up about 5% of
 * its speed for a sixth of that flash: docs/curves.md lists how. The small profile does so too.
 */
#if defined(BACKEND_ARMV7EM) || defined(BACKEND_ARMV6M) || defined(HASHIGO_PROFILE_SMALL)
#define BACKEND_SAVES_FLASH 1
#endif

/* Not every XScale has Wireless MMX, and Clang cannot assemble it. */
#if defined(BACKEND_ARMV5TE) && defined(HASHIGO_HAS_IWMMXT) && !defined(__clang__)
#define BACKEND_IWMMXT 1
#endif

/* What the build's summary calls it. */
#if defined(BACKEND_ARMV7EM)
#define BACKEND_TITLE "ARMv7E-M assembly"
#elif defined(BACKEND_ARMV7M)
#define BACKEND_TITLE "ARMv7-M assembly"
#elif defined(BACKEND_ARMV6M)
#define BACKEND_TITLE "ARMv6-M assembly"
#elif defined(BACKEND_IWMMXT)
#define BACKEND_TITLE "ARMv5TE assembly and Wireless MMX"
#elif defined(BACKEND_ARMV5TE)
#define BACKEND_TITLE "ARMv5TE assembly"
#else
#define BACKEND_TITLE "portable C"
#endif

/* Whether assembly may give secrets to any multiply: the profile allows it, or none is leaky. */
#if defined(HASHIGO_PROFILE_FAST) || defined(BACKEND_ARMV7EM)
#define FAST_MULTIPLIES 1
#endif

/* Names a routine with long multiplies, which otherwise serves only public values. */
#ifdef FAST_MULTIPLIES
#define VAR_UNLESS_FAST(name) name
#else
#define VAR_UNLESS_FAST(name) name##_var
#endif

/* Whether public values have arithmetic of their own on those routines: see curve/twin.h. */
#if (defined(BACKEND_ARMV7M) || defined(BACKEND_ARMV5TE)) && !defined(FAST_MULTIPLIES) &&          \
	!defined(HASHIGO_PROFILE_SMALL)
#define BACKEND_HAS_TWINS 1
#endif

#if defined(__ASSEMBLER__) && defined(__linux__)
/* clang-format off */
	.section .note.GNU-stack, "", %progbits
/* clang-format on */
#endif

#endif /* HASHIGO_ARCH_TARGET_H_ */
