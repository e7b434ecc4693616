/* SPDX-License-Identifier: Apache-2.0 */

/* Sums of multiples whose scalars and elements arrive joined, in any number. */

#ifndef HASHIGO_TESTS_MSM_OPS_H_
#define HASHIGO_TESTS_MSM_OPS_H_

#include <hashigo/msm.h>

/* So many elements are decoded for each call of the library, and the results are added up. */
#define OPS_MSM_TERMS 6

/* For those elements and one result, and then what the library is lent. */
#define OPS_MSM_WORDS(element_words, batch)                                                        \
	((OPS_MSM_TERMS + 1) * (element_words) + HASHIGO_MSM_WORDS(element_words, batch))

/* How the length of an encoding follows from its first byte. */
enum ops_framing {
	OPS_FIXED,
	OPS_SEC1,
	OPS_BY_WEIGHT, /* genus 3 */
};

struct ops_msm {
	int (*sum)(const struct hashigo_group *g, uint32_t *r, const struct hashigo_msm_term *terms,
		   size_t count, uint32_t *work, size_t work_words);
	const struct hashigo_group *g;
	enum ops_framing framing;
	uint32_t *room;
	size_t room_bytes;
};

int ops_msm(const struct ops_msm *how, uint32_t *r, const uint8_t *scalars, size_t scalars_len,
	    const uint8_t *elements, size_t elements_len);

#endif /* HASHIGO_TESTS_MSM_OPS_H_ */
