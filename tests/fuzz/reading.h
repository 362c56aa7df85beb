/* What must hold of any text, be it a board or a map. */
#ifndef TESTS_FUZZ_READING_H
#define TESTS_FUZZ_READING_H

#include "fuzz.h"

#include "verify/oracle.h"

#include <string.h>

enum { MOST_STATES_TO_SOLVE = 4096 };

/* The board's hash, or 0 for a refusal. An accepted board must be valid, and solvable as the oracle sees it.
 */
static inline uint64_t hash_of_text(const lr_puzzle *puzzle, lr_backend backend, const char *text,
                                    size_t length, const lr_query *query, bool solves) {
    lr_board *loaded = NULL;
    lr_error error = {0};
    lr_status status = lr_board_load(puzzle, backend, text, length, query, &loaded, &error);
    if (status != LR_OK) {
        REQUIRE(status == LR_BAD_INPUT && !loaded && error.message[0] && error.line >= 0 &&
                error.column >= 0);
        for (const char *letter = error.message; *letter; letter++) REQUIRE((unsigned char)*letter >= ' ');
        return 0;
    }
    grid board = {0};
    REQUIRE(grid_from_board(&board, loaded, NULL) == LR_OK && grid_is_valid(&board));
    if (solves && oracle_state_count(&board) <= MOST_STATES_TO_SOLVE) {
        oracle search = {0};
        lr_solver *solver = NULL;
        int64_t expected = 0, moves = 0;
        REQUIRE(oracle_solve(&search, &board, &expected) && lr_solver_new(NULL, &solver, NULL) == LR_OK);
        REQUIRE(lr_solve(solver, loaded, &moves, NULL) == LR_OK && moves == expected);
        lr_solver_free(solver);
        oracle_free(&search);
    }
    uint64_t hash = grid_hash(&board) | 1;
    grid_free(&board);
    lr_board_free(loaded);
    return hash;
}

/* Every back end reads the same. So does the tolerant reader, which blank lines at the end call in. */
static inline void check_reading(const lr_puzzle *puzzle, const char *text, size_t length,
                                 const lr_query *query) {
    uint64_t hash = hash_of_text(puzzle, LR_BACKEND_PORTABLE, text, length, query, true);
    REQUIRE(hash_of_text(puzzle, LR_BACKEND_BEST, text, length, query, false) == hash);
    if (!hash) return;
    char *padded = malloc(length + 3);
    REQUIRE(padded);
    memcpy(padded, text, length);
    memset(padded + length, '\n', 3);
    REQUIRE(hash_of_text(puzzle, LR_BACKEND_BEST, padded, length + 3, query, false) == hash);
    free(padded);
}

#endif
