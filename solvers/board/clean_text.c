/* The fast path for text in the judge's own format, in one pass.
 *
 * The header fixes where every cell, space and newline must be. A row is XORed with a row of walls,
 * which leaves 1 at each free cell and 0 everywhere else; the low bits are the board, and any other
 * bit means a stray character. Rows with strays are read again for the marks of the ends. */
#include "clean_text.h"

#include "backend.h"
#include "chunk.h"

enum { MOST_STRAY_ROWS = 16, MOST_WORD_BYTES = 128, PREFETCH_BYTES = 2048 };

typedef struct {
    const char *at, *end;
} cursor;

typedef struct {
    int rows, cols, budget;
} header;

/* A number of at most five digits, with the character that ends it; -1 if there is none. */
LR_INLINE int read_number(cursor *text, char *ended_by) {
    int number = 0, digits = 0;
    for (; text->at < text->end && digits <= 5; digits++) {
        char character = *text->at++;
        if (character < '0' || character > '9') {
            *ended_by = character;
            return digits ? number : -1;
        }
        number = number * 10 + (character - '0');
    }
    return -1;
}

/* The count of numbers on one line, which are stored in `numbers`; 0 if it is not such a line. */
LR_INLINE int read_line_of_numbers(cursor *text, int numbers[3]) {
    char ended_by = ' ';
    int count = 0;
    for (; count < 3 && ended_by == ' '; count++) {
        numbers[count] = read_number(text, &ended_by);
        if (numbers[count] < 0) return 0;
    }
    return ended_by == '\n' ? count : 0;
}

LR_INLINE bool read_header(const lr_puzzle *puzzle, cursor *text, header *head) {
    int numbers[3] = {0}, count = read_line_of_numbers(text, numbers);
    switch (puzzle->header) {
    case LR_HEADER_SIDE:
        *head = (header){numbers[0], numbers[count == 2], 0};
        return count == 1 || count == 2;
    case LR_HEADER_ROWS_COLS_BUDGET:
        *head = (header){numbers[0], numbers[1], count == 3 ? numbers[2] : 1};
        return count >= 2;
    default:
        head->budget = numbers[0];
        if (count != 1 || read_line_of_numbers(text, numbers) != 2) return false;
        head->cols = numbers[0];
        head->rows = numbers[1];
        return true;
    }
}

/* The text of a chunk of walls, and the bits of it that no cell may change. */
typedef struct {
    lr_chunk walls, fixed;
} pattern;

/* A row is `full_words` of 64 cells, and then a last word that takes in the newline. */
typedef struct {
    const char *first_row, *end;
    size_t pitch;
    int cell_bytes, full_words;
    uint64_t last_cells;
    pattern full, last[MOST_WORD_BYTES / LR_CHUNK];
} row_format;

LR_INLINE void describe_rows(row_format *format, cursor text, int cols, int cell_bytes) {
    format->first_row = text.at;
    format->end = text.end;
    format->cell_bytes = cell_bytes;
    format->pitch = (size_t)(cols - 1) * cell_bytes + 2;
    format->full_words = (cols - 1) / 64;
    format->last_cells = UINT64_MAX >> (-cols & 63);
    format->full.walls = lr_chunk_of_pairs(cell_bytes == 2 ? ' ' << 8 | '1' : '1' << 8 | '1');
    format->full.fixed = lr_chunk_of_pairs(cell_bytes == 2 ? 0xFFFE : 0xFEFE);
    const int newline = (int)format->pitch - 1 - format->full_words * 64 * cell_bytes;
    LR_UNROLL
    for (int i = 0; i < 64 * cell_bytes / LR_CHUNK; i++) {
        lr_chunk cells = lr_chunk_prefix(newline - i * LR_CHUNK),
                 ending = lr_chunk_prefix(newline + 1 - i * LR_CHUNK) ^ cells;
        format->last[i] =
            (pattern){(format->full.walls & cells) | (lr_chunk_of_pairs('\n' << 8 | '\n') & ending),
                      (format->full.fixed & cells) | ending};
    }
}

/* The free cells of one word. What differs from the pattern gathers in `wrong`, in a full word along
 * with the cells' own bits. */
