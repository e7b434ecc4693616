/* SPDX-License-Identifier: Apache-2.0 */

/* Random sources whose output repeats from run to run. */

#ifndef HASHIGO_TESTS_RANDOM_SOURCES_H_
#define HASHIGO_TESTS_RANDOM_SOURCES_H_

#include <hashigo/entropy.h>
#include <hashigo/ladder.h>

/* A random source that gives these bytes, and fails when they run out. */
struct ops_script {
	const uint8_t *next;
	size_t left;
};

hashigo_random_fn ops_scripted;

/* Its bytes only look random: a run must repeat, and need no device. */
hashigo_random_fn ops_fixed_bytes;

#define HARDENING(measures) (&(struct hashigo_hardening){measures, ops_fixed_bytes, NULL})

#endif /* HASHIGO_TESTS_RANDOM_SOURCES_H_ */
