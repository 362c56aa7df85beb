/* A certificate as bytes: a signature, then unsigned LEB128 numbers. */
#include "verify/certificate/certificate.h"

#include <inttypes.h>
#include <string.h>

static const char signature[] = "logroll certificate\n";

/* A move is a cell of the 5 x 5 square around the position before it, and the pose after it. */
enum { REACH = 2, SPAN = 2 * REACH + 1, MOVE_CODES = 2 * SPAN * SPAN };

enum { FACT_COUNT = 11 };

typedef struct {
    const char *name;
    uint64_t value;
} fact;

/* What binds a certificate to its board. */
static fact fact_at(const grid *board, int index) {
    if (index == FACT_COUNT - 1) return (fact){"other cells", grid_hash(board)};
    const fact facts[FACT_COUNT - 1] = {
        {"another puzzle", board->puzzle},       {"another size", board->rows},
        {"another size", board->cols},           {"another budget", board->budget},
        {"another start", board->from.row},      {"another start", board->from.col},
        {"another start", board->from.pose + 1}, {"another goal", board->to.row},
        {"another goal", board->to.col},         {"another goal", board->to.pose + 1},
    };
    return facts[index];
}

static void put(FILE *out, uint64_t number) {
    for (; number >= 128; number >>= 7) putc_unlocked((int)(number % 128 + 128), out);
    putc_unlocked((int)number, out);
}

static void write_labels(const grid *board, const certificate *proof, FILE *out) {
    size_t last_place = 0;
    int64_t last_moves = 0;
    for (size_t place = 0; place < certificate_places(board); place++)
        for (uint32_t label = proof->first[place]; label < proof->first[place + 1]; label++) {
            int64_t change = proof->label_moves[label] - last_moves;
            put(out, place - last_place);
            if (proof->moves != LR_UNREACHABLE) put(out, change < 0 ? -2 * change - 1 : 2 * change);
            if (board->budget) put(out, proof->label_spent[label]);
            last_place = place;
            last_moves += change;
        }
}

void certificate_write(const grid *board, const certificate *proof, FILE *out) {
    fputs(signature, out);
    put(out, CERTIFICATE_VERSION);
    for (int index = 0; index < FACT_COUNT; index++) put(out, fact_at(board, index).value);
    put(out, proof->moves + 1);
    put(out, certificate_label_count(board, proof));
    for (int64_t step = 0; step < proof->moves; step++) {
        lr_state from = proof->route[step], to = proof->route[step + 1];
        put(out, (to.pose * SPAN + to.row - from.row + REACH) * SPAN + to.col - from.col + REACH);
    }
    write_labels(board, proof, out);
}

typedef struct {
    const uint8_t *next, *end;
    const char *damage; /* the first that was met; from then on every number is 0 */
} reader;

static uint64_t damaged(reader *in, const char *damage) {
    if (!in->damage) in->damage = damage;
    return 0;
}

static uint64_t take(reader *in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && !in->damage; shift += 7) {
        if (in->next == in->end) return damaged(in, "it is cut short");
        uint64_t byte = *in->next++;
        if (shift == 63 && byte > 1) break;
        number |= byte % 128 << shift;
        if (number > most) break;
        if (byte < 128) return number;
    }
    return damaged(in, "a number is out of range");
}

static lr_status status_of(const reader *in, lr_error *error) {
    return in->damage ? gen_fail(error, LR_BAD_INPUT, "the certificate is damaged: %s", in->damage) : LR_OK;
}

static lr_status open_reader(reader *in, const uint8_t *bytes, size_t length, lr_error *error) {
    size_t skipped = sizeof signature - 1;
    *in = (reader){0};
    if (length < skipped || memcmp(bytes, signature, skipped) != 0)
        return gen_fail(error, LR_BAD_INPUT, "this is not a logroll certificate");
    *in = (reader){bytes + skipped, bytes + length, NULL};
    uint64_t version = take(in, UINT64_MAX);
    if (version > CERTIFICATE_VERSION)
        return gen_fail(error, LR_BAD_INPUT,
                        "the certificate has version %" PRIu64 ", and this logroll reads %d; use a newer one",
                        version, CERTIFICATE_VERSION);
    if (version == 0) damaged(in, "it has no version");
    return status_of(in, error);
}

lr_status certificate_read_puzzle(const void *bytes, size_t length, grid_puzzle *puzzle, lr_error *error) {
    reader in;
    lr_status status = open_reader(&in, bytes, length, error);
    if (status != LR_OK) return status;
    *puzzle = (grid_puzzle)take(&in, GRID_PUZZLE_COUNT - 1);
    return status_of(&in, error);
}

static lr_status read_facts(reader *in, const grid *board, lr_error *error) {
    for (int index = 0; index < FACT_COUNT; index++) {
        fact wanted = fact_at(board, index);
        if (take(in, UINT64_MAX) != wanted.value && !in->damage)
            return gen_fail(error, LR_DECLINED, "it is for a board with %s", wanted.name);
    }
    return status_of(in, error);
}

static void read_route(reader *in, const grid *board, certificate *proof) {
    lr_state at = proof->route[0] = board->from;
    for (int64_t step = 1; step <= proof->moves && !in->damage; step++) {
        int code = (int)take(in, MOVE_CODES - 1);
        at =
            (lr_state){at.row + code / SPAN % SPAN - REACH, at.col + code % SPAN - REACH, code / SPAN / SPAN};
        if (!grid_contains(board, at.row, at.col)) damaged(in, "the route leaves the board");
        proof->route[step] = at;
    }
}

static void read_labels(reader *in, const grid *board, size_t count, certificate *proof) {
    size_t places = certificate_places(board), place = 0;
    int64_t moves = 0;
    for (size_t label = 0; label < count && !in->damage; label++) {
        size_t gap = take(in, places - 1 - place);
        int64_t change = proof->moves == LR_UNREACHABLE ? 0 : (int64_t)take(in, UINT32_MAX);
        moves += change % 2 ? -(change + 1) / 2 : change / 2;
        uint8_t spent = board->budget ? (uint8_t)take(in, board->budget) : 0;
        if (moves < 0 || moves > INT32_MAX) damaged(in, "a number is out of range");
        if (label && !gap && spent >= proof->label_spent[label - 1])
            damaged(in, "the labels of a place are out of order");
        place += gap;
        proof->first[place + 1]++;
        proof->label_moves[label] = (uint32_t)moves;
        proof->label_spent[label] = spent;
    }
    for (place = 0; place < places; place++) proof->first[place + 1] += proof->first[place];
}

lr_status certificate_read(const grid *board, const void *bytes, size_t length, size_t memory_limit,
                           certificate *proof, lr_error *error) {
    *proof = (certificate){0};
    reader in;
    lr_status status = open_reader(&in, bytes, length, error);
    if (status == LR_OK) status = read_facts(&in, board, error);
    if (status != LR_OK) return status;
    proof->moves = (int64_t)take(&in, INT32_MAX) - 1;
    size_t labels = take(&in, UINT32_MAX);
    /* Each move and each label takes a byte or more, so a small file cannot ask for much memory. */
    if ((int64_t)labels + proof->moves > in.end - in.next) damaged(&in, "it is cut short");
    if (in.damage) return status_of(&in, error);
    status = certificate_reserve(board, labels, 0, memory_limit, proof, error);
    if (status != LR_OK) return status;
    read_route(&in, board, proof);
    read_labels(&in, board, labels, proof);
    if (in.next != in.end) damaged(&in, "it goes on past its end");
    if (in.damage) certificate_free(proof);
    return status_of(&in, error);
}
