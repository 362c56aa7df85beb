#include "cli/draw.h"

#include <stdlib.h>

/* Where two signs fall on one cell, the later in this list is shown. */
typedef enum { FREE, WALL, COVERED, UP, DOWN, LEFT, RIGHT, JUMP, TURN, BROKEN, GOAL, START, SIGN_COUNT } sign;

static const struct {
    char letter;
    const char *colour, *legend;
} signs[SIGN_COUNT] = {
    [FREE] = {'.', "2", NULL},
    [WALL] = {'#', "0", "# wall"},
    [COVERED] = {'o', "36", "o passed over"},
    [UP] = {'^', "1;36", NULL},
    [DOWN] = {'v', "1;36", NULL},
    [LEFT] = {'<', "1;36", NULL},
    [RIGHT] = {'>', "1;36", NULL},
    [JUMP] = {'J', "1;33", "J jump from here"},
    [TURN] = {'T', "1;33", "T turn"},
    [BROKEN] = {'X', "1;31", "X wall entered"},
    [GOAL] = {'E', "1;35", "E goal"},
    [START] = {'B', "1;32", "B start"},
};

static void stamp(uint8_t *canvas, const lr_board_view *board, lr_state at, lr_shape shape, sign mark) {
    for (int row = at.row - LR_REACH; row <= at.row + LR_REACH; row++)
        for (int col = at.col - LR_REACH; col <= at.col + LR_REACH; col++) {
            if (!lr_shape_has(shape, row - at.row, col - at.col)) continue;
            if (row < 0 || row >= board->rows || col < 0 || col >= board->cols) continue;
            uint8_t *cell = &canvas[(size_t)row * (size_t)board->cols + (size_t)col];
            if (*cell < mark) *cell = mark;
        }
}

static sign sign_of_move(lr_state from, lr_state to) {
    if (from.pose != to.pose) return TURN;
    if (abs(to.row - from.row) + abs(to.col - from.col) != 1) return JUMP;
    if (to.row != from.row) return to.row < from.row ? UP : DOWN;
    return to.col < from.col ? LEFT : RIGHT;
}

static void paint(uint8_t *canvas, const lr_board_view *board, const lr_route *route) {
    lr_state goal = cli_has_route(route) ? route->states[route->moves] : board->to;
    stamp(canvas, board, board->from, cli_shape_of(board, board->from), START);
    stamp(canvas, board, goal, cli_shape_of(board, goal), GOAL);
    for (int64_t i = 0; cli_has_route(route) && i < route->moves; i++) {
        lr_state state = route->states[i];
        bool in_wall = !lr_view_is_free(board, state.row, state.col);
        stamp(canvas, board, state, cli_shape_of(board, state), COVERED);
        stamp(canvas, board, state, LR_CELL(0, 0),
              in_wall ? BROKEN : sign_of_move(state, route->states[i + 1]));
    }
}

bool cli_draw_route(FILE *out, const lr_board_view *board, const lr_route *route, bool colour) {
    uint8_t *canvas = calloc((size_t)board->rows, (size_t)board->cols);
    if (!canvas) return false;
    paint(canvas, board, route);
    bool used[SIGN_COUNT] = {false};
    const uint8_t *cell = canvas;
    for (int row = 0; row < board->rows; row++) {
        sign previous = SIGN_COUNT;
        for (int col = 0; col < board->cols; col++, cell++) {
            sign mark = *cell ? *cell : lr_view_is_free(board, row, col) ? FREE : WALL;
            if (col) putc(' ', out);
            if (colour && mark != previous) fprintf(out, "\033[0;%sm", signs[mark].colour);
            putc(signs[mark].letter, out);
            used[mark] = true;
            previous = mark;
        }
        fputs(colour ? "\033[0m\n" : "\n", out);
    }
    const char *gap = "";
    for (int mark = SIGN_COUNT - 1; mark >= 0; mark--) {
        if (!used[mark] || !signs[mark].legend) continue;
        fprintf(out, "%s%s", gap, signs[mark].legend);
        gap = ", ";
    }
    putc('\n', out);
    free(canvas);
    return true;
}
