/* The public calls that make and run a solver. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "error.h"
#include "logroll_plugin.h"
#include "search/kernel.h"

struct lr_solver {
    const lr_solver_type *type;
    lr_backend backend;
    void *plugin_scratch;
    lr_scratch scratch;
};

lr_status lr_solver_create(const lr_solver_type *type, const lr_solver_options *options, lr_solver **solver,
                           lr_error *error) {
    lr_solver_options chosen = options ? *options : (lr_solver_options){LR_BACKEND_BEST, 0};
    *solver = NULL;
    if (type->plugin && type->plugin->version != LR_PLUGIN_VERSION)
        return lr_fail(error, LR_BAD_INPUT, "the plug-in is of version %d; this library knows version %d",
                       type->plugin->version, LR_PLUGIN_VERSION);
    lr_status status = lr_backend_resolve(&chosen.backend, error);
    if (status != LR_OK) return status;
    lr_solver *made = calloc(1, sizeof *made);
    if (!made) return lr_fail(error, LR_NO_MEMORY, "out of memory for a solver");
    made->type = type;
    made->backend = chosen.backend;
    made->scratch.limit = chosen.memory_limit
                              ? chosen.memory_limit
                              : (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    *solver = made;
    return LR_OK;
}

lr_status lr_solver_new(const char *name, lr_solver **solver, lr_error *error) {
    const lr_solver_type *type = NULL;
    *solver = NULL;
    lr_status status = lr_solver_type_find(name, &type, error);
    return status == LR_OK ? lr_solver_create(type, NULL, solver, error) : status;
}

void lr_solver_free(lr_solver *solver) {
    if (!solver) return;
    if (solver->plugin_scratch && solver->type->plugin->release)
        solver->type->plugin->release(solver->plugin_scratch);
    lr_scratch_release(&solver->scratch);
    free(solver);
}

size_t lr_solver_peak_memory(const lr_solver *solver) { return solver->scratch.peak; }

static lr_status out_of_memory(lr_solver *solver, lr_error *error) {
    const double mebibyte = 1 << 20;
    lr_scratch *scratch = &solver->scratch;
    lr_scratch_release(scratch);
    if (scratch->refused <= scratch->limit)
        return lr_fail(error, LR_NO_MEMORY, "out of memory: %s needs at least %.1f MiB for this board",
                       solver->type->name, (double)scratch->refused / mebibyte);
    return lr_fail(error, LR_NO_MEMORY,
                   "out of memory: %s needs at least %.1f MiB for this board, and the limit is %.1f MiB",
                   solver->type->name, (double)scratch->refused / mebibyte,
                   (double)scratch->limit / mebibyte);
}

static lr_status run_plugin(lr_solver *solver, const lr_board *board, int64_t *moves, lr_error *error) {
    lr_board_view view = lr_board_describe(board);
    lr_status status = solver->type->plugin->solve(&solver->plugin_scratch, &view, moves);
    return status == LR_OK ? LR_OK
                           : lr_fail(error, status, "%s gave no answer for this board", solver->type->name);
}

/* Stages decline millions of boards in a check, so this formats nothing. */
static lr_status decline(lr_error *error) {
    static const lr_error undecided = {.message = "this stage of auto cannot decide the board"};
    if (error) *error = undecided;
    return LR_DECLINED;
}

static bool starts_on_goal(const lr_board *board) {
    for (int i = 0; i < board->goal_count; i++)
        if (memcmp(&board->goals[i], &board->from, sizeof board->from) == 0) return true;
    return false;
}

/* `trail`, if given, is begun here. */
static lr_status run(lr_solver *solver, const lr_board *board, lr_trail *trail, int64_t *moves,
                     lr_error *error) {
    if (!board->ready)
        return lr_fail(error, LR_BAD_INPUT, "the board needs a start and a goal that fit; give it a query");
    const struct lr_method *method = solver->type->method;
    if (!method)
        return trail ? lr_fail(error, LR_DECLINED, "%s gives only a count of moves", solver->type->name)
                     : run_plugin(solver, board, moves, error);
    if (trail) lr_trail_begin(trail, board, &solver->scratch);
    lr_kernel *kernel = (trail || board->listed < 0 ? method->general : method->listed)[solver->backend];
    lr_search search = {board, &solver->scratch, trail};
    int64_t result = board->goal_count == 0 ? LR_UNREACHABLE : starts_on_goal(board) ? 0 : kernel(&search);
    if (result == LR_OUT_OF_MEMORY || (trail && trail->failed)) return out_of_memory(solver, error);
    if (result == LR_UNDECIDED) return decline(error);
    *moves = result;
    return LR_OK;
}

lr_status lr_solve(lr_solver *solver, const lr_board *board, int64_t *moves, lr_error *error) {
    return run(solver, board, NULL, moves, error);
}

lr_status lr_solve_route(lr_solver *solver, const lr_board *board, lr_route *route, lr_error *error) {
    lr_trail trail;
    *route = (lr_route){LR_UNREACHABLE, NULL, ""};
    lr_status status = run(solver, board, &trail, &route->moves, error);
    if (status != LR_OK || route->moves == LR_UNREACHABLE) return status;
    status = lr_trail_route(&trail, route);
    if (status == LR_NO_MEMORY) return out_of_memory(solver, error);
    /* A fault in the solver, which must not pass for a stage's refusal. */
    if (status != LR_OK)
        return lr_fail(error, LR_BAD_INPUT, "%s left no route to match its answer", solver->type->name);
    return LR_OK;
}

typedef struct {
    uint8_t *cells;
    size_t cols;
} canvas;

static bool paint(void *context, lr_state state) {
    canvas *picture = context;
    picture->cells[state.row * picture->cols + state.col] = 1;
    return false;
}

lr_status lr_solve_trace(lr_solver *solver, const lr_board *board, lr_trace *trace, lr_error *error) {
    lr_trail trail = {0};
    lr_status status = run(solver, board, &trail, &trace->moves, error);
    if (status != LR_OK) return status;
    trace->states = trail.mark_count;
    if (!trace->cells) return LR_OK;
    memset(trace->cells, 0, (size_t)board->rows * board->cols);
    lr_trail_find(&trail, paint, &(canvas){trace->cells, board->cols});
    return LR_OK;
}
