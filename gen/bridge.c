#include "gen/bridge.h"

#include "gen/text.h"

#include <stdlib.h>

const lr_puzzle *grid_rules(grid_puzzle puzzle) {
    const lr_puzzle *rules = NULL;
    lr_puzzle_find(grid_puzzle_name(puzzle), &rules, NULL);
    return rules;
}

lr_query grid_query(const grid *board) {
    bool needed = !grid_ends_in_text(board);
    return (lr_query){.has_from = needed, .has_to = needed, .from = board->from, .to = board->to};
}

lr_status grid_load(const grid *board, lr_backend backend, lr_board **loaded, lr_error *error) {
    size_t length = 0;
    char *text = grid_text(board, &length);
    if (!text) return gen_fail(error, LR_NO_MEMORY, "out of memory for the board's text");
    lr_query query = grid_query(board);
    lr_status status = lr_board_load(grid_rules(board->puzzle), backend, text, length, &query, loaded, error);
    free(text);
    return status;
}

lr_status grid_from_board(grid *board, const lr_board *loaded, lr_error *error) {
    lr_board_view view = lr_board_describe(loaded);
    grid_puzzle puzzle = GRID_LOG;
    lr_status status = grid_puzzle_find(view.puzzle->name, &puzzle, error);
    if (status != LR_OK) return status;
    if (!grid_reset(board, puzzle, view.rows, view.cols))
        return gen_fail(error, LR_NO_MEMORY, "out of memory for a %d x %d board", view.rows, view.cols);
    for (int row = 0; row < view.rows; row++)
        for (int col = 0; col < view.cols; col++)
            *grid_cell(board, row, col) = !lr_view_is_free(&view, row, col);
    board->budget = view.budget;
    board->from = view.from;
    board->to = view.to;
    if (board->from.pose == LR_POSE_ANY) board->from.pose = LR_POSE_FLAT;
    if (grid_has_budget(puzzle)) board->to.pose = LR_POSE_ANY;
    return LR_OK;
}
