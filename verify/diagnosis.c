#include "verify/diagnosis.h"

#include "verify/clock.h"
#include "verify/shrink.h"

/* While shrinking, a hang must be cheap to see. */
static const double SHRINK_TIMEOUT = 0.1;

typedef struct {
    const run_plan *original;
    failure_kind kind;
    outcome *latest;
    double deadline, timeout;
} retrial;

/* Each candidate gets a process of its own, so crashes and hangs shrink like wrong answers. */
static bool fails(const grid *candidate, void *context) {
    const retrial *self = context;
    trial test = {.board = *candidate};
    source boards;
    source_list(&boards, &test, 1);
    run_plan plan = {&boards,   self->original->field,    .stride = 1,
                     .jobs = 1, .timeout = self->timeout, .quiet = true};
    tally total;
    bool failed = verify_run(&plan, &total, NULL) == LR_OK && total.failures_kept > 0 &&
                  (total.failures[0].kind == FAILURE_HANG) == (self->kind == FAILURE_HANG);
    if (failed) *self->latest = total.failures[0].result;
    tally_free(&total);
    return failed;
}

static bool should_stop(void *context) {
    const retrial *self = context;
    const run_plan *plan = self->original;
    return seconds_on(CLOCK_MONOTONIC) > self->deadline || (plan->tick && !plan->tick(0, 0, NULL));
}

static bool rebuild(const source *boards, const failure *found, diagnosis *result) {
    sample drawn = {0};
    relation change = RELATION_EMBED;
    bool built = source_draw(boards, found->number, &drawn) != LR_NO_MEMORY &&
                 (found->copy == COPY_NONE ? grid_copy(&result->board, &drawn.test.board)
                                           : sample_copy(&drawn, found->copy, &result->board, &change));
    if (found->copy != COPY_NONE) result->change = relation_name(change);
    sample_free(&drawn);
    return built;
}

bool diagnose(const run_plan *plan, const failure *found, double seconds, diagnosis *result) {
    *result = (diagnosis){0};
    if (!rebuild(plan->boards, found, result) || !grid_copy(&result->shrunk, &result->board)) return false;
    retrial again = {plan, found->kind, &result->shrunk_result, seconds_on(CLOCK_MONOTONIC) + seconds,
                     found->kind == FAILURE_HANG ? SHRINK_TIMEOUT : plan->timeout};
    result->fails_alone = fails(&result->board, &again);
    again.timeout = SHRINK_TIMEOUT;
    if (result->fails_alone)
        shrink(&result->shrunk,
               &(shrink_options){.fails = fails, .should_stop = should_stop, .context = &again});
    return true;
}

void diagnosis_free(diagnosis *result) {
    grid_free(&result->board);
    grid_free(&result->shrunk);
}
