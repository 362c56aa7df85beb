#include "bench/subject.h"

#include "bench/timer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static lr_status run_solve(subject *self, size_t index, int64_t *moves) {
    lr_board *board = NULL;
    lr_status status = workload_read(self->load, index, &board, &self->error);
    if (!status) status = lr_solve(self->solver, board, moves, &self->error);
    lr_board_free(board);
    return status;
}

static lr_status run_read(subject *self, size_t index, int64_t *moves) {
    lr_board *board = NULL;
    lr_status status = workload_read(self->load, index, &board, &self->error);
    lr_board_free(board);
    *moves = self->load->boards[index].expected;
    return status;
}

static lr_status run_query(subject *self, size_t index, int64_t *moves) {
    lr_status status = lr_board_set_query(self->load->map, &self->load->boards[index].query, &self->error);
    return status ? status : lr_solve(self->solver, self->load->map, moves, &self->error);
}

#if BENCH_HAS_IGRAPH
static lr_status build_graph(subject *self, size_t index, state_graph **graph) {
    lr_board *board = NULL;
    lr_status status = workload_read(self->load, index, &board, &self->error);
    if (status) return status;
    lr_board_view view = lr_board_describe(board);
    status = state_graph_build(&view, self->memory_limit - self->graph_bytes, graph);
    lr_board_free(board);
    return status ? gen_fail(&self->error, status, "the state graphs would pass the memory limit") : LR_OK;
}

static lr_status run_graph_build(subject *self, size_t index, int64_t *moves) {
    state_graph *graph = NULL;
    lr_status status = build_graph(self, index, &graph);
    *moves = self->load->boards[index].expected;
    if (!status && !self->checked) status = state_graph_search(graph, moves);
    state_graph_free(graph);
    return status;
}

static lr_status run_graph_search(subject *self, size_t index, int64_t *moves) {
    if (!self->graphs[index]) {
        lr_status status = build_graph(self, index, &self->graphs[index]);
        if (status) return status;
        self->graph_bytes += state_graph_bytes(self->graphs[index]);
    }
    return state_graph_search(self->graphs[index], moves);
}
#endif

static const subject_job jobs[] = {
    {"solve", run_solve, .needs_solver = true},
    {"read", run_read, .needs_solver = false},
    {"map-query", run_query, .needs_solver = true},
    {"map-load", run_read, .first_board_only = true},
#if BENCH_HAS_IGRAPH
    {"igraph-build", run_graph_build, .needs_solver = false},
    {"igraph-search", run_graph_search, .needs_solver = false},
#endif
};

const subject_job *subject_job_find(const char *kind) {
    for (size_t index = 0; index < sizeof jobs / sizeof *jobs; index++)
        if (strcmp(jobs[index].kind, kind) == 0) return &jobs[index];
    return NULL;
}

lr_status subject_init(subject *self, const subject_job *job, const workload *load,
                       const lr_solver_type *type, size_t memory_limit, lr_error *error) {
    *self = (subject){.job = job, .load = load, .memory_limit = memory_limit};
    lr_solver_options options = {load->backend, memory_limit};
    if (job->needs_solver) return lr_solver_create(type, &options, &self->solver, error);
    self->graphs = calloc(load->count, sizeof(state_graph *));
    return self->graphs ? LR_OK : gen_fail(error, LR_NO_MEMORY, "out of memory");
}

void subject_free(subject *self) {
#if BENCH_HAS_IGRAPH
    for (size_t index = 0; self->graphs && index < self->load->count; index++)
        state_graph_free(self->graphs[index]);
#endif
    free(self->graphs);
    lr_solver_free(self->solver);
    *self = (subject){0};
}

static size_t board_count(const subject *self) { return self->job->first_board_only ? 1 : self->load->count; }

/* The process's own clock moves only by ticks while a CPU timer is armed. */
static double cpu_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* The row's status if this board fails, or NULL. */
static const char *check_board(subject *self, size_t index, subject_check_result *result) {
    const workload_board *item = &self->load->boards[index];
    int64_t moves = LR_UNREACHABLE;
    lr_status status = self->job->run(self, index, &moves);
    if (status) {
        snprintf(result->note, sizeof result->note, "%s", self->error.message);
        return status == LR_NO_MEMORY ? "memory" : status == LR_DECLINED ? "declined" : "crash";
    }
    if (moves == item->expected) return NULL;
    char name[RECIPE_TEXT_SIZE];
    snprintf(name, sizeof name, "number %zu", index + 1);
    if (item->recipe.family) recipe_format(&item->recipe, name);
    snprintf(result->note, sizeof result->note, "expected %" PRId64 " moves, got %" PRId64 ", on board %s",
             item->expected, moves, name);
    return "wrong-answer";
}

subject_check_result subject_check(subject *self, double cap) {
    subject_check_result result = {0};
    double started = cpu_now();
    for (size_t index = 0; index < board_count(self) && !result.status; index++) {
        result.status = check_board(self, index, &result);
        result.cpu_seconds = cpu_now() - started;
        if (!result.status && result.cpu_seconds > cap) result.status = "over-cap";
    }
    self->checked = !result.status;
    if (self->checked) result.status = "ok";
    return result;
}

static void one_pass(void *context) {
    subject *self = context;
    bool faulty = false;
    for (size_t index = 0, count = board_count(self); index < count; index++) {
        int64_t moves = LR_UNREACHABLE;
        faulty |= self->job->run(self, index, &moves) != LR_OK;
        faulty |= moves != self->load->boards[index].expected;
    }
    self->faulty |= faulty;
}

double subject_time(subject *self, size_t passes) {
    return bench_time_passes(one_pass, self, board_count(self), passes);
}

static uint64_t possible_states(const lr_board *board) {
    lr_board_view view = lr_board_describe(board);
    return (uint64_t)view.rows * view.cols * view.puzzle->pose_count * (view.budget + 1);
}

static bool board_states(subject *self, size_t index, uint64_t limit, uint64_t *states) {
#if BENCH_HAS_IGRAPH
    if (self->graph_bytes) {
        *states = state_graph_vertices(self->graphs[index]);
        return true;
    }
#endif
    lr_board *board = NULL;
    lr_trace trace = {0};
    bool known = self->solver && !workload_read(self->load, index, &board, NULL) &&
                 possible_states(board) <= limit && !lr_solve_trace(self->solver, board, &trace, NULL);
    lr_board_free(board);
    *states = trace.states;
    return known;
}

bool subject_states(subject *self, uint64_t limit, uint64_t *states) {
    uint64_t total = 0, boards = 0;
    for (size_t index = 0; index < self->load->count; index += 8, boards++) {
        if (!board_states(self, index, limit, states)) return false;
        total += *states;
    }
    *states = boards ? total / boards : 0;
    return true;
}

bool subject_memory(const subject *self, size_t *bytes) {
    *bytes = self->solver ? lr_solver_peak_memory(self->solver) : self->graph_bytes / self->load->count;
    return *bytes > 0;
}
