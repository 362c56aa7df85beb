/* `auto` for puzzles with a budget. */
#include "method.h"
#include "registry.h"

int64_t LR_KERNEL(budget_auto)(const lr_search *search) {
    const lr_board *board = search->board;
    int64_t moves = LR_KERNEL(budget_detour_within)(search, (int64_t)board->rows * board->cols / 64);
    return moves >= LR_UNREACHABLE ? moves : LR_KERNEL(bfs)(search);
}
