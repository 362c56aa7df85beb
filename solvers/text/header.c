/* All that comes before the cells: titles, and then a puzzle's header, a map's, or none for an array. */
#include "reader.h"

#include <string.h>
#include <strings.h>

enum { MOST_NUMBERS = 3, SIDE_DIGITS = 5, SHOWN_DIGITS = 24 };

typedef struct {
    const char *at;
    int digits;
    int value; /* stops growing once it is past every limit */
} number;

static const char *const header_forms[] = {
    [LR_HEADER_SIDE] = "the header is N, or ROWS COLS",
    [LR_HEADER_BUDGET_WIDTH_HEIGHT] = "the header is K, and then W H on the next line",
    [LR_HEADER_ROWS_COLS_BUDGET] = "the header is N M K, or N M",
};

static bool at_digit(const lr_reader *reader) {
    return reader->at < reader->end && lr_text_is_digit(*reader->at);
}

static bool is_letter(char c) { return (unsigned char)c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

static number take_number(lr_reader *reader) {
    number taken = {.at = reader->at};
    for (; at_digit(reader); reader->at++) {
        if (taken.value <= LR_MAX_SIDE) taken.value = taken.value * 10 + (*reader->at - '0');
        if (taken.digits < SHOWN_DIGITS) taken.digits++;
    }
    lr_text_skip_separators(reader);
    return taken;
}

static lr_status set_side(const lr_reader *reader, number side, int *target) {
    if (side.value == 0) return lr_text_refuse(reader, side.at, "a side must be at least 1");
    if (side.value > LR_MAX_SIDE)
        return lr_text_refuse(reader, side.at, "a side of %.*s is past the limit of %d", side.digits, side.at,
                              LR_MAX_SIDE);
    *target = side.value;
    return LR_OK;
}

static lr_status set_sides(lr_reader *reader, number rows, number cols) {
    lr_status status = set_side(reader, rows, &reader->rows);
    return status == LR_OK ? set_side(reader, cols, &reader->cols) : status;
}

static lr_status set_budget(lr_reader *reader, number budget) {
    if (budget.value > LR_MAX_BUDGET)
        return lr_text_refuse(reader, budget.at, "a budget of %.*s is past the limit of %d", budget.digits,
                              budget.at, LR_MAX_BUDGET);
    reader->budget = budget.value;
    return LR_OK;
}

/* ---- A puzzle's header ---- */

static lr_status refuse_missing_header(const lr_reader *reader, const char *at) {
    lr_text_refuse(reader, at, "missing header; %s", header_forms[reader->puzzle->header]);
    if (reader->title)
        lr_text_add_hint(reader, " (line %d was taken as a title)", lr_text_line_of(reader, reader->title));
    return LR_BAD_INPUT;
}

/* Reads a line of `least` to `most` numbers; those that are absent keep a NULL place. */
static lr_status take_numbers(lr_reader *reader, int least, int most, number *numbers) {
    const char *form = header_forms[reader->puzzle->header];
    lr_text_next_content(reader);
    int count = 0;
    while (count < most && at_digit(reader)) numbers[count++] = take_number(reader);
    if (at_digit(reader))
        return lr_text_refuse(reader, reader->at, "too many numbers on this line; %s", form);
    if (!lr_text_at_line_end(reader)) return lr_text_refuse_character(reader, form);
    return count < least ? lr_text_refuse(reader, reader->at, "a number is missing; %s", form) : LR_OK;
}

static lr_status read_puzzle_header(lr_reader *reader) {
    number line[MOST_NUMBERS] = {{0}};
    lr_status status;
    switch (reader->puzzle->header) {
    case LR_HEADER_BUDGET_WIDTH_HEIGHT:
        if ((status = take_numbers(reader, 1, 1, line)) || (status = set_budget(reader, line[0])) ||
            (status = take_numbers(reader, 2, 2, line)))
            return status;
        return set_sides(reader, line[1], line[0]);
    case LR_HEADER_ROWS_COLS_BUDGET:
        line[2].value = 1;
        if ((status = take_numbers(reader, 2, 3, line)) || (status = set_sides(reader, line[0], line[1])))
            return status;
        return set_budget(reader, line[2]);
    default:
        if ((status = take_numbers(reader, 1, 2, line))) return status;
        return set_sides(reader, line[0], line[line[1].at != NULL]);
    }
}

/* ---- A map's header ---- */

/* Passes `word`, in either case, if it stands alone at the cursor. */
static bool accept_word(lr_reader *reader, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(reader->end - reader->at) < length || strncasecmp(reader->at, word, length) != 0)
        return false;
    const char *start = reader->at;
    reader->at += length;
    lr_text_skip_separators(reader);
    if (reader->at > start + length || lr_text_at_line_end(reader)) return true;
    reader->at = start;
    return false;
}

