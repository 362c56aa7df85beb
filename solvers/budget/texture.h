/* Counts that tell corridors from open ground. */
#ifndef LR_BUDGET_TEXTURE_H
#define LR_BUDGET_TEXTURE_H

#include "board/planes.h"
#include "method.h"

/* All are of free cells. A bend has free cells above and to its left, and a square is 2x2. */
typedef struct {
    int64_t cells, runs_along_rows, runs_along_cols, bends, squares;
} lr_texture;

/* Counts over every `step`th row. */
LR_INLINE lr_texture lr_texture_of(const lr_board *board, int step) {
    lr_texture counts = {0};
    for (int row = step / 2; row < board->rows; row += step)
        for (size_t word = 0; word < board->stride; word++) {
            const uint64_t free = lr_free_word(board, row, word, 0),
                           left = lr_free_word(board, row, word, -1);
            const uint64_t above = lr_free_word(board, row - 1, word, 0);
            counts.cells += __builtin_popcountll(free);
            counts.runs_along_rows += __builtin_popcountll(free & ~left);
            counts.runs_along_cols += __builtin_popcountll(free & ~above);
            counts.bends += __builtin_popcountll(free & left & above);
            counts.squares +=
                __builtin_popcountll(free & left & above & lr_free_word(board, row - 1, word, -1));
        }
    return counts;
}

#endif
