/* Families whose walls fall by chance. */
#include "gen/paint.h"

lr_status paint_open(painter *paint) {
    paint_corner_poses(paint->board, &paint->random);
    return LR_OK;
}

/* On a large board, an end that is shut in by chance would leave nothing to search. */
static void clear_around(grid *board, lr_state end) {
    int margin = min_int(min_int(board->rows, board->cols) / 16, 4);
    if (margin == 0) return;
    grid_box square = paint_turning_square(board, end);
    grid_fill(board,
              (grid_box){square.top - margin, square.left - margin, square.height + 2 * margin,
                         square.width + 2 * margin},
              0);
}

static void scatter(painter *paint) {
    paint_noise(paint->board, &paint->random, paint->density);
    clear_around(paint->board, paint->board->from);
    clear_around(paint->board, paint->board->to);
}

lr_status paint_random(painter *paint) {
    paint_corner_poses(paint->board, &paint->random);
    scatter(paint);
    return LR_OK;
}

lr_status paint_trail(painter *paint) {
    paint_corner_poses(paint->board, &paint->random);
    paint_noise(paint->board, &paint->random, paint->density);
    paint_route(paint->board, &paint->random);
    return LR_OK;
}

lr_status paint_anywhere(painter *paint) {
    grid *board = paint->board;
    grid corners = *board;
    do {
        board->from = paint_random_piece(board, &paint->random);
        board->to = paint_random_piece(board, &paint->random);
    } while (board->puzzle == GRID_LOG && !grid_ends_in_text(board));
    scatter(paint);
    if (board->puzzle != GRID_LOG) {
        board->to.pose = LR_POSE_ANY;
        grid_clear_ends(&corners); /* so that the text is a board by itself too */
    }
    return LR_OK;
}

lr_status paint_stretched(painter *paint) {
    grid *board = paint->board;
    int longest_run = max_int(2, max_int(board->rows, board->cols) / 8);
    rng column_runs = {rng_next(&paint->random)};
    paint_corner_poses(board, &paint->random);
    for (int top = 0, height = 0; top < board->rows; top += height) {
        rng widths = column_runs;
        height = rng_between(&paint->random, 1, longest_run);
        for (int left = 0, width = 0; left < board->cols; left += width) {
            width = rng_between(&widths, 1, longest_run);
            bool in_corner =
                (top == 0 && left == 0) || (top + height >= board->rows && left + width >= board->cols);
            if (rng_below(&paint->random, 1000) < paint->density && !in_corner)
                grid_fill(board, (grid_box){top, left, height, width}, 1);
        }
    }
    return LR_OK;
}

lr_status paint_tight(painter *paint) {
    if (!paint->budget_is_fixed)
        paint->board->budget = min_int(paint->board->budget, rng_between(&paint->random, 1, 3));
    return paint_random(paint);
}

lr_status paint_zero(painter *paint) {
    if (!paint->budget_is_fixed) paint->board->budget = 0;
    return paint_random(paint);
}

/* Up to one wall more than the budget can pass. */
lr_status paint_line(painter *paint) {
    grid *board = paint->board;
    int most = (board->puzzle == GRID_WALLS ? board->budget : 0) + 1;
    for (int walls = rng_between(&paint->random, 0, most); walls > 0; walls--)
        board->cells[rng_below(&paint->random, (int)grid_area(board))] = 1;
    return LR_OK;
}
