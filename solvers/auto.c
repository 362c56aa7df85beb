/* Chooses among the methods by what it measures. Each is exact, so any choice is.
 *
 * For a piece without a budget, the cheapest hope goes first: a route without detours. Then comes the
 * search by detours, until its bands of rows stop paying their way, which means a thin frontier; and
 * then windows, which are made for that. */
#include "bits/bits.h"

/* On so few cells, setting a cleverer search up costs more than all the levels of BFS. */
enum { CELLS_TOO_FEW_FOR_DESCENT = 40, CELLS_TOO_FEW_FOR_DETOURS = 200 };

int64_t LR_KERNEL(auto)(const lr_search *search) {
    const lr_board *board = search->board;
    if (lr_puzzle_has_budget(board->puzzle)) return LR_KERNEL(budget_auto)(search);
    const int cells = board->rows * board->cols;
    int64_t moves = cells > CELLS_TOO_FEW_FOR_DESCENT ? LR_KERNEL(descent)(search) : LR_UNDECIDED;
    if (moves != LR_UNDECIDED) return moves;
    if (cells <= CELLS_TOO_FEW_FOR_DETOURS && board->stride == 1) return LR_KERNEL(bitbfs)(search);

    /* Unpaid bands may add up to a quarter of one pass over the board, and a few more. */
    const int64_t effort = (int64_t)(board->rows * board->stride) / 16 + 8;
    moves = LR_KERNEL(piece_detour_within)(search, effort);
    /* Windows also need less memory. */
    return moves >= LR_UNREACHABLE ? moves : LR_KERNEL(windows)(search);
}
