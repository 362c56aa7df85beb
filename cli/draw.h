/* Pictures of a board and a route on it. `route` may be NULL, or have no states. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "logroll_rules.h"

#include <stdio.h>

/* As text, with a legend of the signs that it used. False when memory runs out. */
bool cli_draw_route(FILE *out, const lr_board_view *board, const lr_route *route, bool colour);

/* As an SVG document. */
void cli_draw_svg(FILE *out, const lr_board_view *board, const lr_route *route);

static inline bool cli_has_route(const lr_route *route) { return route && route->moves != LR_UNREACHABLE; }

/* The cells that the piece covers; a goal with no pose is its one named cell. */
static inline lr_shape cli_shape_of(const lr_board_view *board, lr_state state) {
    return state.pose == LR_POSE_ANY ? LR_CELL(0, 0) : board->puzzle->poses[state.pose];
}

#endif
