/* SPDX-License-Identifier: Apache-2.0 */

/*
 * In the small profile, a curve's descriptor and ECDH's calls are weak, and link no group law. The
 * files with the whole ones must replace them in any program that has generic code.
 *
 * So each file of generic code names this list, through curve/group.h, and the list names a symbol
 * in each of those files. That takes them from the archive. Nothing reads the list, so the linker
 * then discards it, and whatever else the program does not use.
 */

#include <hashigo/ecdh.h>

#include "curve/group.h"

#ifdef HASHIGO_CURVE_FIELDS
/* The macro lists hashigo_NAME_field for each curve. As arrays, the names are their addresses. */
typedef const char any_symbol[];
extern any_symbol HASHIGO_CURVE_FIELDS;
#endif

struct generic_code {
	__typeof__(hashigo_ecdh_hardened) *in_ecdh;
	const char *in_key_check;
	const void *const *in_curves;
};

extern const char hashigo_key_check_file;

const struct generic_code hashigo_generic_code = {
#ifdef HASHIGO_HAS_ECDH
	.in_ecdh = hashigo_ecdh_hardened,
	.in_key_check = &hashigo_key_check_file,
#endif
#ifdef HASHIGO_CURVE_FIELDS
	.in_curves = (const void *const[]){HASHIGO_CURVE_FIELDS},
#else
	.in_curves = NULL,
#endif
};
