/* A nested array, as source code or a judge's page writes it. Each element is one cell. */
#include "reader.h"

static char peek(lr_reader *reader) { return lr_text_skip_whitespace(reader) ? *reader->at : '\0'; }

static bool is_opening(char c) { return c == '[' || c == '{'; }

static char closing_of(char opening) { return opening == '[' ? ']' : '}'; }

static bool accept(lr_reader *reader, char wanted) {
    bool found = (reader->at < reader->end && *reader->at == wanted) || peek(reader) == wanted;
    reader->at += found;
    return found;
}

bool lr_text_at_array(const lr_reader *reader) {
    if (reader->at == reader->end || !is_opening(*reader->at)) return false;
    lr_reader scout = {.at = reader->at + 1, .end = reader->end};
    return is_opening(peek(&scout));
}

static lr_status refuse_unclosed(const lr_reader *reader, char closing) {
    return lr_text_refuse(reader, reader->at, "the array is not closed: '%c' is missing", closing);
}

static lr_status take_element(lr_reader *reader, int row, int col) {
    const char *element = reader->at;
    bool quoted = *element == '"' || *element == '\'';
    reader->at += quoted;
    lr_cell_kind kind = reader->at < reader->end ? lr_text_cell_kind(reader, *reader->at) : LR_NO_CELL;
    if (kind == LR_NO_CELL && *element == ',') return lr_text_refuse(reader, element, "an element is empty");
    if (kind == LR_NO_CELL) return lr_text_refuse_cell(reader);
    lr_text_take_cell(reader, row, col, kind);
    if (reader->at < reader->end && (lr_text_is_digit(*reader->at) || lr_text_cell_kind(reader, *reader->at)))
        return lr_text_refuse(reader, element,
                              "in an array each element is one cell, and this one is longer");
    if (quoted && !accept(reader, *element))
        return lr_text_refuse_character(reader, "expected a closing quote");
    return LR_OK;
}

/* `cols` is the length of the first row, which sets it. */
static lr_status take_row(lr_reader *reader, int row, int *cols) {
    char closing = closing_of(*reader->at++);
    int col = 0;
    for (; peek(reader) != closing; col++) {
        if (reader->at == reader->end || is_opening(*reader->at)) return refuse_unclosed(reader, closing);
        if (col == LR_MAX_SIDE)
            return lr_text_refuse(reader, reader->at, "the row is longer than the limit of %d", LR_MAX_SIDE);
        const char *element = reader->at;
        lr_status status = take_element(reader, row, col);
        if (status != LR_OK) return status;
        if (row > 0 && col == *cols)
            return lr_text_refuse(reader, element, "the row is too long: the first row has %d cells", *cols);
        accept(reader, ',');
    }
    if (col == 0) return lr_text_refuse(reader, reader->at, "the row is empty");
    if (col < *cols)
        return lr_text_refuse(reader, reader->at,
                              "the row is too short: it has %d of the first row's %d cells", col, *cols);
    *cols = col;
    reader->at++;
    return LR_OK;
}

static lr_status settle_sizes(lr_reader *reader, int rows, int cols) {
    if (reader->header && (rows != reader->rows || cols != reader->cols)) {
        lr_text_refuse(reader, reader->body, "the array has %d rows of %d, and the header promises %d of %d",
                       rows, cols, reader->rows, reader->cols);
        lr_text_hint_if_swapped(reader, rows, cols);
        return LR_BAD_INPUT;
    }
    reader->rows = rows;
    reader->cols = cols;
    return LR_OK;
}

lr_status lr_text_read_array(lr_reader *reader) {
    char closing = closing_of(*reader->at++);
    int rows = 0, cols = 0;
    for (; !accept(reader, closing); rows++) {
        if (reader->at == reader->end) return refuse_unclosed(reader, closing);
        if (!is_opening(*reader->at))
            return lr_text_refuse_character(reader, "expected a row, or the array's end");
        if (rows == LR_MAX_SIDE)
            return lr_text_refuse(reader, reader->at, "there are more rows than the limit of %d",
                                  LR_MAX_SIDE);
        lr_status status = take_row(reader, rows, &cols);
        if (status != LR_OK) return status;
        accept(reader, ',');
    }
    accept(reader, ')'); /* of a call such as solution([[0, 0], [0, 0]]) */
    if (lr_text_next_content(reader))
        return lr_text_refuse(reader, reader->at, "there is text after the array");
    return settle_sizes(reader, rows, cols);
}
