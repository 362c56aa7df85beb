/* Cells written a row to a line, packed or separated. */
#include "reader.h"

#include <endian.h>
#include <inttypes.h>
#include <string.h>

static const uint8_t board_cells[256] = {
    ['0'] = LR_FREE_CELL,  ['1'] = LR_WALL_CELL, ['B'] = LR_START_CELL,
    ['b'] = LR_START_CELL, ['E'] = LR_GOAL_CELL, ['e'] = LR_GOAL_CELL,
};
static const uint8_t map_cells[256] = {
    ['.'] = LR_FREE_CELL, ['G'] = LR_FREE_CELL, ['S'] = LR_FREE_CELL, ['@'] = LR_WALL_CELL,
    ['O'] = LR_WALL_CELL, ['T'] = LR_WALL_CELL, ['W'] = LR_WALL_CELL,
};

lr_cell_kind lr_text_cell_kind(const lr_reader *reader, char c) {
    lr_cell_kind kind = (reader->form == LR_FORM_MAP ? map_cells : board_cells)[(unsigned char)c];
    return kind >= LR_START_CELL && reader->puzzle->ends != LR_ENDS_MARKED ? LR_NO_CELL : kind;
}

lr_status lr_text_refuse_cell(const lr_reader *reader) {
    if (reader->form == LR_FORM_MAP)
        return lr_text_refuse_character(reader, "a map's cells are . G S @ O T W");
    return lr_text_refuse_character(reader, reader->puzzle->ends == LR_ENDS_MARKED ? "a cell is 0, 1, B or E"
                                                                                   : "a cell is 0 or 1");
}

/* Ors in at most 8 cells. */
static void put_free_bits(const lr_reader *reader, int row, int col, uint64_t bits) {
    if (!reader->board) return;
    uint64_t *word = lr_board_row(reader->board, row) + col / 64;
    word[0] |= bits << col % 64;
    if (col % 64 > 56 && bits >> (64 - col % 64)) word[1] |= bits >> (64 - col % 64);
}

void lr_text_take_cell(lr_reader *reader, int row, int col, lr_cell_kind kind) {
    if (row == reader->sought.row && col == reader->sought.col) reader->sought.at = reader->at;
    put_free_bits(reader, row, col, kind != LR_WALL_CELL);
    if (kind >= LR_START_CELL) {
        lr_marks *marks = kind == LR_START_CELL ? &reader->start_marks : &reader->goal_marks;
        if (marks->count < LR_KEPT_MARKS) marks->cells[marks->count] = (lr_text_cell){row, col, reader->at};
        marks->count++;
    }
    reader->at++;
}

/* If these eight bytes are plain cells, returns how many and sets a bit for each free one. */
static int decode_digits(const char *at, uint64_t *bits) {
    const uint64_t bytes = 0x0101010101010101, pairs = 0x0001000100010001;
    uint64_t word;
    memcpy(&word, at, sizeof word);
    word = le64toh(word);
    if ((word & ~bytes) == '0' * bytes) {
        *bits = (~word & bytes) * 0x0102040810204080 >> 56;
        return 8;
    }
    char separator = at[1];
    if (separator != ' ' && separator != ',' && separator != '\t' && separator != ';') return 0;
    if ((word & ~pairs) != ((uint64_t)separator << 8 | '0') * pairs) return 0;
    *bits = (~word & pairs) * 0x1000200040008000 >> 60;
    return 4;
}

static int decode_map_cells(const char *at, uint64_t *bits) {
    bool all_known = true;
    *bits = 0;
    for (int i = 0; i < 8; i++) {
        uint8_t kind = map_cells[(unsigned char)at[i]];
        all_known &= kind != LR_NO_CELL;
        *bits |= (uint64_t)(kind == LR_FREE_CELL) << i;
    }
    return all_known ? 8 : 0;
}

