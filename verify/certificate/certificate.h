/* A proof of one board's answer. docs/certificates.md gives the argument and the file format. */
#ifndef VERIFY_CERTIFICATE_H
#define VERIFY_CERTIFICATE_H

#include "verify/oracle.h"

#include <stdio.h>

enum { CERTIFICATE_VERSION = 1 };

/* A place is a position and a pose. A label says that its place may be reached in so many moves, with so
 * much of the budget spent. In a proof that there is no route, every label has 0 moves. */
typedef struct {
    int64_t moves;   /* the claim, or LR_UNREACHABLE */
    lr_state *route; /* moves + 1 states */
    /* The labels of place p are those from first[p] to before first[p + 1], the most spent first. */
    uint32_t *first, *label_moves;
    uint8_t *label_spent;
} certificate;

static inline int certificate_poses(const grid *board) { return grid_has_budget(board->puzzle) ? 1 : 2; }

static inline size_t certificate_places(const grid *board) {
    return grid_area(board) * (size_t)certificate_poses(board);
}

static inline size_t certificate_place(const grid *board, oracle_state state) {
    return ((size_t)state.row * (size_t)board->cols + (size_t)state.col) * (size_t)certificate_poses(board) +
           (size_t)state.pose;
}

static inline size_t certificate_label_count(const grid *board, const certificate *proof) {
    return proof->first[certificate_places(board)];
}

/* ---- check.c: all that has to be trusted, beside the oracle's rules ---- */

/* NULL if the claim is proved. Otherwise the flaw, with the state that shows it in `at`. */
const char *certificate_check(const grid *board, const certificate *proof, lr_state *at);

/* ---- make.c. A memory limit is in bytes, and 0 means none. After a failure there is nothing to free. ----
 */

/* Takes the claim and the route from a solver, and adds the labels. It does not check the result. */
lr_status certificate_make(const grid *board, const lr_solver_type *type, const lr_solver_options *options,
                           certificate *proof, lr_error *error);

/* The same for a route from anywhere. */
lr_status certificate_from_route(const grid *board, const lr_route *route, size_t memory_limit,
                                 certificate *proof, lr_error *error);

/* The answer of `auto`, once the checker has accepted its certificate; LR_DECLINED if it has not. */
lr_status certificate_prove(const grid *board, size_t memory_limit, int64_t *moves, lr_error *error);

void certificate_free(certificate *proof);

/* ---- file.c ---- */

/* The caller checks `out` for errors. The route must be legal. */
void certificate_write(const grid *board, const certificate *proof, FILE *out);

/* The puzzle that a file says it is for. */
lr_status certificate_read_puzzle(const void *bytes, size_t length, grid_puzzle *puzzle, lr_error *error);

/* LR_BAD_INPUT for a damaged or newer file, and LR_DECLINED for one that belongs to another board. */
lr_status certificate_read(const grid *board, const void *bytes, size_t length, size_t memory_limit,
                           certificate *proof, lr_error *error);

/* ---- For make.c and file.c ---- */

/* Room for a route of proof->moves and for the labels, with `first` zeroed. The caller holds `held` bytes. */
lr_status certificate_reserve(const grid *board, size_t labels, size_t held, size_t memory_limit,
                              certificate *proof, lr_error *error);

#endif
