#include "board.h"

#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "puzzles/listed.h"

lr_status lr_board_allocate(const lr_puzzle *puzzle, int rows, int cols, lr_board **board, lr_error *error) {
    if (rows < 1 || cols < 1 || rows > LR_MAX_SIDE || cols > LR_MAX_SIDE)
        return lr_fail(error, LR_BAD_INPUT, "the board is %d by %d; each side must be from 1 to %d", rows,
                       cols, LR_MAX_SIDE);
    size_t stride = ((size_t)cols + 63) / 64, margin = LR_MARGIN_ROWS * stride;
    lr_board *made = malloc(sizeof *made + (rows * stride + 2 * margin) * sizeof(uint64_t));
    if (!made) return lr_fail(error, LR_NO_MEMORY, "out of memory for a board of %d by %d", rows, cols);
    made->puzzle = puzzle;
    made->listed = lr_puzzle_index(puzzle);
    made->rows = rows;
    made->cols = cols;
    made->budget = 0;
    made->from = (lr_state){0, 0, LR_POSE_FLAT};
    made->to = (lr_state){rows - 1, cols - 1, LR_POSE_ANY};
    made->has_from = made->has_to = puzzle->ends == LR_ENDS_CORNERS;
    made->ready = false;
    made->goal_count = 0;
    made->stride = stride;
    made->free = made->storage + margin;
    memset(made->storage, 0, margin * sizeof(uint64_t));
    memset(lr_board_row(made, rows), 0, margin * sizeof(uint64_t));
    *board = made;
    return LR_OK;
}

void lr_board_free(lr_board *board) { free(board); }

bool lr_board_fits(const lr_board *board, lr_shape shape, int row, int col) {
    if (!lr_board_is_free(board, row, col) && (shape & LR_CELL(0, 0))) return false;
    for (; shape; shape &= shape - 1)
        if (!lr_board_is_free(board, row + lr_first_row(shape), col + lr_first_col(shape))) return false;
    return true;
}

lr_board_view lr_board_describe(const lr_board *board) {
    return (lr_board_view){board->puzzle, board->rows, board->cols, board->budget,
                           board->from,   board->to,   board->free, board->stride};
}
