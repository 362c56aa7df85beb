#include "verify/summary.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const count_keys[COUNT_KINDS] = {"boards",   "failures",  "routes",         "relations",
                                                    "embedded", "published", "without_oracle", "skipped"};

static bool add_count(json_t *object, const char *key, uint64_t count) {
    uint64_t sum = (uint64_t)summary_count(object, key) + count;
    return json_object_set_new(object, key, json_integer((json_int_t)sum)) == 0;
}

static json_t *empty_summary(json_t *run, json_int_t shard, json_int_t shards, bool complete,
                             json_t *findings) {
    json_t *summary = json_pack("{si so sI sI sb}", "version", SUMMARY_VERSION, "run", run, "shard", shard,
                                "shards", shards, "complete", complete);
    bool built = summary != NULL;
    for (int kind = 0; kind < COUNT_KINDS; kind++) built = built && add_count(summary, count_keys[kind], 0);
    built &= json_object_update_new(summary, json_pack("{si s{} s{} s{} so}", "replayed", 0, "answers",
                                                       "answered", "declined", "findings", findings)) == 0;
    if (built) return summary;
    json_decref(summary);
    return NULL;
}

json_t *summary_new(json_t *run, const run_plan *plan, const tally *total, uint64_t replayed,
                    json_t *findings) {
    json_t *summary = empty_summary(run, (json_int_t)plan->first % (json_int_t)plan->stride + 1,
                                    (json_int_t)plan->stride, total->complete, findings);
    bool built = add_count(summary, "replayed", replayed);
    for (int kind = 0; kind < COUNT_KINDS; kind++)
        built &= add_count(summary, count_keys[kind], total->counts[kind]);
    for (size_t index = 0; index < total->answer_kinds; index++) {
        char moves[24];
        snprintf(moves, sizeof moves, "%" PRId64, total->answers[index].moves);
        built &= add_count(json_object_get(summary, "answers"), moves, total->answers[index].boards);
    }
    for (int index = 0; index < plan->field->count; index++) {
        const char *name = plan->field->entrants[index].name;
        built &= add_count(json_object_get(summary, "answered"), name, total->answered[index]);
        built &= add_count(json_object_get(summary, "declined"), name, total->declined[index]);
    }
    if (built) return summary;
    json_decref(summary);
    return NULL;
}

static bool is_count(const json_t *value) { return json_is_integer(value) && json_integer_value(value) >= 0; }

static bool holds_counts(json_t *object, uint64_t *sum) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (!is_count(value)) return false;
        *sum += (uint64_t)json_integer_value(value);
    }
    return json_is_object(object);
}

static bool is_well_formed(const json_t *shard) {
    uint64_t answers = 0, asked = 0;
    json_int_t number = summary_count(shard, "shard"), shards = summary_count(shard, "shards");
    for (int kind = 0; kind < COUNT_KINDS; kind++)
        if (!is_count(json_object_get(shard, count_keys[kind]))) return false;
    return summary_count(shard, "version") == SUMMARY_VERSION && number >= 1 && number <= shards &&
           shards <= MAX_SHARDS && json_is_object(json_object_get(shard, "run")) &&
           json_is_array(json_object_get(shard, "findings")) &&
           holds_counts(json_object_get(shard, "answers"), &answers) &&
           holds_counts(json_object_get(shard, "answered"), &asked) &&
           holds_counts(json_object_get(shard, "declined"), &asked) &&
           (answers == (uint64_t)summary_count(shard, "boards") || summary_count(shard, "failures") > 0);
}

/* Whether it has as many boards as fall to it. A timed run promises no number. */
static bool has_its_share(const json_t *shard) {
    json_int_t size = summary_count(json_object_get(shard, "run"), "numbers"),
               shards = summary_count(shard, "shards");
    json_int_t share = size / shards + (summary_count(shard, "shard") <= size % shards);
    return size == 0 || summary_count(shard, "boards") == share - summary_count(shard, "skipped");
}

static const char *first_difference(json_t *run, const json_t *other) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(run, key, value) {
        if (!json_equal(value, json_object_get(other, key))) return key;
    }
    return json_equal(run, other) ? NULL : "flags";
}

