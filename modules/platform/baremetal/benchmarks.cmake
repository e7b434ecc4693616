# SPDX-License-Identifier: Apache-2.0
#
# An image for each benchmark, as the target bench-OPERATION.

add_library(harness OBJECT ${root}/tests/bench/harness.c)
target_compile_options(harness PRIVATE -Os)
target_include_directories(harness PRIVATE . PUBLIC ${root}/tests/bench)
target_link_libraries(harness PRIVATE runtime)
# The host reads it even where the operation cannot fail.
target_link_options(harness INTERFACE -Wl,--undefined=bench_status)

foreach(benchmark IN LISTS benchmarks)
  add_image(bench-${benchmark} ${stack_of_${benchmark}} ${operations_folder}/bench/${benchmark}.c)
  target_link_libraries(bench-${benchmark} PRIVATE harness)
endforeach()
