/* A run's result as JSON, and the joining of shards. It holds no times, so equal runs give equal bytes. */
#ifndef VERIFY_SUMMARY_H
#define VERIFY_SUMMARY_H

#include "verify/run.h"

#include <jansson.h>

enum { SUMMARY_VERSION = 1, MAX_SHARDS = 1000000 };

/* Takes over `run`, which holds what all shards of one run have in common, and `findings`. NULL when memory
 * runs out. */
json_t *summary_new(json_t *run, const run_plan *plan, const tally *total, uint64_t replayed,
                    json_t *findings);

static inline json_int_t summary_count(const json_t *summary, const char *key) {
    return json_integer_value(json_object_get(summary, key));
}

/* Joins an array of summaries, unless one is malformed, incomplete, missing, repeated or from another run.
 * `names` are theirs, for messages. */
lr_status summary_merge(const json_t *shards, char *const *names, json_t **merged, lr_error *error);

#endif