static bool at_map(const lr_reader *reader) {
    lr_reader scout = {.at = reader->at, .end = reader->end};
    if (accept_word(&scout, "type")) return accept_word(&scout, "octile");
    if (!(accept_word(&scout, "height") || accept_word(&scout, "width")) || !at_digit(&scout)) return false;
    take_number(&scout);
    return lr_text_at_line_end(&scout);
}

static lr_status read_map_header(lr_reader *reader) {
    static const char form[] = "a map's header is the lines `type octile`, `height H`, `width W` and `map`";
    if (accept_word(reader, "type")) accept_word(reader, "octile");
    while (!reader->rows || !reader->cols) {
        lr_text_next_content(reader);
        int *side = NULL;
        if (!reader->rows && accept_word(reader, "height")) side = &reader->rows;
        if (!side && !reader->cols && accept_word(reader, "width")) side = &reader->cols;
        if (!side)
            return lr_text_refuse(reader, reader->at, "missing %s; %s", reader->rows ? "width" : "height",
                                  form);
        if (!at_digit(reader)) return lr_text_refuse_character(reader, "expected a number");
        lr_status status = set_side(reader, take_number(reader), side);
        if (status != LR_OK) return status;
        if (!lr_text_at_line_end(reader)) return lr_text_refuse_character(reader, form);
    }
    lr_text_next_content(reader);
    return accept_word(reader, "map") ? LR_OK : lr_text_refuse(reader, reader->at, "missing `map`; %s", form);
}

/* ---- Which of them it is ---- */

/* A padded line, such as 010, is a header if the rest of the text fits it, and else a row. */
typedef enum { TITLE_LINE, HEADER_LINE, PADDED_LINE, ROW_LINE, ARRAY_LINE } line_kind;

/* Leaves the cursor on an array's first bracket, or else at the line's end. */
static line_kind classify_line(lr_reader *reader) {
    bool has_words = false, has_digits = false, has_marks = false, only_cells = true;
    const char *first = reader->at;
    for (; !lr_text_at_line_end(reader); reader->at++, lr_text_skip_separators(reader)) {
        if (lr_text_at_array(reader)) return ARRAY_LINE;
        char c = *reader->at;
        bool is_mark = (c | 0x20) == 'b' || (c | 0x20) == 'e';
        has_words |= (is_letter(c) && !is_mark) || c == '#';
        has_digits |= lr_text_is_digit(c);
        has_marks |= is_mark;
        only_cells &= is_mark || c == '0' || c == '1';
    }
    lr_reader scout = {.at = first, .end = reader->end};
    const int digits = take_number(&scout).digits;
    const bool is_padded = digits > 2 && first[0] == '0';
    if (only_cells && (has_marks || (is_padded && digits > SIDE_DIGITS))) return ROW_LINE;
    if (only_cells && is_padded) return PADDED_LINE;
    return has_words || !has_digits ? TITLE_LINE : HEADER_LINE;
}

void lr_text_notice_missing_header(const lr_reader *reader) {
    if (!reader->error || reader->form != LR_FORM_ROWS || !reader->header) return;
    lr_reader scout = *reader;
    scout.at = reader->header;
    int64_t rows, cols;
    if (classify_line(&scout) == PADDED_LINE ||
        (lr_text_measure_rows(reader, reader->header, &rows, &cols) && rows > 1 && cols > 1))
        refuse_missing_header(reader, reader->header);
}

static lr_status start_body(lr_reader *reader, lr_status header_status) {
    if (header_status != LR_OK) return header_status;
    lr_text_next_content(reader);
    if (reader->form == LR_FORM_ROWS && lr_text_at_array(reader)) reader->form = LR_FORM_ARRAY;
    reader->body = reader->at;
    return LR_OK;
}

lr_status lr_text_read_header(lr_reader *reader) {
    while (lr_text_next_content(reader)) {
        const char *line = reader->at;
        if (at_map(reader)) {
            reader->form = LR_FORM_MAP;
            reader->header = line;
            return start_body(reader, read_map_header(reader));
        }
        switch (classify_line(reader)) {
        case TITLE_LINE: reader->title = line; break;
        case ROW_LINE: return refuse_missing_header(reader, line);
        case ARRAY_LINE: return start_body(reader, LR_OK);
        case PADDED_LINE:
        case HEADER_LINE:
            reader->header = reader->at = line;
            return start_body(reader, read_puzzle_header(reader));
        }
    }
    if (reader->title) return refuse_missing_header(reader, reader->title);
    return lr_text_refuse(reader, reader->start, "the input is empty: missing header; %s",
                          header_forms[reader->puzzle->header]);
}
