/* SPDX-License-Identifier: Apache-2.0 */

#include <string.h>

#include "msm_ops.h"

struct joined {
	const uint8_t *next;
	size_t left;
};

/* A last piece that is too short goes to the library as it is, to be refused there. */
static const uint8_t *take(struct joined *from, size_t *len)
{
	const uint8_t *piece = from->next;

	*len = *len < from->left ? *len : from->left;
	from->next += *len;
	from->left -= *len;
	return piece;
}

static size_t next_length(const struct ops_msm *how, const struct joined *scalars,
			  const struct joined *elements)
{
	const size_t full = hashigo_group_bytes(how->g);
	const size_t terms = scalars->left / hashigo_group_scalar_bytes(how->g);

	/* If every encoding has the full length, no secret byte has to be looked at. */
	if (how->framing == OPS_FIXED || elements->left == 0 || elements->left == terms * full) {
		return full;
	}
	if (how->framing == OPS_BY_WEIGHT) {
		return 1 + elements->next[0] * (full / 3);
	}
	if (elements->next[0] == 0) {
		return 1;
	}
	return elements->next[0] == 4 ? full : 1 + full / 2;
}

/* Takes the next OPS_MSM_TERMS terms at most. On failure r is what the library has left. */
static int sum_some(const struct ops_msm *how, uint32_t *r, struct joined *scalars,
		    struct joined *elements)
{
	const size_t words = hashigo_group_words(how->g), held = (OPS_MSM_TERMS + 1) * words;
	struct hashigo_msm_term terms[OPS_MSM_TERMS];
	size_t count = 0;

	for (; count < OPS_MSM_TERMS && (scalars->left > 0 || elements->left > 0); count++) {
		uint32_t *a = how->room + (count + 1) * words;
		size_t len = next_length(how, scalars, elements);
		const uint8_t *encoded = take(elements, &len);
		const int status = hashigo_group_decode(how->g, a, encoded, len);

		if (status != 0) {
			memcpy(r, a, words * sizeof(*r));
			return status;
		}
		terms[count].a = a;
		terms[count].k_len = hashigo_group_scalar_bytes(how->g);
		terms[count].k = take(scalars, &terms[count].k_len);
	}
	return how->sum(how->g, r, terms, count, how->room + held,
			how->room_bytes / sizeof(*r) - held);
}

int ops_msm(const struct ops_msm *how, uint32_t *r, const uint8_t *scalars, size_t scalars_len,
	    const uint8_t *elements, size_t elements_len)
{
	struct joined k = {scalars, scalars_len}, p = {elements, elements_len};
	int status = sum_some(how, r, &k, &p);

	while (status == 0 && (k.left > 0 || p.left > 0)) {
		memcpy(how->room, r, hashigo_group_words(how->g) * sizeof(*r));
		status = sum_some(how, r, &k, &p);
		if (status == 0) {
			hashigo_group_add(how->g, r, r, how->room);
		}
	}
	return status;
}
