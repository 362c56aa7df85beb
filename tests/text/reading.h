#ifndef TESTS_TEXT_READING_H
#define TESTS_TEXT_READING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <logroll_rules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline const lr_puzzle *puzzle_named(const char *name) {
    const lr_puzzle *puzzle = NULL;
    assert_int_equal(lr_puzzle_find(name, &puzzle, NULL), LR_OK);
    return puzzle;
}

/* Reads from a copy with no NUL after it, so that AddressSanitizer sees any overrun. */
static inline lr_status load_exactly(const lr_puzzle *puzzle, const char *text, size_t length,
                                     const lr_query *query, lr_board **board, lr_error *error) {
    char *copy = malloc(length ? length : 1);
    assert_non_null(copy);
    memcpy(copy, text, length);
    lr_status status = lr_board_load(puzzle, LR_BACKEND_BEST, copy, length, query, board, error);
    free(copy);
    return status;
}

#endif
