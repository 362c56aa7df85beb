/* Google Benchmark, as one C function. */
#ifndef BENCH_TIMER_H
#define BENCH_TIMER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls `pass`, which works through `items` things, `passes` times. Returns wall seconds per item. */
double bench_time_passes(void (*pass)(void *), void *context, size_t items, size_t passes);

#ifdef __cplusplus
}
#endif
#endif
