#include "gen/grid.h"

#include "gen/rng.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const puzzle_names[GRID_PUZZLE_COUNT] = {"log", "block", "monkey", "walls"};

lr_status gen_fail(lr_error *error, lr_status status, const char *format, ...) {
    if (!error) return status;
    va_list arguments;
    va_start(arguments, format);
    error->line = error->column = 0;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

const char *grid_puzzle_name(grid_puzzle puzzle) { return puzzle_names[puzzle]; }

lr_status grid_puzzle_find(const char *name, grid_puzzle *puzzle, lr_error *error) {
    for (int index = 0; index < GRID_PUZZLE_COUNT; index++) {
        if (strcmp(name, puzzle_names[index]) != 0) continue;
        *puzzle = (grid_puzzle)index;
        return LR_OK;
    }
    return gen_fail(error, LR_UNKNOWN_NAME, "unknown puzzle '%.40s'; known: log, block, monkey, walls", name);
}

bool grid_reset(grid *board, grid_puzzle puzzle, int rows, int cols) {
    size_t area = (size_t)rows * (size_t)cols;
    if (area > board->capacity) {
        uint8_t *cells = malloc(area);
        if (!cells) return false;
        free(board->cells);
        board->cells = cells;
        board->capacity = area;
    }
    board->puzzle = puzzle;
    board->rows = rows;
    board->cols = cols;
    board->budget = 0;
    memset(board->cells, 0, area);
    grid_set_corner_ends(board);
    return true;
}

bool grid_copy(grid *copy, const grid *board) {
    if (!grid_reset(copy, board->puzzle, board->rows, board->cols)) return false;
    memcpy(copy->cells, board->cells, grid_area(board));
    copy->budget = board->budget;
    copy->from = board->from;
    copy->to = board->to;
    return true;
}

void grid_free(grid *board) {
    free(board->cells);
    *board = (grid){0};
}

bool grid_size_fits(grid_puzzle puzzle, int rows, int cols) {
    if (rows < 1 || cols < 1) return false;
    if (puzzle == GRID_LOG) return (int64_t)rows * cols >= 6;
    return cols >= grid_piece_length(puzzle);
}

void grid_set_corner_ends(grid *board) {
    int rows = board->rows, cols = board->cols;
    if (board->puzzle != GRID_LOG) {
        board->from = (lr_state){0, 0, LR_POSE_FLAT};
        board->to = (lr_state){rows - 1, cols - 1, LR_POSE_ANY};
    } else if (cols >= 3) {
        board->from = (lr_state){0, 1, LR_POSE_FLAT};
        board->to = (lr_state){rows - 1, cols - 2, LR_POSE_FLAT};
    } else {
        board->from = (lr_state){1, 0, LR_POSE_UPRIGHT};
        board->to = (lr_state){rows - 2, cols - 1, LR_POSE_UPRIGHT};
    }
}

void grid_fill(grid *board, grid_box box, uint8_t value) {
    int left = box.left < 0 ? 0 : box.left;
    int right = box.left + box.width > board->cols ? board->cols : box.left + box.width;
    int bottom = box.top + box.height > board->rows ? board->rows : box.top + box.height;
    for (int row = box.top < 0 ? 0 : box.top; row < bottom && left < right; row++)
        memset(grid_cell(board, row, left), value, (size_t)(right - left));
}

bool grid_box_is_free(const grid *board, grid_box box) {
    for (int row = box.top; row < box.top + box.height; row++)
        for (int col = box.left; col < box.left + box.width; col++)
            if (!grid_is_free(board, row, col)) return false;
    return true;
}

void grid_clear_ends(grid *board) {
    grid_fill(board, grid_piece_box(board->puzzle, board->from), 0);
    grid_fill(board, grid_piece_box(board->puzzle, board->to), 0);
}

static bool piece_fits(const grid *board, lr_state state) {
    int last_pose = grid_has_budget(board->puzzle) ? LR_POSE_FLAT : LR_POSE_UPRIGHT;
    if (state.pose < LR_POSE_ANY || state.pose > last_pose || !grid_contains(board, state.row, state.col))
        return false;
    if (state.pose != LR_POSE_ANY || board->puzzle != GRID_LOG)
        return grid_box_is_free(board, grid_piece_box(board->puzzle, state));
    return grid_box_is_free(board, (grid_box){state.row, state.col - 1, 1, 3}) ||
           grid_box_is_free(board, (grid_box){state.row - 1, state.col, 3, 1});
}

bool grid_is_valid(const grid *board) {
    int max_budget = grid_has_budget(board->puzzle) ? LR_MAX_BUDGET : 0;
    return board->budget >= 0 && board->budget <= max_budget && board->from.pose != LR_POSE_ANY &&
           piece_fits(board, board->from) && piece_fits(board, board->to);
}

bool grid_ends_in_text(const grid *board) {
    lr_state from = board->from, to = board->to;
    if (board->puzzle != GRID_LOG)
        return from.row == 0 && from.col == 0 && from.pose == LR_POSE_FLAT && to.row == board->rows - 1 &&
               to.col == board->cols - 1 && (to.pose == LR_POSE_ANY || board->puzzle != GRID_BLOCK);
    grid_box start = grid_piece_box(GRID_LOG, from), goal = grid_piece_box(GRID_LOG, to);
    return to.pose != LR_POSE_ANY &&
           (start.top + start.height <= goal.top || goal.top + goal.height <= start.top ||
            start.left + start.width <= goal.left || goal.left + goal.width <= start.left);
}

size_t grid_wall_count(const grid *board) {
    size_t count = 0;
    for (size_t index = 0; index < grid_area(board); index++) count += board->cells[index];
    return count;
}

uint64_t grid_hash(const grid *board) {
    const int facts[] = {(int)board->puzzle, board->rows,      board->cols,   board->budget, board->from.row,
                         board->from.col,    board->from.pose, board->to.row, board->to.col, board->to.pose};
    uint64_t hash = 0, word = 0;
    for (size_t index = 0; index < sizeof facts / sizeof *facts; index++)
        hash = rng_stream(hash, (uint32_t)facts[index]).state;
    for (size_t index = 0; index < grid_area(board); index++) {
        word = word << 1 | board->cells[index];
        if (index % 64 == 63) hash = rng_stream(hash, word).state;
    }
    return rng_stream(hash, word).state;
}
