/* A cell is one unit square. The colours are from Okabe and Ito's set, and shapes or letters repeat them. */
#include "cli/draw.h"

#include <inttypes.h>

enum { PICTURE_PIXELS = 960, CELL_PIXELS = 40 };

/* One rectangle per run of walls, and one path per row, since viewers limit an attribute's length. */
static void draw_walls(FILE *out, const lr_board_view *board) {
    fputs("<g fill=\"#444\" shape-rendering=\"crispEdges\">\n", out);
    for (int row = 0; row < board->rows; row++) {
        bool any = false;
        for (int col = 0; col < board->cols; col++) {
            int first = col;
            while (col < board->cols && !lr_view_is_free(board, row, col)) col++;
            if (col == first) continue;
            fprintf(out, "%sM%d %dh%dv1H%dz", any ? "" : "<path d=\"", first, row, col - first, first);
            any = true;
        }
        if (any) fputs("\"/>\n", out);
    }
    fputs("</g>\n", out);
}

static void draw_piece(FILE *out, const lr_board_view *board, lr_state state) {
    fputs("<path d=\"", out);
    for (int row = -LR_REACH; row <= LR_REACH; row++)
        for (int col = -LR_REACH; col <= LR_REACH; col++)
            if (lr_shape_has(cli_shape_of(board, state), row, col))
                fprintf(out, "M%d %dh1v1h-1z", state.col + col, state.row + row);
    fputs("\"/>\n", out);
}

static void draw_end(FILE *out, const lr_board_view *board, lr_state state, const char *fill) {
    fprintf(out, "<g fill=\"%s\">", fill);
    draw_piece(out, board, state);
    fputs("</g>\n", out);
}

static void draw_label(FILE *out, lr_state state, char letter) {
    fprintf(out, "<text x=\"%d.5\" y=\"%d.75\">%c</text>\n", state.col, state.row, letter);
}

typedef struct {
    double x, y;
} point;

/* The line follows the middle of the piece. */
static point middle_of(const lr_board_view *board, lr_state state) {
    double rows = 0, cols = 0, count = 0;
    for (int row = -LR_REACH; row <= LR_REACH; row++)
        for (int col = -LR_REACH; col <= LR_REACH; col++)
            if (lr_shape_has(cli_shape_of(board, state), row, col)) {
                rows += row;
                cols += col;
                count++;
            }
    return (point){state.col + cols / count + 0.5, state.row + rows / count + 0.5};
}

static void draw_line(FILE *out, const lr_board_view *board, const lr_route *route, double width) {
    fprintf(out,
            "<polyline fill=\"none\" stroke=\"#0072b2\" stroke-width=\"%.2f\" stroke-linejoin=\"round\" "
            "stroke-linecap=\"round\" points=\"",
            width);
    for (int64_t i = 0; i <= route->moves; i++) {
        point middle = middle_of(board, route->states[i]);
        fprintf(out, "%.1f,%.1f ", middle.x, middle.y);
    }
    fputs("\"/>\n<g fill=\"#fff\" stroke=\"#d55e00\" stroke-width=\"0.1\">\n", out);
    for (int64_t i = 1; i <= route->moves; i++) {
        lr_state state = route->states[i];
        point middle = middle_of(board, state);
        if (state.pose != route->states[i - 1].pose || !lr_view_is_free(board, state.row, state.col))
            fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"0.22\"/>\n", middle.x, middle.y);
    }
    fputs("</g>\n", out);
}

void cli_draw_svg(FILE *out, const lr_board_view *board, const lr_route *route) {
    int longer = board->rows > board->cols ? board->rows : board->cols;
    int scale = longer * CELL_PIXELS <= PICTURE_PIXELS ? CELL_PIXELS : (PICTURE_PIXELS + longer - 1) / longer;
    bool solved = cli_has_route(route);
    lr_state goal = solved ? route->states[route->moves] : board->to;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\">\n",
            board->cols, board->rows, board->cols * scale, board->rows * scale);
    if (solved)
        fprintf(out, "<title>%s: %" PRId64 " moves</title>\n", board->puzzle->name, route->moves);
    else
        fprintf(out, "<title>%s: no route</title>\n", board->puzzle->name);
    fputs("<rect width=\"100%\" height=\"100%\" fill=\"#f6f6f2\"/>\n"
          "<g fill=\"#cfe6f5\" shape-rendering=\"crispEdges\">\n",
          out);
    for (int64_t i = 0; solved && i <= route->moves; i++) draw_piece(out, board, route->states[i]);
    fputs("</g>\n", out);
    draw_walls(out, board);
    draw_end(out, board, goal, "#e69f00");
    draw_end(out, board, board->from, "#4cc3a0");
    if (solved) draw_line(out, board, route, scale >= 12 ? 0.16 : 2.0 / scale);
    fputs("<g font-family=\"sans-serif\" font-size=\"0.7\" font-weight=\"bold\" text-anchor=\"middle\" "
          "stroke=\"#fff\" stroke-width=\"0.12\" paint-order=\"stroke\">\n",
          out);
    draw_label(out, goal, 'E');
    draw_label(out, board->from, 'B');
    fputs("</g>\n</svg>\n", out);
}
