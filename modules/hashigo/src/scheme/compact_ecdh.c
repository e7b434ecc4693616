/* SPDX-License-Identifier: Apache-2.0 */

/* Key agreement in the small profile. */

#define USES_NO_GROUP_LAW

#include "curve/compact.h"
#include "scheme/compact_schemes.h"
#include "scheme/keys.h"

struct agreement {
	struct machine machine;
	uint8_t *shared;
	struct bytes private_key, peer_key;
};

static int agree(struct machine *m)
{
	const struct agreement *call = (struct agreement *)m;
	int status = hashigo_key_load_scalar(&m->curve->order, m->at[J], call->private_key.data,
					     call->private_key.len);

	if (status == 0) {
		status = hashigo_machine_load_point_var(m, call->peer_key.data, call->peer_key.len);
	}
	if (status == 0) {
		hashigo_machine_multiply(m);
		hashigo_words_store(call->shared, m->curve->field_bytes, m->at[T2]);
	}
	return status;
}

ENTRY_POINT
int hashigo_compact_ecdh(const struct hashigo_group *curve, uint8_t *shared, size_t shared_len,
			 const uint8_t *private_key, size_t private_len, const uint8_t *peer_key,
			 size_t peer_len)
{
	const struct compact_curve *compact = compact_curve_of(curve);
	struct agreement call;
	int status = HASHIGO_ERR_LENGTH;

	call.machine.curve = compact;
	call.shared = shared;
	call.private_key = (struct bytes){private_key, private_len};
	call.peer_key = (struct bytes){peer_key, peer_len};
	if (shared_len == compact->field_bytes) {
		status = compact->run_task(&call.machine, agree);
		hashigo_wipe_stack(curve->ecdh_wipe.agree);
	}
	return hashigo_wipe_on_error(status, shared, shared_len);
}

ALSO_NAMED(hashigo_ecdh, hashigo_compact_ecdh);
