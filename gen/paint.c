#include "gen/paint.h"

void paint_noise(grid *board, rng *random, int density) {
    uint32_t threshold = (uint32_t)density * 65536 / 1000;
    uint8_t *cells = board->cells;
    uint64_t bits = 0;
    for (size_t index = 0, area = grid_area(board); index < area; index++, bits >>= 16) {
        if (index % 4 == 0) bits = rng_next(random);
        cells[index] = (bits & 0xffff) < threshold;
    }
}

static bool has_room_to_turn(const grid *board) {
    int length = grid_piece_length(board->puzzle);
    return length > 1 && board->rows >= length && board->cols >= length;
}

void paint_corner_poses(grid *board, rng *random) {
    if (board->puzzle != GRID_LOG || !has_room_to_turn(board)) return;
    board->from = grid_piece_at(GRID_LOG, 0, 0, rng_below(random, 2));
    if (rng_one_in(random, 2)) board->to = (lr_state){board->rows - 2, board->cols - 1, LR_POSE_UPRIGHT};
    if (!grid_ends_in_text(board)) grid_set_corner_ends(board);
}

lr_state paint_random_piece(const grid *board, rng *random) {
    int length = grid_piece_length(board->puzzle);
    bool upright = has_room_to_turn(board) ? rng_one_in(random, 2) : board->cols < length;
    int top = rng_between(random, 0, board->rows - (upright ? length : 1));
    int left = rng_between(random, 0, board->cols - (upright ? 1 : length));
    return grid_piece_at(board->puzzle, top, left, upright ? LR_POSE_UPRIGHT : LR_POSE_FLAT);
}

grid_box paint_turning_square(const grid *board, lr_state state) {
    int length = grid_piece_length(board->puzzle), back = board->puzzle == GRID_LOG;
    int height = min_int(length, board->rows), width = min_int(length, board->cols);
    return (grid_box){clamp_int(state.row - back, 0, board->rows - height),
                      clamp_int(state.col - back, 0, board->cols - width), height, width};
}

static bool slide(grid *board, lr_state *piece, int down, int right) {
    lr_state next = {piece->row + down, piece->col + right, piece->pose};
    grid_box box = grid_piece_box(board->puzzle, next);
    if (box.top < 0 || box.left < 0 || box.top + box.height > board->rows ||
        box.left + box.width > board->cols)
        return false;
    grid_fill(board, box, 0);
    *piece = next;
    return true;
}

/* In a free turning square, a piece can get from any placement to any other. */
static void turn(grid *board, lr_state *piece, rng *random) {
    if (!has_room_to_turn(board)) return;
    grid_box square = paint_turning_square(board, *piece);
    int offset = rng_below(random, square.height);
    grid_fill(board, square, 0);
    *piece = piece->pose == LR_POSE_FLAT
                 ? grid_piece_at(board->puzzle, square.top, square.left + offset, LR_POSE_UPRIGHT)
                 : grid_piece_at(board->puzzle, square.top + offset, square.left, LR_POSE_FLAT);
}

/* How far a span must move to lie inside another. */
static int distance_into(int start, int length, int target_start, int target_length) {
    return clamp_int(start, target_start, target_start + target_length - length) - start;
}

void paint_route(grid *board, rng *random) {
    lr_state piece = board->from;
    grid_clear_ends(board);
    for (;;) {
        grid_box box = grid_piece_box(board->puzzle, piece);
        grid_box target = piece.pose == board->to.pose ? grid_piece_box(board->puzzle, board->to)
                                                       : paint_turning_square(board, board->to);
        int down = distance_into(box.top, box.height, target.top, target.height);
        int right = distance_into(box.left, box.width, target.left, target.width);
        int rows_apart = max_int(down, -down), cols_apart = max_int(right, -right);
        if (rows_apart + cols_apart == 0) {
            grid_fill(board, target, 0);
            return;
        }
        int choice = rng_below(random, 10);
        if (choice < 2)
            slide(board, &piece, 2 * choice - 1, 0);
        else if (choice < 4)
            slide(board, &piece, 0, 2 * choice - 5);
        else if (choice == 4)
            turn(board, &piece, random);
        else if (rng_below(random, rows_apart + cols_apart) < rows_apart)
            slide(board, &piece, down > 0 ? 1 : -1, 0);
        else
            slide(board, &piece, 0, right > 0 ? 1 : -1);
    }
}

void paint_walk(grid *board, rng *random, int moves) {
    static const int downs[] = {0, 1, 0, -1}, rights[] = {1, 0, -1, 0};
    int heading = rng_below(random, 4);
    board->to = board->from;
    for (; moves > 0; moves--) {
        int choice = rng_below(random, 8);
        if (choice == 0)
            turn(board, &board->to, random);
        else if (choice == 1 || !slide(board, &board->to, downs[heading], rights[heading]))
            heading = (heading + (rng_one_in(random, 2) ? 1 : 3)) % 4;
    }
    grid_clear_ends(board);
}

void paint_wall(grid *board, bool transposed, grid_box box, uint8_t value) {
    grid_fill(board, transposed ? (grid_box){box.left, box.top, box.width, box.height} : box, value);
}

void paint_lanes(painter *paint, bool transposed, int length) {
    grid *board = paint->board;
    int piece = grid_piece_length(board->puzzle), breadth = transposed ? board->rows : board->cols;
    /* Walls come in pairs, so that the last lane runs toward the goal. */
    for (int line = piece; line + 2 * (piece + 1) <= length;) {
        for (int side = 0; side < 2; side++) {
            int gap = piece + rng_one_in(&paint->random, 4);
            paint_wall(board, transposed, (grid_box){line, side ? gap : 0, 1, breadth - gap}, 1);
            line += piece + 1;
        }
        line += rng_one_in(&paint->random, 4);
    }
}
