/* The boards that one row is timed on, held as text, with the answers that they must get. */
#ifndef BENCH_WORKLOAD_H
#define BENCH_WORKLOAD_H

#include "gen/recipe.h"

#include <logroll_rules.h>

typedef struct {
    char *text;
    size_t length;
    lr_query query;    /* ends that the text cannot show */
    gen_recipe recipe; /* its family is NULL unless the board was generated */
    int64_t expected;
} workload_board;

typedef struct {
    const lr_puzzle *puzzle;
    lr_backend backend;
    workload_board *boards;
    size_t count;
    lr_board *map; /* if set, the boards are queries on it, and share one text */
} workload;

/* Makes room for `capacity` boards, or one map. Call workload_free whatever any of these answer. */
lr_status workload_init(workload *self, const char *puzzle, lr_backend backend, size_t capacity,
                        lr_error *error);
lr_status workload_add_recipe(workload *self, const char *recipe, lr_error *error);
lr_status workload_add_file(workload *self, const char *path, lr_error *error);
lr_status workload_open_map(workload *self, const char *path, lr_error *error);
/* Adds those queries of a .scen file at whose ends the piece fits. */
lr_status workload_add_queries(workload *self, const char *path, int budget, lr_error *error);
/* Keeps at most `limit` of a map's queries, evenly spread. */
void workload_thin_queries(workload *self, size_t limit);
void workload_free(workload *self);

static inline lr_status workload_read(const workload *self, size_t index, lr_board **board, lr_error *error) {
    const workload_board *item = &self->boards[index];
    return lr_board_load(self->puzzle, self->backend, item->text, item->length, &item->query, board, error);
}

/* A generated board is built anew, so that its cells owe nothing to the library's reader. */
lr_status workload_grid(const workload *self, size_t index, grid *cells, lr_error *error);

/* Covers every byte of text, and the ends and budgets that travel beside it. */
uint64_t workload_digest(const workload *self);

#endif
