/* The fast path for text in the judge's own format, in one pass.
 *
 * The header fixes where every cell, space and newline must be. A row is XORed with a row of walls,
 * which leaves 1 at each free cell and 0 everywhere else; the low bits are the board, and any other
 * bit means a stray character. Rows with strays are read again for the marks of the ends. */
#include "clean_text.h"

#include "backend.h"
#include "chunk.h"

enum { MOST_MARKED_ROWS = 2 * (2 * LR_REACH + 1), MOST_WORD_BYTES = 128, PREFETCH_BYTES = 2048 };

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

typedef struct {
    const char *first_row, *end;
    size_t pitch;
    int cell_bytes, full_words, last_bytes; /* a row is full words, then a last one with the newline */
    lr_chunk walls, fixed; /* the text of walls, and the bits that no cell may change in it */
    lr_chunk last_fixed[MOST_WORD_BYTES / LR_CHUNK];
    uint64_t last_cells;
} row_format;

LR_INLINE void describe_rows(row_format *format, cursor text, int cols, int cell_bytes) {
    format->first_row = text.at;
    format->end = text.end;
    format->cell_bytes = cell_bytes;
    format->pitch = (size_t)(cols - 1) * cell_bytes + 2;
    format->full_words = (cols - 1) / 64;
    format->last_bytes = (int)format->pitch - 1 - format->full_words * 64 * cell_bytes;
    format->last_cells = UINT64_MAX >> (-cols & 63);
    format->walls = lr_chunk_of_pairs(cell_bytes == 2 ? ' ' << 8 | '1' : '1' << 8 | '1');
    format->fixed = lr_chunk_of_pairs(cell_bytes == 2 ? 0xFFFE : 0xFEFE);
    for (int i = 0; i < 64 * cell_bytes / LR_CHUNK; i++)
        format->last_fixed[i] = format->fixed & lr_chunk_prefix(format->last_bytes - i * LR_CHUNK);
}

/* The free cells among the next `chunks` chunks. Fixed bits that are wrong gather in `strays`. */
LR_INLINE uint64_t read_word(const row_format *format, const char *text, int chunks, const lr_chunk *fixed,
                             lr_chunk *strays) {
    uint64_t word = 0;
    LR_UNROLL
    for (int i = 0; i < chunks; i += format->cell_bytes) {
        lr_chunk first = lr_chunk_load(text + i * LR_CHUNK) ^ format->walls;
        *strays |= fixed ? first & fixed[i] : first;
        if (format->cell_bytes == 1) {
            word |= lr_chunk_low_bits(first) << i * LR_CHUNK;
            continue;
        }
        lr_chunk second = lr_chunk_load(text + (i + 1) * LR_CHUNK) ^ format->walls;
        *strays |= fixed ? second & fixed[i + 1] : second;
        /* The newline stands where a space would, and would spoil its neighbour in the packing. */
        if (fixed) first &= lr_chunk_of_pairs(1), second &= lr_chunk_of_pairs(1);
        word |= lr_chunk_even_low_bits(first, second) << i * LR_CHUNK / 2;
    }
    return word;
}

typedef struct {
    int count, rows[MOST_MARKED_ROWS];
} stray_rows;

/* False where a line ends wrongly, or too many rows have strays. */
LR_INLINE bool read_rows(const row_format *format, int full_words, lr_board *board, stray_rows *found) {
    const int word_bytes = 64 * format->cell_bytes, chunks = word_bytes / LR_CHUNK, rows = board->rows;
    const char *row = format->first_row;
    uint64_t *out = board->free;
    int stray_count = 0;
    for (int r = 0; r < rows; r++, row += format->pitch) {
        const char *text = row;
        lr_chunk strays = lr_chunk_of_pairs(0);
        __builtin_prefetch(text + PREFETCH_BYTES);
        for (int word = 0; word < full_words; word++, text += word_bytes) {
            for (int line = 64; line <= word_bytes; line += 64)
                __builtin_prefetch(text + PREFETCH_BYTES + line);
            *out++ = read_word(format, text, chunks, NULL, &strays);
        }
        char padded[MOST_WORD_BYTES + 1];
        if (__builtin_expect(format->end - text <= word_bytes, 0)) {
            memset(padded, '\n', sizeof padded);
            text = memcpy(padded, text, format->end - text);
        }
        *out++ = read_word(format, text, chunks, format->last_fixed, &strays) & format->last_cells;
        if (text[format->last_bytes] != '\n') return false;
        if (lr_chunk_meets(strays, format->fixed)) {
            if (stray_count == MOST_MARKED_ROWS) return false;
            found->rows[stray_count++] = r;
        }
    }
    found->count = stray_count;
    return true;
}

