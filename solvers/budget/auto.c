/* `auto` for puzzles with a budget. Each stage is exact or gives up, so the order affects only the time.
 * Cheap stages go first, and each gets an effort that is a small part of what `bfs` would spend. */
#include "registry.h"
#include "small.h"
#include "texture.h"

/* Where methods begin to pay. */
enum {
    LEAST_SIDE = 4, /* a narrower board leaves vectors empty */
    LEAST_AREA_TO_SWEEP = 1200,
    LARGE_AREA = 60000,
    LEAST_BUDGET_IN_MAZES = 4
};

/* Cells times amounts, or cells times levels: a table beyond this takes too much memory for a gamble. */
enum { MOST_TABLE_ENTRIES = 1 << 27 };

typedef struct {
    bool is_narrow; /* there is little open ground */
    bool is_maze;   /* and it winds, in nearly one piece */
    bool has_grain; /* nearly all of it is corridors that run one way */
} survey;

static survey survey_of(const lr_board *board) {
    enum { SAMPLED_ROWS = 16 };
    /* The step shares no factor with the pitch of a fine lattice, so it sees all kinds of row. */
    const lr_texture counts = lr_texture_of(board, board->rows / SAMPLED_ROWS / 6 * 6 + 1);
    const int64_t along_rows = counts.runs_along_rows, along_cols = counts.runs_along_cols;
    const int64_t fewer = along_rows < along_cols ? along_rows : along_cols,
                  more = along_rows + along_cols - fewer;
    const int64_t pieces_less_loops = along_rows + along_cols + counts.squares - counts.cells;
    const bool is_narrow = 4 * counts.squares < counts.cells;
    return (survey){is_narrow,
                    is_narrow && 12 * counts.bends > counts.cells && 32 * pieces_less_loops < counts.cells,
                    6 * fewer < more && 3 * more > counts.cells};
}

/* Gives back the kernels' buffers, so that they do not count against the next stage. */
static void make_room(lr_scratch *scratch) {
    for (int slot = 0; slot < LR_KERNEL_SLOTS; slot++)
        if (scratch->sizes[slot]) lr_scratch_replace(scratch, slot, 0, 0);
}

static bool decides(lr_bounded_kernel *stage, const lr_search *search, int64_t effort, int64_t *moves) {
    *moves = stage(search, effort);
    if (*moves == LR_OUT_OF_MEMORY) make_room(search->scratch);
    return *moves >= LR_UNREACHABLE;
}

/* Whether the ends are far apart, and one is below and to the right of the other, as a sweep runs. */
static bool ends_suit_diagonals(const lr_board *board, int64_t area) {
    const int64_t distance = lr_cells_apart(board->from, board->to);
    return 4 * distance * distance >= area &&
           (board->to.row - board->from.row) * (board->to.col - board->from.col) >= 0;
}

/* A few sweeps of a grid that is either very small or only a few lines wide. */
static bool merging_decides(const lr_search *search, int64_t area, int64_t *moves) {
    const lr_board *board = search->board;
    const int64_t share = area * lr_min(board->budget + 4, 10) / 48,
                  few_lines = 16 * (board->rows + board->cols) + area / 128;
    return decides(LR_KERNEL(budget_merged_within), search,
                   (share < few_lines ? share : few_lines) / (1 + board->budget / 64), moves);
}

static int levels_worth_sweeping(const lr_board *board, int64_t area) {
    const int by_time = lr_min(12 + 4 * lr_min(board->budget, 3), 4 + board->rows / 8);
    return lr_min(by_time, 1 + (int)(MOST_TABLE_ENTRIES / area));
}

/* The stages that visit the whole board. */
static bool sweeping_decides(const lr_search *search, survey seen, int64_t area, int64_t *moves) {
    const lr_board *board = search->board;
    const int budget = board->budget, levels = seen.has_grain ? 1 : levels_worth_sweeping(board, area);
    const bool is_large = area >= LARGE_AREA;
    /* In narrow ways, a search may well end before it has seen much. */
    if (is_large && seen.is_narrow && decides(LR_KERNEL(budget_wave_within), search, area / 16, moves))
        return true;
    if (ends_suit_diagonals(board, area) &&
        decides(LR_KERNEL(budget_diagonals_within), search, levels, moves))
        return true;
    if (seen.has_grain && area * (budget + 1) <= MOST_TABLE_ENTRIES)
        return decides(LR_KERNEL(budget_lanes_within), search, area * (8 + budget) / 2, moves);
    return is_large && seen.is_maze && budget >= LEAST_BUDGET_IN_MAZES &&
           decides(LR_KERNEL(budget_priced_within), search, area * lr_min(budget, 10) / 2, moves);
}

static bool any_stage_decides(const lr_search *search, int64_t *moves) {
    const lr_board *board = search->board;
    const int64_t area = (int64_t)board->rows * board->cols;
    if (merging_decides(search, area, moves)) return true;

    /* With few states to a cell and few cells to a front, vectors have nothing to work on. */
    const survey seen = survey_of(board);
    if (seen.is_narrow && board->budget <= 1) return false;
    if (area >= LEAST_AREA_TO_SWEEP) {
        if (sweeping_decides(search, seen, area, moves)) return true;
        if ((seen.has_grain && seen.is_narrow) || (seen.is_maze && board->budget < LEAST_BUDGET_IN_MAZES))
            return false;
    }
    return decides(LR_KERNEL(budget_wave_within), search, INT64_MAX, moves) ||
           decides(LR_KERNEL(budget_detour_within), search, area / 256, moves);
}

int64_t LR_KERNEL(budget_auto)(const lr_search *search) {
    const lr_board *board = search->board;
    if (lr_min(board->rows, board->cols) >= LEAST_SIDE) {
        int64_t moves = LR_KERNEL(budget_probe)(search);
        if (moves != LR_UNDECIDED) return moves;
        if (lr_is_small(board)) return LR_KERNEL(budget_bitbfs)(search);
        if (any_stage_decides(search, &moves)) return moves;
    }
    const int64_t moves = LR_KERNEL(bfs)(search);
    if (moves != LR_OUT_OF_MEMORY) return moves;
    make_room(search->scratch);
    return LR_KERNEL(bfs)(search);
}
