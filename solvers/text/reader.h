/* The reader of boards as people save them. Its parts share one cursor over the caller's text, which
 * is never copied. A place is a pointer, and becomes a line and a column only in a refusal. */
#ifndef LR_TEXT_READER_H
#define LR_TEXT_READER_H

#include "../board/board.h"

typedef enum { LR_FORM_ROWS, LR_FORM_ARRAY, LR_FORM_MAP } lr_form;

typedef enum { LR_NO_CELL, LR_WALL_CELL, LR_FREE_CELL, LR_START_CELL, LR_GOAL_CELL } lr_cell_kind;

typedef struct {
    int row, col;
    const char *at;
} lr_text_cell;

/* One more than the largest piece covers. */
enum { LR_KEPT_MARKS = 26 };

/* The cells that hold one letter, in reading order. */
typedef struct {
    size_t count;
    lr_text_cell cells[LR_KEPT_MARKS];
} lr_marks;

typedef struct {
    const lr_puzzle *puzzle;
    lr_error *error;
    const char *start, *end, *at;

    lr_form form;
    const char *title, *header, *body; /* the last title line and the header may be NULL */
    int rows, cols, budget;

    lr_board *board; /* NULL in a pass that only checks */
    lr_marks start_marks, goal_marks;
    lr_text_cell sought; /* a pass notes where this cell is written */
} lr_reader;

/* ---- cursor.c ---- */

static inline bool lr_text_is_digit(char c) { return c >= '0' && c <= '9'; }

static inline bool lr_text_at_line_end(const lr_reader *reader) {
    return reader->at == reader->end || *reader->at == '\n' || *reader->at == '\r';
}

/* The bytes in the space at the cursor, or 0 if something else is there. */
size_t lr_text_space_length(const lr_reader *reader);
/* Passes spaces and what spreadsheets put around cells, within the line. */
void lr_text_skip_separators(lr_reader *reader);
/* Passes those, line ends and Markdown's fences. False at the end of the text. */
bool lr_text_next_content(lr_reader *reader);
/* Passes spaces and line ends alone. False at the end of the text. */
bool lr_text_skip_whitespace(lr_reader *reader);

int lr_text_line_of(const lr_reader *reader, const char *at);
/* Gives the reader's error the line and column of `at`. */
void lr_text_place_error(const lr_reader *reader, const char *at);
/* Each of these returns LR_BAD_INPUT. */
__attribute__((cold, format(printf, 3, 4))) lr_status lr_text_refuse(const lr_reader *reader, const char *at,
                                                                     const char *format, ...);
/* Names the character at the cursor, and says what `expected` instead. */
lr_status lr_text_refuse_character(const lr_reader *reader, const char *expected);
/* Appends to the last refusal. */
__attribute__((cold, format(printf, 2, 3))) void lr_text_add_hint(const lr_reader *reader, const char *format,
                                                                  ...);

/* ---- header.c: from the start of the text to `body`, setting the form, the sizes and the budget ---- */

lr_status lr_text_read_header(lr_reader *reader);
/* Replaces the last refusal if the supposed header is really the first row. */
void lr_text_notice_missing_header(const lr_reader *reader);

/* ---- rows.c: a row on each line, for boards and maps ---- */

lr_cell_kind lr_text_cell_kind(const lr_reader *reader, char c);
/* Takes the character at the cursor as this cell. */
void lr_text_take_cell(lr_reader *reader, int row, int col, lr_cell_kind kind);
lr_status lr_text_refuse_cell(const lr_reader *reader);
lr_status lr_text_read_rows(lr_reader *reader);
/* Whether all from `from` on is rows of one length, and then how many and how long. */
bool lr_text_measure_rows(const lr_reader *reader, const char *from, int64_t *rows, int64_t *cols);
void lr_text_hint_if_swapped(const lr_reader *reader, int64_t rows, int64_t cols);

/* ---- array.c: nested brackets or braces ---- */

bool lr_text_at_array(const lr_reader *reader);
/* Sets the sizes where no header did. */
lr_status lr_text_read_array(lr_reader *reader);

/* ---- ends.c ---- */

/* Matches each letter's cells, if there are any, against the poses. */
lr_status lr_text_match_marks(const lr_reader *reader);
/* Applies `query`, which may be NULL, to the board that has been read. */
lr_status lr_text_settle_ends(lr_reader *reader, const lr_query *query);

static inline lr_status lr_text_read_body(lr_reader *reader) {
    reader->at = reader->body;
    reader->start_marks.count = reader->goal_marks.count = 0;
    return reader->form == LR_FORM_ARRAY ? lr_text_read_array(reader) : lr_text_read_rows(reader);
}

#endif
