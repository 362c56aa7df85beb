/* The board as the readers build it and the solvers see it. */
#ifndef LR_BOARD_H
#define LR_BOARD_H

#include "logroll_rules.h"

/* Rows of walls above and below the board, so that kernels need no bounds checks. */
enum { LR_MARGIN_ROWS = 16 };

struct lr_board {
    const lr_puzzle *puzzle;
    int listed; /* the puzzle's place among the built-in ones, or -1 */
    int rows, cols, budget;
    lr_state from, to;
    bool has_from, has_to;
    bool ready; /* both ends are known and fit */
    int goal_count;
    lr_state
        goals[LR_MAX_POSES * LR_MAX_PIECE_CELLS]; /* every placement that `to` stands for and that fits */
    size_t stride;                                /* words per row; bits past the last column are 0 */
    uint64_t *free;                               /* row 0 */
    uint64_t storage[];
};

/* Checks the limits and allocates. The caller writes every word of every row, and then the ends
 * and the budget if the text has them; corner ends are already in place. */
lr_status lr_board_allocate(const lr_puzzle *puzzle, int rows, int cols, lr_board **board, lr_error *error);

static inline uint64_t *lr_board_row(const lr_board *board, int row) {
    return board->free + (ptrdiff_t)row * (ptrdiff_t)board->stride;
}

/* False off the board. */
static inline bool lr_board_is_free(const lr_board *board, int row, int col) {
    return (unsigned)row < (unsigned)board->rows && (unsigned)col < (unsigned)board->cols &&
           (lr_board_row(board, row)[col >> 6] >> (col & 63) & 1);
}

bool lr_board_fits(const lr_board *board, lr_shape shape, int row, int col);

/* Works out `goals` and `ready` from the ends as they stand. */
void lr_board_settle_ends(lr_board *board);

/* The reader for every form of text that the fast path passes over, and the one that explains
 * refusals. It applies `query` (which may be NULL) itself, so that a blocked end gets its place. */
lr_status lr_read_any_text(const lr_puzzle *puzzle, const char *text, size_t length, const lr_query *query,
                           lr_board **board, lr_error *error);

#endif
