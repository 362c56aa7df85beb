/* Chooses among the methods by what it measures. Each is exact, so any choice is. */
#include "bits/bits.h"

int64_t LR_KERNEL(auto)(const lr_search *search) {
    const lr_board *board = search->board;
    if (lr_puzzle_has_budget(board->puzzle)) return LR_KERNEL(budget_auto)(search);
    int64_t moves = LR_KERNEL(piece_detour_within)(search, 16 + (int64_t)board->rows * board->stride / 16);
    return moves >= LR_UNREACHABLE ? moves : LR_KERNEL(windows)(search);
}
