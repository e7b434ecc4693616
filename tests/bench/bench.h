/* SPDX-License-Identifier: Apache-2.0 */

/*
 * What a benchmark defines, and what it may use. Each becomes an image of one operation.
 * tools/hashigo/operations/benchmark_source.py writes ours from their records.
 *
 * Inputs are const byte arrays bench_in_<name>; the output is one byte array bench_out_<name>.
 * An operation whose output is not bytes leaves it in an object bench_result, and bench_finish()
 * encodes that. Other tools call these functions without start-up code, so an image may hold no
 * initialised variable.
 */

#ifndef HASHIGO_TESTS_BENCH_H_
#define HASHIGO_TESTS_BENCH_H_

#include <stdint.h>
#include <string.h>

/* Defined by the harness. Anything but 0 at the end fails the row. */
extern int bench_status;

/* Optional: loads the inputs. Not timed. */
void bench_setup(void);

/* The operation, timed from entry to return. */
void bench_run(void);

/* Optional: encodes bench_result into bench_out_<name>. Not timed. */
void bench_finish(void);

/* An array and its length, as two arguments. */
#define SIZED(array) array, sizeof(array)

/* A random source that always gives the bytes at `context`, so that every run is the same. */
static inline int fixed_random(void *context, uint8_t *out, size_t len)
{
	memcpy(out, context, len);
	return 0;
}

/* Those countermeasures, with the suite's input `a` as their randomness. */
#define HARDENING(measures)                                                                        \
	(&(struct hashigo_hardening){measures, fixed_random, (uint8_t[])INPUT_A})

/* Other tools run no start-up code, so an operation on Wireless MMX turns it on in its set-up. */
static inline void enable_wireless_mmx(void)
{
#ifdef __XSCALE__
	__asm__ volatile("mcr p15, 0, %0, c15, c1, 0" : : "r"(3));
#endif
}

#endif /* HASHIGO_TESTS_BENCH_H_ */
