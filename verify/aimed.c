#include "verify/aimed.h"

#include "gen/paint.h"

enum { TILE = 8, WORD = 64, MOST_OVERHANG = 16, MOST_RUNS = 2 * WORD + MOST_OVERHANG, BUSY_REACH = 5 };

/* Lists where runs begin, and after them `side`. Runs are short near `edge`, and one often begins there. */
static int cut_into_runs(int side, int edge, rng *random, int *starts) {
    int count = 0;
    const int stop = rng_one_in(random, 2) ? edge : edge - rng_between(random, 1, BUSY_REACH);
    for (int line = 0; line < side;) {
        starts[count++] = line;
        const bool is_busy = line >= edge - BUSY_REACH || rng_one_in(random, 2);
        const int next = line + rng_between(random, 1, is_busy ? 3 : edge);
        line = line < stop && next > stop ? stop : next;
    }
    starts[count] = side;
    return count;
}

/* A placement within `reach` rows and columns of a cell, as far as the board allows. */
static lr_state piece_near(const grid *board, int row, int col, int reach, rng *random) {
    const int pose = paint_random_piece(board, random).pose;
    const grid_box box = grid_piece_box(board->puzzle, (lr_state){0, 0, pose});
    const int top = clamp_int(row + rng_between(random, -reach, reach), 0, board->rows - box.height);
    const int left = clamp_int(col + rng_between(random, -reach, reach), 0, board->cols - box.width);
    return grid_piece_at(board->puzzle, top, left, pose);
}

static void paint_runs(grid *board, bool is_tall, int edge, int percent, rng *random) {
    int along[MOST_RUNS + 1], across[MOST_RUNS + 1];
    const int runs_along = cut_into_runs(is_tall ? board->rows : board->cols, edge, random, along);
    const int runs_across = cut_into_runs(is_tall ? board->cols : board->rows, TILE, random, across);
    for (int i = 0; i < runs_across; i++)
        for (int j = 0; j < runs_along; j++)
            paint_wall(board, is_tall,
                       (grid_box){across[i], along[j], across[i + 1] - across[i], along[j + 1] - along[j]},
                       rng_below(random, 100) < percent);
}

/* Far apart, or else together: at the edge, or at the first line, where a row could wrap around. */
static void place_ends(grid *board, bool is_tall, int edge, rng *random) {
    const int kind = rng_below(random, 5);
    if (kind < 2) {
        board->from = piece_near(board, 0, 0, BUSY_REACH, random);
        board->to = piece_near(board, board->rows, board->cols, TILE, random);
    } else {
        const int length = is_tall ? board->rows : board->cols, breadth = is_tall ? board->cols : board->rows;
        const int along = kind == 2 ? grid_piece_length(board->puzzle) : min_int(edge, length - 2);
        const int across = breadth > TILE ? TILE : breadth / 2, reach = 1 + grid_piece_length(board->puzzle);
        board->from = piece_near(board, is_tall ? along : across, is_tall ? across : along, reach, random);
        board->to = piece_near(board, is_tall ? along : across, is_tall ? across : along, reach, random);
    }
    grid_clear_ends(board);
}

lr_status aimed_patchwork(grid_puzzle puzzle, rng *random, grid *board) {
    static const int edges[] = {2 * TILE, 2 * TILE, WORD, WORD, 2 * WORD};
    const int edge = edges[rng_below(random, sizeof edges / sizeof *edges)];
    const bool is_short = edge < WORD, is_tall = rng_one_in(random, is_short ? 2 : 5);
    const int length = edge + (rng_one_in(random, 3) ? 0 : rng_between(random, 1, MOST_OVERHANG));
    const int breadth =
        is_short ? rng_between(random, TILE - 1, TILE + 3) : rng_between(random, 1, is_tall ? 2 : 6);
    if (!grid_reset(board, puzzle, is_tall ? length : breadth, is_tall ? breadth : length))
        return LR_NO_MEMORY;
    const int percent = grid_has_budget(puzzle) ? rng_between(random, 25, 60) : rng_between(random, 5, 20);
    if (grid_has_budget(puzzle)) board->budget = rng_below(random, 4);
    paint_runs(board, is_tall, edge, percent, random);
    place_ends(board, is_tall, edge, random);
    return LR_OK;
}

lr_status aimed_rivals(grid_puzzle puzzle, rng *random, grid *board) {
    enum { ROWS = 100, MOST_CLIMB = 16, MOST_DIFFERENCE = 6 };
    const int piece = grid_piece_length(puzzle), pitch = piece + 1, lanes = 2 * rng_between(random, 1, 3);
    const int climb = rng_between(random, 1, MOST_CLIMB), comb_rows = climb + piece;
    const int cols = lanes * pitch - 1;
    const int depth = max_int(1, lanes * climb / 2 + rng_between(random, -MOST_DIFFERENCE, MOST_DIFFERENCE));
    if (!grid_reset(board, puzzle, ROWS, cols)) return LR_NO_MEMORY;
    /* Above the ends is a comb, which may be shut. Below them hangs a block with a lane around it. */
    const int gap = rng_one_in(random, 4) ? 0 : piece;
    for (int tooth = 1; tooth < lanes; tooth++)
        grid_fill(board, (grid_box){tooth % 2 ? gap : 0, tooth * pitch - 1, comb_rows - gap, 1}, 1);
    grid_fill(board, (grid_box){comb_rows, piece, depth, cols - 2 * piece}, 1);
    grid_fill(board, (grid_box){comb_rows + depth + piece, 0, ROWS, cols}, 1);
    board->from = grid_piece_at(puzzle, comb_rows - 1, 0, LR_POSE_FLAT);
    board->to = grid_piece_at(puzzle, comb_rows - 1, cols - piece, LR_POSE_FLAT);
    return LR_OK;
}

lr_status aimed_seam(grid_puzzle puzzle, rng *random, grid *board) {
    enum { BUSY_COLS = 16, GOAL_REACH = 4 };
    /* Words that overlap end before the second multiple of 64. */
    const int edge = rng_one_in(random, 4) ? 2 * WORD - rng_between(random, 4, TILE) : WORD;
    const int rows = rng_between(random, 4, TILE), cols = edge + rng_between(random, 1, 6);
    if (!grid_reset(board, puzzle, rows, cols)) return LR_NO_MEMORY;
    paint_noise(board, random, rng_between(random, 50, 200));
    grid_fill(board, (grid_box){0, 0, rows, cols - BUSY_COLS}, 0);
    board->from = piece_near(board, 0, cols - BUSY_COLS, 1, random);
    board->to = piece_near(board, 0, edge - 2, GOAL_REACH, random);
    grid_clear_ends(board);
    return LR_OK;
}

lr_status aimed_rock(rng *random, grid *board) {
    const int side = rng_between(random, 7, 14);
    if (!grid_reset(board, GRID_WALLS, side, side + rng_between(random, -1, 1))) return LR_NO_MEMORY;
    paint_noise(board, random, rng_between(random, 550, 700));
    board->budget = side * 2 / 3 + rng_between(random, -1, 1);
    grid_clear_ends(board);
    return LR_OK;
}