static lr_status check_shard(const json_t *shards, char *const *names, size_t index, lr_error *error) {
    const json_t *shard = json_array_get(shards, index), *first = json_array_get(shards, 0);
    const char *name = names[index];
    if (summary_count(shard, "version") > SUMMARY_VERSION)
        return gen_fail(error, LR_BAD_INPUT, "%s has version %lld, and this logroll reads version %d", name,
                        summary_count(shard, "version"), SUMMARY_VERSION);
    if (!is_well_formed(shard))
        return gen_fail(error, LR_BAD_INPUT, "%s is not the output of `logroll verify --json`", name);
    if (!json_is_true(json_object_get(shard, "complete")) || !has_its_share(shard))
        return gen_fail(error, LR_BAD_INPUT,
                        "%s is incomplete: its run stopped early, with %lld failures; run that shard again",
                        name, summary_count(shard, "failures"));
    const char *difference = first_difference(json_object_get(shard, "run"), json_object_get(first, "run"));
    if (!difference && summary_count(shard, "shards") != summary_count(first, "shards"))
        difference = "shards";
    if (difference)
        return gen_fail(error, LR_BAD_INPUT, "%s and %s are from different runs: they differ in '%s'",
                        names[0], name, difference);
    return LR_OK;
}

/* Sets `order[k]` to 1 + the index of shard k + 1. */
static lr_status put_in_order(const json_t *shards, char *const *names, size_t *order, size_t count,
                              lr_error *error) {
    for (size_t index = 0; index < json_array_size(shards); index++) {
        json_int_t number = summary_count(json_array_get(shards, index), "shard");
        if (order[number - 1])
            return gen_fail(error, LR_BAD_INPUT, "shard %lld/%zu is repeated, in %s and %s", number, count,
                            names[order[number - 1] - 1], names[index]);
        order[number - 1] = index + 1;
    }
    for (size_t place = 0; place < count; place++)
        if (!order[place])
            return gen_fail(error, LR_BAD_INPUT, "shard %zu/%zu is missing (%zu missing in all)", place + 1,
                            count, count - json_array_size(shards));
    return LR_OK;
}

static bool add_counts(json_t *sum, json_t *counts) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(counts, key, value) {
        if (!add_count(sum, key, (uint64_t)json_integer_value(value))) return false;
    }
    return true;
}

static bool add_shard(json_t *merged, const json_t *shard) {
    bool added = add_count(merged, "replayed", (uint64_t)summary_count(shard, "replayed"));
    for (int kind = 0; kind < COUNT_KINDS; kind++)
        added &= add_count(merged, count_keys[kind], (uint64_t)summary_count(shard, count_keys[kind]));
    return added && add_counts(json_object_get(merged, "answers"), json_object_get(shard, "answers")) &&
           add_counts(json_object_get(merged, "answered"), json_object_get(shard, "answered")) &&
           add_counts(json_object_get(merged, "declined"), json_object_get(shard, "declined")) &&
           json_array_extend(json_object_get(merged, "findings"), json_object_get(shard, "findings")) == 0;
}

static int by_number(const void *a, const void *b) {
    long long left = strtoll(*(const char *const *)a, NULL, 10),
              right = strtoll(*(const char *const *)b, NULL, 10);
    return (left > right) - (left < right);
}

static bool sort_answers(json_t *merged) {
    json_t *answers = json_object_get(merged, "answers"), *sorted = json_object(), *value = NULL;
    const char **keys = calloc(json_object_size(answers) + 1, sizeof *keys), *key = NULL;
    size_t count = 0;
    bool done = keys != NULL;
    if (keys) {
        json_object_foreach(answers, key, value) keys[count++] = key;
        qsort(keys, count, sizeof *keys, by_number);
    }
    for (size_t index = 0; index < count; index++)
        done &= json_object_set(sorted, keys[index], json_object_get(answers, keys[index])) == 0;
    free(keys);
    return json_object_set_new(merged, "answers", sorted) == 0 && done;
}

static lr_status join(const json_t *shards, const size_t *order, json_t **merged, lr_error *error) {
    *merged = empty_summary(json_incref(json_object_get(json_array_get(shards, 0), "run")), 1, 1, true,
                            json_array());
    bool joined = *merged != NULL;
    for (size_t place = 0; joined && place < json_array_size(shards); place++)
        joined = add_shard(*merged, json_array_get(shards, order[place] - 1));
    if (joined && sort_answers(*merged)) return LR_OK;
    json_decref(*merged);
    *merged = NULL;
    return gen_fail(error, LR_NO_MEMORY, "out of memory");
}

lr_status summary_merge(const json_t *shards, char *const *names, json_t **merged, lr_error *error) {
    lr_status status =
        json_array_size(shards) ? LR_OK : gen_fail(error, LR_BAD_INPUT, "--merge needs the shards' files");
    for (size_t index = 0; index < json_array_size(shards) && status == LR_OK; index++)
        status = check_shard(shards, names, index, error);
    if (status != LR_OK) return status;
    size_t count = (size_t)summary_count(json_array_get(shards, 0), "shards");
    size_t *order = calloc(count, sizeof *order);
    if (!order) return gen_fail(error, LR_NO_MEMORY, "out of memory");
    status = put_in_order(shards, names, order, count, error);
    if (status == LR_OK) status = join(shards, order, merged, error);
    free(order);
    return status;
}
