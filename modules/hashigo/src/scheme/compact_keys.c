/* SPDX-License-Identifier: Apache-2.0 */

/* Making and checking keys in the small profile, where ECDH and ECDSA do so alike. */

#define USES_NO_GROUP_LAW

#include "curve/compact.h"
#include "curve/sec1.h"
#include "scheme/compact_schemes.h"
#include "scheme/ecdsa.h"
#include "scheme/keys.h"

struct key_call {
	struct machine machine;
	struct bytes given;
	uint8_t *public_key;
	size_t public_len;
};

static int load_public(struct machine *m)
{
	const struct key_call *call = (struct key_call *)m;

	return hashigo_machine_load_point_var(m, call->given.data, call->given.len);
}

static int load_private(struct machine *m)
{
	const struct key_call *call = (struct key_call *)m;

	return hashigo_key_load_scalar(&m->curve->order, m->at[J], call->given.data,
				       call->given.len);
}

static int derive(struct machine *m)
{
	const struct key_call *call = (struct key_call *)m;
	const size_t bytes = m->curve->field_bytes;
	const int status = load_private(m);
	uint8_t *out = call->public_key;

	if (status != 0) {
		return status;
	}
	machine_use_generator(m);

	const uint32_t is_negated = hashigo_machine_multiply(m);

	hashigo_words_store(out + 1, bytes, m->at[T2]);
	hashigo_machine_find_y(m, is_negated);
	out[0] = (uint8_t)(SEC1_COMPRESSED | (m->at[T2][0] & 1U));
	if (call->public_len > 1 + bytes) {
		out[0] = SEC1_FULL;
		hashigo_words_store(out + 1 + bytes, bytes, m->at[T2]);
	}
	return 0;
}

static IN_CALLERS_FRAME int run(const struct compact_curve *curve, machine_task_fn *task,
				struct bytes given, uint8_t *public_key, size_t public_len)
{
	struct key_call call;

	call.machine.curve = curve;
	call.given = given;
	call.public_key = public_key;
	call.public_len = public_len;
	return curve->run_task(&call.machine, task);
}

static bool is_public_length(const struct compact_curve *curve, size_t len)
{
	return len == 1U + curve->field_bytes || len == 1U + 2U * curve->field_bytes;
}

static int check_public(const struct compact_curve *curve, const uint8_t *key, size_t len)
{
	return run(curve, load_public, (struct bytes){key, len}, NULL, 0);
}

static int check_private(const struct compact_curve *curve, const uint8_t *key, size_t len,
			 size_t wipe_depth)
{
	const int status = run(curve, load_private, (struct bytes){key, len}, NULL, 0);

	hashigo_wipe_stack(wipe_depth);
	return status;
}

static int make_public(const struct compact_curve *curve, uint8_t *public_key, size_t public_len,
		       const uint8_t *private_key, size_t private_len, size_t wipe_depth)
{
	int status = HASHIGO_ERR_LENGTH;

	if (is_public_length(curve, public_len)) {
		status = run(curve, derive, (struct bytes){private_key, private_len}, public_key,
			     public_len);
		hashigo_wipe_stack(wipe_depth);
	}
	return hashigo_wipe_on_error(status, public_key, public_len);
}

static int make_pair(const struct compact_curve *curve, uint8_t *private_key, size_t private_len,
		     uint8_t *public_key, size_t public_len, hashigo_random_fn *random,
		     void *context, size_t wipe_depth)
{
	int status = HASHIGO_ERR_LENGTH;

	if (overlap(private_key, private_len, public_key, public_len)) {
		status = HASHIGO_ERR_OVERLAP;
	} else if (is_public_length(curve, public_len)) {
		status = hashigo_key_draw_scalar(&curve->order, private_key, private_len, random,
						 context);
		if (status == 0) {
			status = run(curve, derive, (struct bytes){private_key, private_len},
				     public_key, public_len);
		}
		hashigo_wipe_stack(wipe_depth);
	}
	hashigo_wipe_on_error(status, private_key, private_len);
	return hashigo_wipe_on_error(status, public_key, public_len);
}

#ifdef HASHIGO_HAS_ECDH

ENTRY_POINT
int hashigo_compact_public_key(const struct hashigo_group *curve, uint8_t *public_key,
			       size_t public_len, const uint8_t *private_key, size_t private_len)
{
	return make_public(compact_curve_of(curve), public_key, public_len, private_key,
			   private_len, curve->ecdh_wipe.key);
}

ENTRY_POINT
int hashigo_compact_keygen(const struct hashigo_group *curve, uint8_t *private_key,
			   size_t private_len, uint8_t *public_key, size_t public_len,
			   hashigo_random_fn *random, void *random_context)
{
	return make_pair(compact_curve_of(curve), private_key, private_len, public_key, public_len,
			 random, random_context, curve->ecdh_wipe.key);
}

ALSO_NAMED(hashigo_ecdh_public_key, hashigo_compact_public_key);
ALSO_NAMED(hashigo_ecdh_keygen, hashigo_compact_keygen);

/* key_check.c replaces these two in a program with generic code. */

ENTRY_POINT __attribute__((weak)) int
hashigo_ecdh_check_private_key(const struct hashigo_group *curve, const uint8_t *private_key,
			       size_t private_len)
{
	return check_private(compact_curve_of(curve), private_key, private_len,
			     curve->ecdh_wipe.key);
}

__attribute__((weak)) int hashigo_ecdh_check_public_key(const struct hashigo_group *curve,
							const uint8_t *public_key,
							size_t public_len)
{
	return check_public(compact_curve_of(curve), public_key, public_len);
}

#endif /* HASHIGO_HAS_ECDH */

ENTRY_POINT
int hashigo_ecdsa_public_key(const struct hashigo_ecdsa_signer *signer, uint8_t *public_key,
			     size_t public_len, const uint8_t *private_key, size_t private_len)
{
	return make_public(&signer->curve, public_key, public_len, private_key, private_len,
			   signer->key_wipe);
}

ENTRY_POINT
int hashigo_ecdsa_keygen(const struct hashigo_ecdsa_signer *signer, uint8_t *private_key,
			 size_t private_len, uint8_t *public_key, size_t public_len,
			 hashigo_random_fn *random, void *random_context)
{
	return make_pair(&signer->curve, private_key, private_len, public_key, public_len, random,
			 random_context, signer->key_wipe);
}

ENTRY_POINT
int hashigo_ecdsa_check_private_key(const struct hashigo_ecdsa_signer *signer,
				    const uint8_t *private_key, size_t private_len)
{
	return check_private(&signer->curve, private_key, private_len, signer->key_wipe);
}

int hashigo_ecdsa_check_public_key(const struct hashigo_ecdsa_verifier *verifier,
				   const uint8_t *public_key, size_t public_len)
{
	return check_public(&verifier->curve, public_key, public_len);
}
