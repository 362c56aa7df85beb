#include "verify/relations.h"

#include "gen/paint.h"

#include <string.h>

enum { WIDEST_BORDER = 3 };

const char *relation_name(relation change) {
    static const char *const names[] = {"mirrored top to bottom",
                                        "mirrored left to right",
                                        "transposed",
                                        "with its ends swapped",
                                        "inside a border of walls",
                                        "with one wall fewer",
                                        "with more budget",
                                        "walled in across a word or tile edge"};
    return names[change];
}

bool relation_applies(relation change, const grid *board) {
    switch (change) {
    case RELATION_SWAP_ENDS: return board->to.pose != LR_POSE_ANY || grid_piece_length(board->puzzle) == 1;
    case RELATION_BORDER: return max_int(board->rows, board->cols) + 2 * WIDEST_BORDER <= LR_MAX_SIDE;
    case RELATION_FEWER_WALLS: return memchr(board->cells, 1, grid_area(board)) != NULL;
    case RELATION_MORE_BUDGET: return grid_has_budget(board->puzzle) && board->budget < LR_MAX_BUDGET;
    default: return true;
    }
}

bool relation_keeps_answer(relation change) {
    return change != RELATION_FEWER_WALLS && change != RELATION_MORE_BUDGET;
}

relation relation_draw(const grid *board, rng *random) {
    for (;;) {
        relation change = (relation)rng_below(random, RELATION_COUNT);
        if (relation_applies(change, board)) return change;
    }
}

static grid_box reflect_box(relation change, const grid *board, grid_box box) {
    if (change == RELATION_TRANSPOSE) return (grid_box){box.left, box.top, box.width, box.height};
    if (change == RELATION_MIRROR_ROWS) box.top = board->rows - box.top - box.height;
    if (change == RELATION_MIRROR_COLUMNS) box.left = board->cols - box.left - box.width;
    return box;
}

static lr_state reflect_end(relation change, const grid *board, lr_state end) {
    grid_box box = reflect_box(change, board, grid_piece_box(board->puzzle, end));
    int pose = end.pose == LR_POSE_ANY ? LR_POSE_ANY : box.height > 1 ? LR_POSE_UPRIGHT : LR_POSE_FLAT;
    return grid_piece_at(board->puzzle, box.top, box.left, pose);
}

static bool reflect(relation change, const grid *board, grid *changed) {
    grid_box whole = reflect_box(change, board, (grid_box){0, 0, board->rows, board->cols});
    if (!grid_reset(changed, board->puzzle, whole.height, whole.width)) return false;
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            grid_box cell = reflect_box(change, board, (grid_box){row, col, 1, 1});
            *grid_cell(changed, cell.top, cell.left) = *grid_cell(board, row, col);
        }
    changed->budget = board->budget;
    changed->from = reflect_end(change, board, board->from);
    changed->to = reflect_end(change, board, board->to);
    return true;
}

/* `frame` is the new board as seen from the old one; `ring` cells around the old one become walls. Even a
 * piece that breaks walls gains nothing out there: press its route onto the old board, and it is no longer
 * and enters no more walls. */
static bool surround(const grid *board, grid_box frame, int ring, grid *changed) {
    int top = -frame.top, left = -frame.left;
    if (!grid_reset(changed, board->puzzle, frame.height, frame.width)) return false;
    grid_fill(changed, (grid_box){top - ring, left - ring, board->rows + 2 * ring, board->cols + 2 * ring},
              1);
    for (int row = 0; row < board->rows; row++)
        memcpy(grid_cell(changed, top + row, left), grid_cell(board, row, 0), (size_t)board->cols);
    changed->budget = board->budget;
    changed->from = (lr_state){board->from.row + top, board->from.col + left, board->from.pose};
    changed->to = (lr_state){board->to.row + top, board->to.col + left, board->to.pose};
    return true;
}

static bool add_border(const grid *board, rng *random, grid *changed) {
    int top = rng_between(random, 1, WIDEST_BORDER), left = rng_between(random, 1, WIDEST_BORDER);
    int bottom = rng_between(random, 1, WIDEST_BORDER), right = rng_between(random, 1, WIDEST_BORDER);
    return surround(board, (grid_box){-top, -left, top + board->rows + bottom, left + board->cols + right},
                    WIDEST_BORDER, changed);
}

/* Where `side` lines must begin so as to lie on both sides of line 8, 16, 32, 64 or 128. */
static int straddling_offset(int side, rng *random) {
    int edge = 8 << rng_below(random, 5);
    return max_int(0, edge - rng_between(random, 1, max_int(1, side - 1)));
}

static bool embed(const grid *board, rng *random, grid *changed) {
    int top = straddling_offset(board->rows, random), left = straddling_offset(board->cols, random);
    int bottom = rng_below(random, 5), right = rng_below(random, 5);
    /* Half of the copies have open ground beyond a ring that is just too thick to pass. */
    int ring = rng_one_in(random, 2) ? LR_MAX_SIDE : board->puzzle == GRID_MONKEY ? 2 : board->budget + 1;
    return surround(board, (grid_box){-top, -left, top + board->rows + bottom, left + board->cols + right},
                    ring, changed);
}

static void remove_wall(grid *board, rng *random) {
    size_t area = grid_area(board), index = (size_t)rng_below(random, (int)area);
    while (!board->cells[index]) index = index + 1 < area ? index + 1 : 0;
    board->cells[index] = 0;
}

bool relation_apply(relation change, const grid *board, rng *random, grid *changed) {
    if (change <= RELATION_TRANSPOSE) return reflect(change, board, changed);
    if (change == RELATION_BORDER) return add_border(board, random, changed);
    if (change == RELATION_EMBED) return embed(board, random, changed);
    if (!grid_copy(changed, board)) return false;
    if (change == RELATION_FEWER_WALLS) remove_wall(changed, random);
    if (change == RELATION_MORE_BUDGET) changed->budget++;
    if (change == RELATION_SWAP_ENDS) {
        changed->from = board->to;
        changed->to = board->from;
        if (changed->from.pose == LR_POSE_ANY) changed->from.pose = LR_POSE_FLAT;
    }
    return true;
}
