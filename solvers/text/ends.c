/* The start and the goal: from the letters B and E, from the corners, or from a query. */
#include "reader.h"

#include <stdlib.h>

static bool match_pose(const lr_marks *marks, lr_shape shape, lr_state *state) {
    if (marks->count != (size_t)__builtin_popcount(shape)) return false;
    /* Marks and a shape's bits are both in reading order. */
    int first = __builtin_ctz(shape), span = 2 * LR_REACH + 1;
    state->row = marks->cells[0].row - (first / span - LR_REACH);
    state->col = marks->cells[0].col - (first % span - LR_REACH);
    for (size_t i = 1; i < marks->count; i++)
        if (!lr_shape_has(shape, marks->cells[i].row - state->row, marks->cells[i].col - state->col))
            return false;
    return true;
}

/* The first mark that no chain of neighbours joins to the first one, or NULL. */
static const lr_text_cell *first_stray(const lr_marks *marks) {
    uint32_t joined = 1;
    for (size_t round = 1; round < marks->count; round++)
        for (size_t i = 0; i < marks->count; i++)
            for (size_t j = 0; j < marks->count; j++) {
                lr_text_cell a = marks->cells[i], b = marks->cells[j];
                if (joined >> i & 1 && abs(a.row - b.row) + abs(a.col - b.col) == 1) joined |= 1U << j;
            }
    size_t stray = (size_t)__builtin_ctz(~joined);
    return stray < marks->count ? &marks->cells[stray] : NULL;
}

static lr_status refuse_marks(const lr_reader *reader, const lr_marks *marks, char letter) {
    const lr_puzzle *puzzle = reader->puzzle;
    size_t size = 0;
    for (int pose = 0; pose < puzzle->pose_count && size != marks->count; pose++)
        size = (size_t)__builtin_popcount(puzzle->poses[pose]);
    if (marks->count != size)
        return lr_text_refuse(reader, marks->cells[marks->count > size ? size : 0].at,
                              "the %s is too %s: it covers %zu cells, and %c marks %zu", puzzle->name,
                              marks->count > size ? "long" : "short", size, letter, marks->count);
    const lr_text_cell *stray = first_stray(marks);
    if (stray)
        return lr_text_refuse(reader, stray->at, "the %s is split: its %c cells must lie side by side",
                              puzzle->name, letter);
    return lr_text_refuse(reader, marks->cells[0].at, "the %s is bent: its %c cells do not have its shape",
                          puzzle->name, letter);
}

static lr_status match(const lr_reader *reader, const lr_marks *marks, char letter, lr_state *state) {
    if (!marks->count) return LR_OK;
    for (state->pose = 0; state->pose < reader->puzzle->pose_count; state->pose++)
        if (match_pose(marks, reader->puzzle->poses[state->pose], state)) return LR_OK;
    return refuse_marks(reader, marks, letter);
}

lr_status lr_text_match_marks(const lr_reader *reader) {
    lr_state from = {0}, to = {0};
    lr_status status = match(reader, &reader->start_marks, 'B', &from);
    if (status == LR_OK) status = match(reader, &reader->goal_marks, 'E', &to);
    lr_board *board = reader->board;
    if (status != LR_OK || !board || reader->puzzle->ends != LR_ENDS_MARKED) return status;
    board->from = from;
    board->to = to;
    board->has_from = reader->start_marks.count > 0;
    board->has_to = reader->goal_marks.count > 0;
    return LR_OK;
}

static lr_status refuse_missing_end(const lr_reader *reader, const char *end, char letter) {
    if (reader->form == LR_FORM_MAP)
        return lr_text_refuse(reader, reader->header,
                              "missing %s: a map names none, so it must be given (--%s)", end,
                              letter == 'B' ? "from" : "to");
    return lr_text_refuse(reader, reader->body, "missing %s: no %c cells mark its %s", reader->puzzle->name,
                          letter, end);
}

static lr_status refuse_wall(lr_reader *reader, int row, int col, const char *end) {
    lr_reader scout = *reader;
    scout.board = NULL;
    scout.sought = (lr_text_cell){row, col, reader->body};
    lr_text_read_body(&scout);
    lr_text_refuse(reader, scout.sought.at, "a wall is on the %s", end);
    if (reader->form == LR_FORM_MAP)
        lr_text_add_hint(reader, ", which is a corner unless --from and --to move it");
    return LR_BAD_INPUT;
}

static bool is_wall(const lr_board *board, int row, int col) {
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols &&
           !lr_board_is_free(board, row, col);
}

/* Refuses, with its place, an end that the text lacks or blocks and that the query does not replace. */
static lr_status check_own_ends(lr_reader *reader, const lr_query *query) {
    const lr_board *board = reader->board;
    if (!query->has_from && !board->has_from) return refuse_missing_end(reader, "start", 'B');
    if (!query->has_to && !board->has_to) return refuse_missing_end(reader, "goal", 'E');
    if (reader->puzzle->ends == LR_ENDS_MARKED) return LR_OK;
    for (int row = -LR_REACH; !query->has_from && row <= LR_REACH; row++)
        for (int col = -LR_REACH; col <= LR_REACH; col++)
            if (lr_shape_has(reader->puzzle->poses[LR_POSE_FLAT], row, col) &&
                is_wall(board, board->from.row + row, board->from.col + col))
                return refuse_wall(reader, board->from.row + row, board->from.col + col, "start");
    if (!query->has_to && is_wall(board, board->rows - 1, board->cols - 1))
        return refuse_wall(reader, board->rows - 1, board->cols - 1, "goal");
    return LR_OK;
}

lr_status lr_text_settle_ends(lr_reader *reader, const lr_query *query) {
    if (!query) {
        lr_board_set_query(reader->board, &(lr_query){0}, NULL); /* makes it ready if it can be */
        return LR_OK;
    }
    if (lr_puzzle_has_budget(reader->puzzle) && !reader->header && !query->has_budget)
        return lr_text_refuse(reader, reader->body, "missing header: an array alone names no budget");
    lr_status status = check_own_ends(reader, query);
    if (status != LR_OK) return status;
    status = lr_board_set_query(reader->board, query, reader->error);
    if (status != LR_OK && !query->has_from && !query->has_to && !query->has_budget)
        lr_text_place_error(reader, reader->body);
    return status;
}
