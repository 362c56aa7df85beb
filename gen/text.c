#include "gen/text.h"

#include <stdlib.h>

enum { HEADER_SIZE = 40 };

static bool is_spaced(const grid *board) {
    return board->puzzle == GRID_BLOCK || board->puzzle == GRID_MONKEY;
}

/* snprintf would cost more than solving a small board. */
static char *put_number(char *out, int number, char after) {
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10) digits++;
    for (int place = digits - 1; place >= 0; place--, number /= 10) out[place] = (char)('0' + number % 10);
    out[digits] = after;
    return out + digits + 1;
}

static char *put_header(const grid *board, char *out) {
    if (board->puzzle == GRID_MONKEY)
        return put_number(put_number(put_number(out, board->budget, '\n'), board->cols, ' '), board->rows,
                          '\n');
    if (board->puzzle == GRID_WALLS)
        return put_number(put_number(put_number(out, board->rows, ' '), board->cols, ' '), board->budget,
                          '\n');
    if (board->rows != board->cols) out = put_number(out, board->rows, ' ');
    return put_number(out, board->cols, '\n');
}

static void mark_log(char *line, int row, lr_state state, char letter) {
    grid_box box = grid_piece_box(GRID_LOG, state);
    if (row < box.top || row >= box.top + box.height) return;
    line[box.left] = line[box.left + box.width / 2] = line[box.left + box.width - 1] = letter;
}

static bool shows_logs(const grid *board) { return board->puzzle == GRID_LOG && grid_ends_in_text(board); }

static inline char *put_row(const grid *board, int row, bool marked, char *restrict out) {
    const uint8_t *restrict cells = grid_cell(board, row, 0);
    size_t cols = (size_t)board->cols;
    if (is_spaced(board)) {
        for (size_t col = 0; col < cols; col++) {
            out[2 * col] = (char)('0' + cells[col]);
            out[2 * col + 1] = ' ';
        }
        out[2 * cols - 1] = '\n';
        return out + 2 * cols;
    }
    for (size_t col = 0; col < cols; col++) out[col] = (char)('0' + cells[col]);
    if (marked) {
        mark_log(out, row, board->from, 'B');
        mark_log(out, row, board->to, 'E');
    }
    out[cols] = '\n';
    return out + cols + 1;
}

size_t grid_text_capacity(const grid *board) {
    return HEADER_SIZE + (is_spaced(board) ? 2 * grid_area(board) : grid_area(board) + (size_t)board->rows);
}

size_t grid_format(const grid *board, char *text) {
    bool marked = shows_logs(board);
    char *out = put_header(board, text);
    for (int row = 0; row < board->rows; row++) out = put_row(board, row, marked, out);
    *out = '\0';
    return (size_t)(out - text);
}

char *grid_text(const grid *board, size_t *length) {
    char *text = malloc(grid_text_capacity(board));
    if (!text) return NULL;
    size_t written = grid_format(board, text);
    if (length) *length = written;
    return text;
}

bool grid_write(const grid *board, FILE *file) {
    char line[2 * LR_MAX_SIDE];
    bool marked = shows_logs(board);
    fwrite(line, 1, (size_t)(put_header(board, line) - line), file);
    for (int row = 0; row < board->rows && !ferror(file); row++)
        fwrite(line, 1, (size_t)(put_row(board, row, marked, line) - line), file);
    return !ferror(file);
}

static const char *pose_suffix(const grid *board, lr_state state) {
    if (grid_has_budget(board->puzzle) || state.pose == LR_POSE_ANY) return "";
    return state.pose == LR_POSE_FLAT ? ",h" : ",v";
}

void grid_end_flags(const grid *board, char flags[GRID_FLAGS_SIZE]) {
    flags[0] = '\0';
    if (grid_ends_in_text(board)) return;
    snprintf(flags, GRID_FLAGS_SIZE, "--from %d,%d%s --to %d,%d%s", board->from.row, board->from.col,
             pose_suffix(board, board->from), board->to.row, board->to.col, pose_suffix(board, board->to));
}