LR_INLINE uint64_t read_word(const row_format *format, const char *text, bool is_last, lr_chunk *wrong) {
    uint64_t word = 0;
    lr_chunk previous = lr_chunk_of_pairs(0);
    LR_UNROLL
    for (ptrdiff_t i = 0; i < 64 * format->cell_bytes / LR_CHUNK; i++) {
        lr_chunk cells =
            lr_chunk_load(text + i * LR_CHUNK) ^ (is_last ? format->last[i].walls : format->full.walls);
        *wrong |= is_last ? cells & format->last[i].fixed : cells;
        if (format->cell_bytes == 1) word |= lr_chunk_low_bits(cells) << i * LR_CHUNK;
        if (format->cell_bytes == 2 && i % 2)
            word |= lr_chunk_even_low_bits(previous, cells) << i / 2 * LR_CHUNK;
        previous = cells;
    }
    return word;
}

/* The count may pass what the list holds. */
typedef struct {
    unsigned count;
    int rows[MOST_STRAY_ROWS];
} stray_rows;

/* Reads one row into `out`, and says whether it has strays. */
LR_INLINE bool read_row(const row_format *format, int full_words, const char *text, const char *last_word,
                        uint64_t *out) {
    const int word_bytes = 64 * format->cell_bytes;
    lr_chunk wrong = lr_chunk_of_pairs(0);
    for (int word = 0; word <= full_words; word++, text += word_bytes) {
        for (int line = 0; line < word_bytes; line += 64) __builtin_prefetch(text + PREFETCH_BYTES + line);
        if (word < full_words) out[word] = read_word(format, text, false, &wrong);
    }
    wrong &= format->full.fixed;
    out[full_words] = read_word(format, last_word, true, &wrong) & format->last_cells;
    return lr_chunk_any(wrong);
}

LR_INLINE void read_rows(const row_format *format, int full_words, lr_board *board, stray_rows *found) {
    const ptrdiff_t word_bytes = 64 * format->cell_bytes, last_word = full_words * word_bytes;
    const char *row = format->first_row, *last_whole_word = format->end - word_bytes;
    uint64_t *out = board->free;
    /* Words that would pass the end of the text are read from a copy, which has the final newline. */
    char ending[2 * MOST_WORD_BYTES];
    memcpy(ending, last_whole_word, word_bytes);
    memset(ending + word_bytes, '\n', word_bytes);

    found->count = 0;
    for (int done = 0; done < board->rows;) {
        const int batch = lr_min(64, board->rows - done);
        const char *end = row + (batch - 1) * format->pitch + 1, *safe_end = last_whole_word - last_word;
        uint64_t has_strays = 0;
        for (safe_end = safe_end < end ? safe_end : end; row < safe_end;
             row += format->pitch, out += full_words + 1)
            has_strays = 2 * has_strays + read_row(format, full_words, row, row + last_word, out);
        for (; row < end; row += format->pitch, out += full_words + 1)
            has_strays = 2 * has_strays +
                         read_row(format, full_words, row, ending + (row + last_word - last_whole_word), out);
        done += batch;
        for (; has_strays; has_strays &= has_strays - 1)
            found->rows[found->count++ % MOST_STRAY_ROWS] = done - 1 - __builtin_ctzll(has_strays);
    }
}

LR_INLINE const char *text_of_row(const row_format *format, int row) {
    return format->first_row + row * format->pitch;
}

LR_INLINE bool ends_in_newline(const row_format *format, int row) {
    const char *next = text_of_row(format, row) + format->pitch - 1;
    return next == format->end || *next == '\n';
}

/* Whether `letter` covers a pose whose first cell is `first`, as row << 16 | column. */
LR_INLINE bool match_pose(const row_format *format, lr_board *board, char letter, uint32_t first,
                          lr_state *state) {
    for (int pose = 0; pose < board->puzzle->pose_count; pose++) {
        lr_shape cells = board->puzzle->poses[pose];
        *state = (lr_state){(int)(first >> 16) - lr_first_row(cells),
                            (int)(first & UINT16_MAX) - lr_first_col(cells), pose};
        for (; cells; cells &= cells - 1) {
            int row = state->row + lr_first_row(cells), col = state->col + lr_first_col(cells);
            if (row >= board->rows || (unsigned)col >= (unsigned)board->cols ||
                text_of_row(format, row)[col] != letter)
                break;
            lr_board_row(board, row)[col >> 6] |= UINT64_C(1) << (col & 63);
        }
        if (!cells) return true;
    }
    return false;
}

