/* SPDX-License-Identifier: Apache-2.0 */

/* The map phi(x, y) = (x^p, y^p), and the subgroup test that it gives. */

#include <hashigo/oef.h>

#include "curve/subfield.h"

static void map(const struct hashigo_field *f, uint32_t *r, const uint32_t *a, size_t words,
		unsigned int power)
{
	for (size_t i = 0; i < words; i += f->words) {
		oef_frobenius(f, r + i, a + i, power);
	}
}

void hashigo_subfield_map_entry(const struct hashigo_group *g, uint32_t *entry, unsigned int power)
{
	map(g->field, entry, entry, g->entry_words, power);
}

int hashigo_oef_phi(const struct hashigo_group *g, uint32_t *r, const uint32_t *a)
{
	if (!has_phi(g)) {
		return group_wipe_on_error(g, HASHIGO_ERR_UNSUPPORTED, r);
	}
	hashigo_words_move(r, a, g->words);
	map(g->field, r, r, g->words, 1);
	return 0;
}

/* The subgroup is the points whose m conjugates sum to infinity, as m is prime to the cofactor. */
uint32_t hashigo_subfield_contains(const struct hashigo_group *g, const uint32_t *a)
{
	const unsigned int m = g->field->degree;
	uint32_t sum[g->words], mapped[g->words];

	group_copy(g, sum, a);
	for (unsigned int bit = top_bit_var(m); bit-- > 0;) {
		map(g->field, mapped, sum, g->words, m >> (bit + 1));
		g->ops->add(g, sum, mapped);
		if (m >> bit & 1U) {
			map(g->field, sum, sum, g->words, 1);
			g->ops->add(g, sum, a);
		}
	}
	return g->ops->is_identity(g, sum);
}
