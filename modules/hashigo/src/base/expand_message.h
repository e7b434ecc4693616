/* SPDX-License-Identifier: Apache-2.0 */

/* RFC 9380's expand_message_xmd over SHA-256. */

#ifndef HASHIGO_BASE_EXPAND_MESSAGE_H_
#define HASHIGO_BASE_EXPAND_MESSAGE_H_

#include "base/sha2.h"

/* For len <= 255 * 32. */
void hashigo_expand_message(uint8_t *out, size_t len, struct bytes message, struct bytes tag);

#endif /* HASHIGO_BASE_EXPAND_MESSAGE_H_ */
