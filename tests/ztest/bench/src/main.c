/* SPDX-License-Identifier: Apache-2.0 */

/* Prints a line for each operation, which testcase.yaml records into Twister's report. */

#include <zephyr/ztest.h>

#include <board.h>

#include "bench.h"

int bench_status;

#define OPERATION(name, prefix, stack, flash)                                                      \
	__weak void prefix##_bench_setup(void);                                                    \
	void prefix##_bench_run(void);                                                             \
	__weak void prefix##_bench_finish(void);
#include "operations.inc"
#undef OPERATION

static const struct operation {
	const char *name;
	void (*setup)(void);
	void (*run)(void);
	void (*finish)(void);
	uint32_t stack_set_aside;
	uint32_t flash;
} operations[] = {
#define OPERATION(name, prefix, stack, flash)                                                      \
	{name, prefix##_bench_setup, prefix##_bench_run, prefix##_bench_finish, stack, flash},
#include "operations.inc"
};

ZTEST(bench, test_each_operation)
{
	ARRAY_FOR_EACH_PTR(operations, op)
	{
		if (op->setup != NULL) {
			op->setup();
		}

		/* Both ARM conventions let a function ignore an argument. */
		struct board_cost cost = board_measure((void (*)(void *))op->run, NULL);

		if (op->finish != NULL) {
			op->finish();
		}
		TC_PRINT("bench %s cycles=%u stack=%u flash=%u\n", op->name, cost.cycles,
			 cost.stack, op->flash);
		zassert_ok(bench_status, "%s failed", op->name);
		zassert_true(cost.cycles > 0, "the meter counted nothing");
		zassert_true(cost.stack <= op->stack_set_aside, "its suite sets less stack aside");
	}
}

ZTEST_SUITE(bench, NULL, NULL, NULL, NULL, NULL);
