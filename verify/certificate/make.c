/* Labels come from a breadth-first sweep that keeps a state only if it has spent less than every earlier one
 * at its place. Nothing here has to be trusted. */
#include "verify/certificate/certificate.h"

#include "gen/bridge.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint16_t row, col;
    uint8_t spent;
    bool upright : 1, ends_level : 1;
} visit;

typedef struct {
    const grid *board;
    size_t memory_limit;
    uint16_t *best; /* per place: 1 + the most budget left that it was reached with, or 0 */
    visit *visits;  /* level after level */
    size_t count, capacity;
} sweep;

static lr_status out_of_memory(lr_error *error) {
    return gen_fail(error, LR_NO_MEMORY, "not enough memory for the certificate");
}

static bool fits(size_t bytes, size_t memory_limit) { return !memory_limit || bytes <= memory_limit; }

static oracle_state state_of(visit seen) {
    return (oracle_state){seen.row, seen.col, seen.upright, seen.spent};
}

static uint16_t merit(const sweep *self, oracle_state state) {
    return (uint16_t)(1 + self->board->budget - state.spent);
}

static bool grow(sweep *self) {
    size_t capacity = self->capacity + self->capacity / 4 + 256;
    size_t bytes = capacity * sizeof *self->visits + certificate_places(self->board) * sizeof *self->best;
    if (capacity > UINT32_MAX || !fits(bytes, self->memory_limit)) return false;
    visit *visits = realloc(self->visits, capacity * sizeof *visits);
    if (!visits) return false;
    self->visits = visits;
    self->capacity = capacity;
    return true;
}

static bool offer(sweep *self, oracle_state state) {
    uint16_t *best = &self->best[certificate_place(self->board, state)];
    if (*best >= merit(self, state)) return true;
    if (self->count == self->capacity && !grow(self)) return false;
    *best = merit(self, state);
    self->visits[self->count++] =
        (visit){(uint16_t)state.row, (uint16_t)state.col, (uint8_t)state.spent, state.pose, false};
    return true;
}

/* Of the visits from `begin` on, keeps only the best at each place. */
static void drop_dominated(sweep *self, size_t begin) {
    size_t kept = begin;
    for (size_t index = begin; index < self->count; index++) {
        oracle_state state = state_of(self->visits[index]);
        if (self->best[certificate_place(self->board, state)] == merit(self, state))
            self->visits[kept++] = self->visits[index];
    }
    self->count = kept;
}

/* Visits all that fewer moves than `claim` reach. */
static bool explore(sweep *self, int64_t claim) {
    if (claim != 0 && !offer(self, oracle_start(self->board))) return false;
    size_t index = 0;
    for (int64_t level = 1; level != claim && index < self->count; level++) {
        size_t end = self->count;
        self->visits[end - 1].ends_level = claim != LR_UNREACHABLE;
        for (; index < end; index++) {
            oracle_state next[ORACLE_MAX_SUCCESSORS];
            int count = oracle_successors(self->board, state_of(self->visits[index]), next);
            for (int move = 0; move < count; move++)
                if (!offer(self, next[move])) return false;
        }
        if (self->board->budget) drop_dominated(self, end);
    }
    if (claim == LR_UNREACHABLE && self->board->budget) drop_dominated(self, 0);
    return true;
}

/* A counting sort by place. While it runs, first[p + 1] is the next free label of place p. */
static void sort_labels(const sweep *self, certificate *proof) {
    size_t places = certificate_places(self->board);
    uint32_t *next = proof->first + 1, total = 0, level = 0;
    for (size_t index = 0; index < self->count; index++)
        next[certificate_place(self->board, state_of(self->visits[index]))]++;
    for (size_t place = 0; place < places; place++) {
        uint32_t count = next[place];
        next[place] = total;
        total += count;
    }
    for (size_t index = 0; index < self->count; index++) {
        visit seen = self->visits[index];
        uint32_t label = next[certificate_place(self->board, state_of(seen))]++;
        proof->label_moves[label] = level;
        proof->label_spent[label] = seen.spent;
        level += seen.ends_level;
    }
}

