/* A board as plain cells, one byte each, with its ends and budget. */
#ifndef GEN_GRID_H
#define GEN_GRID_H

#include <logroll.h>

typedef enum { GRID_LOG, GRID_BLOCK, GRID_MONKEY, GRID_WALLS, GRID_PUZZLE_COUNT } grid_puzzle;

/* Start from `grid board = {0}`. Its storage is reused until grid_free. */
typedef struct {
    grid_puzzle puzzle;
    int rows, cols, budget;
    lr_state from, to; /* as in lr_query, but only `to` may have LR_POSE_ANY */
    uint8_t *cells;    /* row after row: 1 is a wall, 0 is free */
    size_t capacity;
} grid;

/* A rectangle of cells. */
typedef struct {
    int top, left, height, width;
} grid_box;

const char *grid_puzzle_name(grid_puzzle puzzle);
lr_status grid_puzzle_find(const char *name, grid_puzzle *puzzle, lr_error *error);

static inline bool grid_has_budget(grid_puzzle puzzle) {
    return puzzle == GRID_MONKEY || puzzle == GRID_WALLS;
}

static inline int grid_piece_length(grid_puzzle puzzle) {
    return puzzle == GRID_LOG ? 3 : puzzle == GRID_BLOCK ? 2 : 1;
}

static inline size_t grid_area(const grid *board) { return (size_t)board->rows * (size_t)board->cols; }

static inline uint8_t *grid_cell(const grid *board, int row, int col) {
    return board->cells + (size_t)row * (size_t)board->cols + (size_t)col;
}

static inline bool grid_contains(const grid *board, int row, int col) {
    return (unsigned)row < (unsigned)board->rows && (unsigned)col < (unsigned)board->cols;
}

/* False for a wall, and for a cell off the board. */
static inline bool grid_is_free(const grid *board, int row, int col) {
    return grid_contains(board, row, col) && !*grid_cell(board, row, col);
}

/* The cells that a piece covers; with LR_POSE_ANY, only the cell that is named. */
static inline grid_box grid_piece_box(grid_puzzle puzzle, lr_state state) {
    int length = grid_piece_length(puzzle), back = puzzle == GRID_LOG;
    if (state.pose == LR_POSE_FLAT) return (grid_box){state.row, state.col - back, 1, length};
    if (state.pose == LR_POSE_UPRIGHT) return (grid_box){state.row - back, state.col, length, 1};
    return (grid_box){state.row, state.col, 1, 1};
}

/* The piece whose first cell is (top, left). */
static inline lr_state grid_piece_at(grid_puzzle puzzle, int top, int left, int pose) {
    int back = puzzle == GRID_LOG;
    return (lr_state){top + (pose == LR_POSE_UPRIGHT ? back : 0), left + (pose == LR_POSE_FLAT ? back : 0),
                      pose};
}

/* All cells free, no budget, and the ends in opposite corners. False when memory runs out. */
bool grid_reset(grid *board, grid_puzzle puzzle, int rows, int cols);
bool grid_copy(grid *copy, const grid *board);
void grid_free(grid *board);

/* Whether a board of this size has room for ends that its text can show. */
bool grid_size_fits(grid_puzzle puzzle, int rows, int cols);
/* The judge's ends. A log, whose judge has no fixed ones, gets parallel ends in the two corners. */
void grid_set_corner_ends(grid *board);

/* Sets the part of `box` that is on the board. */
void grid_fill(grid *board, grid_box box, uint8_t value);
bool grid_box_is_free(const grid *board, grid_box box);
void grid_clear_ends(grid *board);

/* Both ends lie on free cells, and the budget is one that the puzzle allows. */
bool grid_is_valid(const grid *board);
/* Whether the text alone shows the ends. If not, they travel beside it: see grid_query. */
bool grid_ends_in_text(const grid *board);

size_t grid_wall_count(const grid *board);
/* Covers the puzzle, cells, ends and budget, and is the same on every platform. */
uint64_t grid_hash(const grid *board);

/* Fills in `error`, which may be NULL, and returns `status`. */
__attribute__((format(printf, 3, 4))) lr_status gen_fail(lr_error *error, lr_status status,
                                                         const char *format, ...);

#endif
