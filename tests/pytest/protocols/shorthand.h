/* SPDX-License-Identifier: Apache-2.0 */

#ifndef SHORTHAND_H_
#define SHORTHAND_H_

#include <string.h>

/* Returns at the first failure. */
#define TRY(call)                                                                                  \
	do {                                                                                       \
		const int failure = (call);                                                        \
                                                                                                   \
		if (failure != 0) {                                                                \
			return failure;                                                            \
		}                                                                                  \
	} while (0)

#define SIZED(array) (array), sizeof(array)
#define TEXT(string) (const uint8_t *)(string), strlen(string)

#endif /* SHORTHAND_H_ */
