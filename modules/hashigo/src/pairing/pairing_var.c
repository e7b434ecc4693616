/* SPDX-License-Identifier: Apache-2.0 */

/* The public calls of pairing.h for public points. */

#include "pairing/pairing_var.h"

void hashigo_pairing_var(const struct hashigo_pairing *e, uint32_t *r, const uint32_t *p,
			 const uint32_t *q)
{
	struct pairing_twin room;

	hashigo_pairing(pairing_twin_var(&room, e), r, p, q);
}

int hashigo_pairing_product_var(const struct hashigo_pairing *e, uint32_t *r,
				const struct hashigo_pairing_term *terms, size_t count)
{
	struct pairing_twin room;

	return hashigo_pairing_product(pairing_twin_var(&room, e), r, terms, count);
}
