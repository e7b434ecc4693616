/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's expand_message_xmd. */

#ifndef HASHIGO_BASE_EXPAND_MESSAGE_H_
#define HASHIGO_BASE_EXPAND_MESSAGE_H_

#include "base/sha2.h"

/* The RFC's message is the prefix and then the message here, which need not be adjacent. */
struct hash_input {
	struct bytes prefix, message;
	struct bytes tag; /* not empty */
};

/* For a length of at most 255 digests. The output may overlap the prefix and the message. */
void hashigo_expand(const struct hashigo_hash *hash, uint8_t *out, size_t len,
		    const struct hash_input *in);

/* The same over SHA-256, with no prefix. */
static inline void hashigo_expand_message(uint8_t *out, size_t len, struct bytes message,
					  struct bytes tag)
{
	hashigo_expand(&hashigo_sha256, out, len, &(struct hash_input){NO_BYTES, message, tag});
}

#endif /* HASHIGO_BASE_EXPAND_MESSAGE_H_ */
