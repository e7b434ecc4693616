/* SPDX-License-Identifier: Apache-2.0 */

/*
 * Chooses between assembly and portable C, one routine at a time.
 *
 * The generated routines.h defines HAS_ASM_name as 1 for each routine that the back end has. The C
 * version of a routine either has the same name and stands under #ifndef HAS_ASM_name, or has a
 * name of its own and is chosen by ASSEMBLY_OR. Both versions meet the same contract, so any
 * mixture works. Assembly includes this too.
 */

#ifndef HASHIGO_ARCH_ASSEMBLY_H_
#define HASHIGO_ARCH_ASSEMBLY_H_

#include "target.h"

/* It depends on target.h. */
#include "routines.h"

/* Expands to `yes` if the back end has the routine, and otherwise to `no`. */
#define IF_ASSEMBLY(name, yes, no) IF_NAMED(name, yes, no)

#define ASSEMBLY_OR(name, fallback) IF_ASSEMBLY(name, name, fallback)

/* Marks a static function that is needed only where some routine is missing from the back end. */
#define FALLBACK __attribute__((unused))

/* A flag of 1 expands to one more argument, which moves `yes` into the second place. */
#define IF_NAMED(name, yes, no)       IF_FLAG(HAS_ASM_##name, yes, no)
#define IF_FLAG(flag, yes, no)        IF_VALUE(flag, yes, no)
#define IF_VALUE(value, yes, no)      SECOND(EXTRA_ARGUMENT_IF_##value yes, no, unused)
#define EXTRA_ARGUMENT_IF_1           unused,
#define SECOND(...)                   SECOND_OF(__VA_ARGS__)
#define SECOND_OF(first, second, ...) second

#endif /* HASHIGO_ARCH_ASSEMBLY_H_ */
