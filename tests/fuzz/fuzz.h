/* Turning a fuzzer's bytes into numbers and boards. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "gen/bridge.h"
#include "gen/paint.h"
#include "gen/recipe.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))

static inline _Noreturn void give_up(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: %s\n", file, line, what);
    abort();
}

typedef struct {
    const uint8_t *data;
    size_t size;
} input;

/* From 0 to count - 1, for a count of at most 65536. Past the end, bytes are 0. */
static inline int take(input *in, int count) {
    int number = 0;
    for (int bytes = count > 256 ? 2 : 1; bytes > 0 && in->size > 0; bytes--, in->size--)
        number = number * 256 + *in->data++;
    return number % count;
}

static inline void take_end(input *in, const grid *board, lr_state *end) {
    int length = grid_piece_length(board->puzzle), pose = take(in, length > 1 ? 2 : 1);
    int rows = board->rows - (pose ? length - 1 : 0), cols = board->cols - (pose ? 0 : length - 1);
    if (rows < 1 || cols < 1) return;
    int top = take(in, rows);
    *end = grid_piece_at(board->puzzle, top, take(in, cols), pose);
}

static inline void take_strokes(input *in, grid *board) {
    for (int strokes = take(in, 64); strokes > 0 && in->size > 0; strokes--) {
        int top = take(in, board->rows), left = take(in, board->cols), kind = take(in, 256);
        int length = 1 + kind / 8 * (kind & 4 ? 8 : 1);
        grid_fill(board, (grid_box){top, left, kind & 2 ? length : 1, kind & 2 ? 1 : length}, kind & 1);
    }
}

/* A family's board, so that a few bytes give a large one, with any ends and with strokes of walls and gaps.
 * False where the bytes name no board. */
static inline bool take_board(input *in, int longest_side, int most_cells, grid *board) {
    grid_puzzle puzzle = (grid_puzzle)take(in, GRID_PUZZLE_COUNT);
    const gen_family *family = family_at((size_t)take(in, (int)family_count()));
    int choices = take(in, 256), one = 1 + take(in, longest_side);
    int other = 1 + take(in, min_int(longest_side, most_cells / one));
    gen_recipe recipe = recipe_new(puzzle, family, choices & 1 ? one : other, choices & 1 ? other : one,
                                   (uint64_t)take(in, 65536));
    if (family_has_density(family) && choices & 2) recipe.density = 4 * take(in, 251);
    /* The oracle's time grows with the cells times the budget. */
    if (grid_has_budget(puzzle))
        recipe.budget = take(in, min_int(LR_MAX_BUDGET + 1, 4 * most_cells / (one * other)));
    if (recipe_build(&recipe, board, NULL) != LR_OK) return false;
    take_strokes(in, board);
    if (choices & 4) take_end(in, board, &board->from);
    if (choices & 8) take_end(in, board, &board->to);
    if (choices & 16 || grid_has_budget(puzzle)) board->to.pose = LR_POSE_ANY;
    grid_clear_ends(board);
    return grid_is_valid(board);
}

#endif