/* Takes plain cells eight bytes at a time, and returns the column that it reached. */
static int take_runs(lr_reader *reader, int row, int col) {
    const char *at = reader->at;
    while (reader->end - at >= 8) {
        uint64_t bits = 0;
        int count = reader->form == LR_FORM_MAP ? decode_map_cells(at, &bits) : decode_digits(at, &bits);
        if (!count || col + count > reader->cols) break;
        put_free_bits(reader, row, col, bits);
        col += count;
        at += 8;
    }
    reader->at = at;
    return col;
}

/* Takes up to reader->cols cells, stopping at whatever is neither cell nor separator. */
static int take_row(lr_reader *reader, int row) {
    int col = 0;
    while (col < reader->cols) {
        if (row != reader->sought.row) col = take_runs(reader, row, col);
        if (col == reader->cols || reader->at == reader->end) break;
        lr_cell_kind kind = lr_text_cell_kind(reader, *reader->at);
        if (kind != LR_NO_CELL) {
            lr_text_take_cell(reader, row, col++, kind);
            continue;
        }
        const char *before = reader->at;
        lr_text_skip_separators(reader);
        if (reader->at == before) break;
    }
    lr_text_skip_separators(reader);
    return col;
}

/* Passes cells without taking them. */
static int64_t count_cells(lr_reader *reader) {
    for (int64_t count = 0;; count++, reader->at++) {
        if (reader->at < reader->end && lr_text_cell_kind(reader, *reader->at)) continue;
        lr_text_skip_separators(reader);
        if (reader->at == reader->end || !lr_text_cell_kind(reader, *reader->at)) return count;
    }
}

bool lr_text_measure_rows(const lr_reader *reader, const char *from, int64_t *rows, int64_t *cols) {
    lr_reader scout = *reader;
    scout.at = from;
    for (*rows = *cols = 0; lr_text_next_content(&scout); ++*rows) {
        int64_t count = count_cells(&scout);
        if (!lr_text_at_line_end(&scout) || (*rows && count != *cols)) return false;
        *cols = count;
    }
    return true;
}

void lr_text_hint_if_swapped(const lr_reader *reader, int64_t rows, int64_t cols) {
    if (rows != reader->cols || cols != reader->rows) return;
    lr_text_add_hint(reader, "; the rows would fit with width and height swapped");
    if (reader->form == LR_FORM_MAP) return;
    lr_text_add_hint(reader, " (the header gives the %s first)",
                     reader->puzzle->header == LR_HEADER_BUDGET_WIDTH_HEIGHT ? "width" : "number of rows");
}

static lr_status refuse_row(lr_reader *reader, int row, int taken) {
    const char *place = reader->at;
    int64_t count = taken + count_cells(reader), rows, cols;
    if (!lr_text_at_line_end(reader)) return lr_text_refuse_cell(reader);
    lr_text_refuse(reader, place, "the row is too %s: it has %" PRId64 " cell%s, and the header promises %d",
                   count < reader->cols ? "short" : "long", count, count == 1 ? "" : "s", reader->cols);
    if (row == 0 && reader->error && lr_text_measure_rows(reader, reader->body, &rows, &cols))
        lr_text_hint_if_swapped(reader, rows, cols);
    return LR_BAD_INPUT;
}

static lr_status refuse_surplus(lr_reader *reader) {
    const char *place = reader->at;
    count_cells(reader);
    if (lr_text_at_line_end(reader))
        return lr_text_refuse(reader, place, "too many rows: the header promises %d", reader->rows);
    return lr_text_refuse(reader, place, "too many rows, or other text after the %d that the header promises",
                          reader->rows);
}

lr_status lr_text_read_rows(lr_reader *reader) {
    for (int row = 0; row < reader->rows; row++) {
        if (!lr_text_next_content(reader))
            return lr_text_refuse(reader, reader->at,
                                  "too few rows: the text has %d, and the header promises %d", row,
                                  reader->rows);
        int taken = take_row(reader, row);
        if (taken < reader->cols || !lr_text_at_line_end(reader)) return refuse_row(reader, row, taken);
    }
    return lr_text_next_content(reader) ? refuse_surplus(reader) : LR_OK;
}
