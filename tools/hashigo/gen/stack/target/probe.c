/* SPDX-License-Identifier: Apache-2.0 */

/* Linked into each measured image, so that machine.py need not know how descriptors are laid out.
 */

#include "curve/twin.h"
#include "scheme/ecdsa.h"

struct operation {
	const struct hashigo_field *f;
	const void *pointer; /* where the descriptor has its function */
	size_t words;
};

const uint32_t probe_ladder_room[32] __asm__("probe_ladder") = {1};

/* What the stack protector expects of a C library. */
const uintptr_t __stack_chk_guard = 1; /* NOLINT(bugprone-reserved-identifier) */

void __stack_chk_fail(void) /* NOLINT(bugprone-reserved-identifier) */
{
	__builtin_trap();
}

static struct operation *list_field(struct operation *next, const struct hashigo_field *f)
{
	if (f == NULL) {
		return next;
	}
	next = list_field(list_field(next, f->base), f->wide);

	const void *pointers[] = {&f->add, &f->sub,      &f->mul,      &f->sqr,
				  &f->inv, &f->mul_wide, &f->sqr_wide, &f->reduce};

	for (size_t i = 0; i < sizeof(pointers) / sizeof(pointers[0]); i++) {
		*next++ = (struct operation){f, pointers[i], f->words};
	}
	if (f->square_pair != NULL) {
		*next++ = (struct operation){f, &f->square_pair, 2 * (size_t)f->words};
	}
	return next;
}

/* Lists the arithmetic under a group and its twin, from the bottom up, and returns the count. */
size_t probe_list_operations(struct operation *list, const struct hashigo_group *g)
{
	struct hashigo_group room;
	const struct hashigo_group *twin = hashigo_group_twin_var(&room, g);

	return (size_t)(list_field(list_field(list, g->field), twin != g ? twin->field : NULL) -
			list);
}

#ifdef HASHIGO_PROFILE_SMALL

/*
 * These stubs write no result, so the machine's temporaries stay zero and every point passes its
 * check. Any path runs its programs from the same frames, and so is as deep.
 */
static struct operation *list_compact(struct operation *next, const struct compact_curve *curve)
{
	for (size_t i = 0; i < OPERATIONS; i++) {
		*next++ = (struct operation){curve->field, &curve->operation[i], 0};
	}
	return next;
}

#endif

/* The same for the arithmetic that only a curve's schemes use. */
size_t probe_list_scheme_operations(struct operation *list, const struct hashigo_group *g,
				    const struct hashigo_ecdsa_verifier *verifier,
				    const struct hashigo_ecdsa_signer *signer)
{
#ifdef HASHIGO_PROFILE_SMALL
	struct operation *next = list_compact(list, compact_curve_of(g));

	return (size_t)(list_compact(list_compact(next, &verifier->curve), &signer->curve) - list);
#else
	(void)g, (void)signer;
	return probe_list_operations(list, verifier->g);
#endif
}

int probe_random(void *context, uint8_t *out, size_t len)
{
	(void)context;
	while (len-- > 0) {
		out[len] = (uint8_t)(1 + 37 * len);
	}
	return 0;
}

int probe_output(void *context, const uint8_t *piece, size_t len)
{
	(void)context;
	(void)piece;
	(void)len;
	return 0;
}

void probe_generator(const struct hashigo_group *g, uint32_t *r)
{
	group_generator(g, r);
}