LR_INLINE uint32_t earlier_mark(uint32_t first, uint32_t place, uint64_t marks) {
    uint32_t found = marks ? place + __builtin_ctzll(marks) : UINT32_MAX;
    return found < first ? found : first;
}

/* False unless the strays are just a B and an E on each cell of a pose. */
LR_INLINE bool read_ends(const row_format *format, const stray_rows *found, lr_board *board) {
    uint32_t first_b = UINT32_MAX, first_e = UINT32_MAX;
    int strays = 0;
    for (unsigned i = 0; i < found->count; i++) {
        const int row = found->rows[i];
        if (!ends_in_newline(format, row)) return false;
        for (int col = 0; col < board->cols; col += LR_CHUNK) {
            /* Near the end of the text, a chunk that starts earlier stands in. */
            const char *text = text_of_row(format, row) + col;
            int past = format->end - text < LR_CHUNK ? LR_CHUNK - (int)(format->end - text) : 0;
            lr_chunk chunk = lr_chunk_load(text - past);
            uint64_t cells = (UINT64_C(1) << lr_min(board->cols - col, LR_CHUNK)) - 1;
            strays += __builtin_popcountll(cells &
                                           ~(lr_chunk_find(chunk | lr_chunk_of_pairs(0x0101), '1') >> past));
            first_b =
                earlier_mark(first_b, (uint32_t)row << 16 | col, cells & lr_chunk_find(chunk, 'B') >> past);
            first_e =
                earlier_mark(first_e, (uint32_t)row << 16 | col, cells & lr_chunk_find(chunk, 'E') >> past);
        }
    }
    if (!match_pose(format, board, 'B', first_b, &board->from) ||
        !match_pose(format, board, 'E', first_e, &board->to))
        return false;
    board->has_from = board->has_to = board->ready = true;
    board->goal_count = 1;
    board->goals[0] = board->to;
    const lr_shape *poses = board->puzzle->poses;
    return strays == __builtin_popcount(poses[board->from.pose]) + __builtin_popcount(poses[board->to.pose]);
}

LR_INLINE bool read_cells(lr_board *board, cursor text, int cell_bytes) {
    row_format format;
    stray_rows found;
    describe_rows(&format, text, board->cols, cell_bytes);
    if (format.full_words == 0)
        read_rows(&format, 0, board, &found);
    else if (format.full_words == 1)
        read_rows(&format, 1, board, &found);
    else
        read_rows(&format, format.full_words, board, &found);
    /* No pattern has room for the newline after a packed row of whole words. */
    for (int row = 0; cell_bytes == 1 && board->cols % 64 == 0 && row < board->rows; row++)
        if (!ends_in_newline(&format, row)) return false;
    if (board->puzzle->ends == LR_ENDS_MARKED)
        return cell_bytes == 1 && found.count < MOST_STRAY_ROWS && read_ends(&format, &found, board);
    lr_board_settle_ends(board);
    return found.count == 0;
}

lr_board *LR_KERNEL(read_clean)(const lr_puzzle *puzzle, const char *text, size_t length) {
    /* A short text moves into a buffer, where loads may start before it. */
    char buffer[2 * MOST_WORD_BYTES];
    if (length == 0) return NULL;
    if (length < MOST_WORD_BYTES) {
        memset(buffer, 0, MOST_WORD_BYTES);
        text = memcpy(buffer + MOST_WORD_BYTES, text, length);
    }

    cursor rest = {text, text + length};
    header head = {0};
    if (!read_header(puzzle, &rest, &head) || head.cols < 1 || head.budget > LR_MAX_BUDGET) return NULL;
    size_t promised = head.rows * ((size_t)(head.cols - 1) * (1 + puzzle->spaced) + 2),
           present = rest.end - rest.at;
    if (present != promised && present + 1 != promised) return NULL;

    lr_board *board = NULL;
    if (lr_board_allocate(puzzle, head.rows, head.cols, &board, NULL) != LR_OK) return NULL;
    board->budget = head.budget;
    if (puzzle->spaced ? read_cells(board, rest, 2) : read_cells(board, rest, 1)) return board;
    lr_board_free(board);
    return NULL;
}