/* The cells that bear one letter, as a shape whose first cell is in the middle of its top row. */
typedef struct {
    int row, col;
    lr_shape cells;
} marks;

LR_INLINE bool add_mark(marks *found, int row, int col) {
    if (!found->cells) *found = (marks){row, col, 0};
    if (row - found->row > 2 * LR_REACH || lr_abs(col - found->col) > LR_REACH) return false;
    found->cells |= LR_CELL(row - found->row - LR_REACH, col - found->col);
    return true;
}

LR_INLINE bool match_pose(const lr_puzzle *puzzle, marks found, lr_state *state) {
    for (int pose = 0; pose < puzzle->pose_count; pose++) {
        lr_shape shape = puzzle->poses[pose];
        *state = (lr_state){found.row - lr_first_row(shape), found.col - lr_first_col(shape), pose};
        if (found.cells == shape >> __builtin_ctz(shape) << LR_REACH) return true;
    }
    return false;
}

/* False unless every stray is a B or an E, and each letter outlines a pose. */
LR_INLINE bool read_ends(const row_format *format, const stray_rows *found, lr_board *board) {
    marks ends[2] = {{0}, {0}};
    for (int i = 0; i < found->count; i++) {
        int row = found->rows[i];
        const char *text = format->first_row + row * format->pitch;
        for (int col = 0; col < board->cols; col += LR_CHUNK) {
            /* Near the end of the text, a chunk that starts earlier stands in. */
            int back = format->end - (text + col) < LR_CHUNK ? col + LR_CHUNK - (int)(format->end - text) : 0;
            lr_chunk wrong = (lr_chunk_load(text + col - back) ^ format->walls) & format->fixed;
            uint64_t strays = lr_chunk_nonzero_bytes(wrong) >> back;
            strays &= (UINT64_C(1) << lr_min(board->cols - col, LR_CHUNK)) - 1;
            for (; strays; strays &= strays - 1) {
                int at = col + __builtin_ctzll(strays);
                if ((text[at] != 'B' && text[at] != 'E') || !add_mark(&ends[text[at] == 'E'], row, at))
                    return false;
                lr_board_row(board, row)[at >> 6] |= UINT64_C(1) << (at & 63);
            }
        }
    }
    board->has_from = board->has_to = board->ready = true;
    board->goal_count = 1;
    if (!match_pose(board->puzzle, ends[0], &board->from) || !match_pose(board->puzzle, ends[1], &board->to))
        return false;
    board->goals[0] = board->to;
    return true;
}

LR_INLINE bool read_cells(lr_board *board, cursor text, int cell_bytes) {
    row_format format;
    stray_rows found;
    describe_rows(&format, text, board->cols, cell_bytes);
    if (!(format.full_words ? read_rows(&format, format.full_words, board, &found)
                            : read_rows(&format, 0, board, &found)))
        return false;
    if (board->puzzle->ends == LR_ENDS_MARKED) return cell_bytes == 1 && read_ends(&format, &found, board);
    lr_board_settle_ends(board);
    return found.count == 0;
}

lr_board *LR_KERNEL(read_clean)(const lr_puzzle *puzzle, const char *text, size_t length) {
    /* A text shorter than a chunk moves to the end of a buffer, where loads may start before it. */
    char buffer[LR_CHUNK] = {0};
    if (length == 0) return NULL;
    if (length < LR_CHUNK) text = memcpy(buffer + LR_CHUNK - length, text, length);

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