lr_status certificate_reserve(const grid *board, size_t labels, size_t held, size_t memory_limit,
                              certificate *proof, lr_error *error) {
    size_t states = (size_t)(proof->moves + 1), bounds = certificate_places(board) + 1;
    size_t bytes = states * sizeof *proof->route + bounds * sizeof *proof->first +
                   labels * (sizeof *proof->label_moves + sizeof *proof->label_spent);
    if (!fits(held + bytes, memory_limit)) return out_of_memory(error);
    /* One spare item each, since an empty allocation may be NULL. */
    proof->route = calloc(states + 1, sizeof *proof->route);
    proof->first = calloc(bounds, sizeof *proof->first);
    proof->label_moves = calloc(labels + 1, sizeof *proof->label_moves);
    proof->label_spent = calloc(labels + 1, sizeof *proof->label_spent);
    if (proof->route && proof->first && proof->label_moves && proof->label_spent) return LR_OK;
    certificate_free(proof);
    out_of_memory(error);
    return LR_NO_MEMORY;
}

lr_status certificate_from_route(const grid *board, const lr_route *route, size_t memory_limit,
                                 certificate *proof, lr_error *error) {
    *proof = (certificate){.moves = route->moves};
    sweep self = {.board = board, .memory_limit = memory_limit};
    self.best = calloc(certificate_places(board), sizeof *self.best);
    bool explored = self.best && explore(&self, route->moves);
    free(self.best);
    size_t held = self.count * sizeof *self.visits;
    lr_status status = explored ? certificate_reserve(board, self.count, held, memory_limit, proof, error)
                                : out_of_memory(error);
    if (status == LR_OK && proof->first) {
        sort_labels(&self, proof);
        for (int64_t step = 0; step <= route->moves; step++) proof->route[step] = route->states[step];
    }
    free(self.visits);
    return status;
}

lr_status certificate_make(const grid *board, const lr_solver_type *type, const lr_solver_options *options,
                           certificate *proof, lr_error *error) {
    *proof = (certificate){0};
    lr_board *loaded = NULL;
    lr_solver *solver = NULL;
    lr_route route = {0};
    lr_status status = grid_load(board, options->backend, &loaded, error);
    if (status == LR_OK) status = lr_solver_create(type, options, &solver, error);
    if (status == LR_OK) status = lr_solve_route(solver, loaded, &route, error);
    /* The route is copied, so that the solver's memory is gone before the labels take theirs. */
    size_t bytes = status == LR_OK ? (size_t)(route.moves + 1) * sizeof *route.states : 0;
    lr_state *states = bytes ? malloc(bytes) : NULL;
    if (bytes && !states) status = out_of_memory(error);
    route.states = states ? memcpy(states, route.states, bytes) : NULL;
    lr_solver_free(solver);
    lr_board_free(loaded);
    if (status == LR_OK) status = certificate_from_route(board, &route, options->memory_limit, proof, error);
    free(states);
    return status;
}

lr_status certificate_prove(const grid *board, size_t memory_limit, int64_t *moves, lr_error *error) {
    const lr_solver_type *type = NULL;
    lr_solver_options options = {LR_BACKEND_BEST, memory_limit};
    certificate proof;
    lr_status status = lr_solver_type_find("auto", &type, error);
    if (status == LR_OK) status = certificate_make(board, type, &options, &proof, error);
    if (status != LR_OK) return status;
    lr_state at;
    const char *flaw = certificate_check(board, &proof, &at);
    *moves = proof.moves;
    certificate_free(&proof);
    if (!flaw) return LR_OK;
    return gen_fail(error, LR_DECLINED, "the answer of auto is wrong: %s, at %d,%d", flaw, at.row, at.col);
}

void certificate_free(certificate *proof) {
    free(proof->route);
    free(proof->first);
    free(proof->label_moves);
    free(proof->label_spent);
    *proof = (certificate){0};
}
