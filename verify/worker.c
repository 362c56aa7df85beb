#include "verify/worker.h"

#include <inttypes.h>

typedef struct {
    const run_plan *plan;
    worker_state *state;
    checker judge;
    sample drawn;
    trial copy;
} worker;

bool sample_copy(const sample *drawn, copy_kind copy, grid *board, relation *change) {
    rng random = rng_stream(drawn->random.state, copy);
    *change = copy == COPY_EMBEDDED ? RELATION_EMBED : relation_draw(&drawn->test.board, &random);
    return relation_apply(*change, &drawn->test.board, &random, board);
}

static bool count_answer(worker_state *state, int64_t moves) {
    for (size_t probe = 0; probe < ANSWER_SLOTS; probe++) {
        size_t slot = ((size_t)(moves + 1) + probe) % ANSWER_SLOTS;
        answer_count *entry = &state->answers[slot];
        if (entry->boards && entry->moves != moves) continue;
        *entry = (answer_count){moves, entry->boards + 1};
        if (slot >= state->slots_used) state->slots_used = slot + 1;
        return true;
    }
    return false;
}

static bool is_longer(int64_t moves, int64_t than) {
    return than != LR_UNREACHABLE && (moves == LR_UNREACHABLE || moves > than);
}

/* The relation alone judges the copy. The oracle is asked only afterwards, to tell who is at fault. */
static check_status check_copy(worker *self, copy_kind copy, int64_t original) {
    relation change = RELATION_EMBED;
    self->state->current.copy = copy;
    self->state->own.counts[copy == COPY_EMBEDDED ? COUNT_EMBEDDED : COUNT_RELATIONS]++;
    self->copy.salt = self->drawn.test.salt;
    self->copy.one_backend = self->drawn.test.one_backend;
    self->copy.routes = copy == COPY_EMBEDDED;
    if (!sample_copy(&self->drawn, copy, &self->copy.board, &change)) return CHECK_NO_MEMORY;
    const outcome *result = self->judge.result;
    check_status status =
        checker_check(&self->judge, &self->copy, relation_keeps_answer(change) ? original : ASK_STAND_IN);
    if (status == CHECK_NO_MEMORY || (status == CHECK_PASSED && !is_longer(result->expected, original)))
        return status;
    outcome first = *result;
    status = checker_check(&self->judge, &self->copy, ASK_ORACLE);
    if (status != CHECK_PASSED) return status;
    if (result->expected == first.expected && first.cause[0]) { /* a fault that does not show twice */
        *self->judge.result = first;
        return CHECK_FAILED;
    }
    return checker_fault(&self->judge, "the answer goes from %" PRId64 " to %" PRId64 " in this copy",
                         original, result->expected);
}

static check_status check_sample(worker *self) {
    tally *own = &self->state->own;
    const trial *test = &self->drawn.test;
    const outcome *result = self->judge.result;
    check_status status = checker_check(&self->judge, test, ASK_ORACLE);
    int64_t moves = result->expected;
    if (status == CHECK_NO_MEMORY || (moves != ANSWER_MISSING && !count_answer(self->state, moves)))
        return CHECK_NO_MEMORY;
    own->counts[COUNT_BOARDS]++;
    own->counts[COUNT_PUBLISHED] += test->has_published;
    own->counts[COUNT_WITHOUT_ORACLE] += !oracle_can_judge(&test->board);
    for (int index = 0; index < self->plan->field->count; index++) {
        own->answered[index] += result->answers[index] >= LR_UNREACHABLE;
        own->declined[index] += result->answers[index] == ANSWER_DECLINED;
    }
    if (status == CHECK_PASSED && self->drawn.relate) status = check_copy(self, COPY_RELATED, moves);
    if (status == CHECK_PASSED && self->drawn.embed) status = check_copy(self, COPY_EMBEDDED, moves);
    own->counts[COUNT_ROUTES] = self->judge.routes;
    return status;
}

/* False if the worker must stop. */
static bool check_number(worker *self, uint64_t number) {
    worker_state *state = self->state;
    state->current.number = number;
    state->current.copy = COPY_NONE;
    lr_status built = source_draw(self->plan->boards, number, &self->drawn);
    if (built == LR_DECLINED) {
        state->own.counts[COUNT_SKIPPED]++;
        return true;
    }
    check_status status = built == LR_OK ? check_sample(self) : CHECK_NO_MEMORY;
    if (status == CHECK_PASSED) return true;
    state->short_of_memory = status == CHECK_NO_MEMORY;
    if (state->short_of_memory) return false;
    state->failures = ++state->own.counts[COUNT_FAILURES];
    tally_keep_failure(&state->own, &state->current);
    return !self->plan->fail_fast;
}

static void take_batches(worker *self, shared_state *shared) {
    const run_plan *plan = self->plan;
    uint64_t size = run_plan_size(plan), batch = plan->boards->batch;
    do {
        uint64_t begin = atomic_fetch_add(&shared->next, batch),
                 end = begin + batch < size ? begin + batch : size;
        if (begin >= size) return;
        for (uint64_t step = begin; step < end; step++) {
            if (shared->order == STOP_NOW) return;
            if (!check_number(self, plan->first + step * plan->stride)) shared->order = STOP_NOW;
        }
        self->state->numbers_done += end - begin;
    } while (shared->order == GO_ON);
}

void worker_run(const run_plan *plan, shared_state *shared, worker_state *state) {
    worker self = {.plan = plan, .state = state};
    lr_error error;
    state->current.number = plan->first;
    state->current.result.running = NO_ENTRANT;
    state->current.result.expected = ANSWER_MISSING;
    state->short_of_memory = checker_open(&self.judge, plan->field, &state->current.result, &error) != LR_OK;
    if (state->short_of_memory)
        checker_fault(&self.judge, "%s", error.message);
    else
        take_batches(&self, shared);
    checker_close(&self.judge);
    sample_free(&self.drawn);
    grid_free(&self.copy.board);
    state->finished = true;
}
