/* Bytes to a board, and that to every solver and stage, on either back end: answers, routes and traces. */
#include "fuzz.h"

#include "verify/checker.h"

enum { LONGEST_SIDE = 300, MOST_CELLS = 5000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lineup field;
    if (!field.count) REQUIRE(lineup_add_registry(&field));
    input in = {data, size};
    int depth = take(&in, 256);
    trial test = {.routes = depth % 4 == 0, .thorough = depth % 16 == 0, .salt = (uint64_t)depth / 16};
    test.one_backend = true; /* the salt picks it */
    /* Most inputs stay small, and so fast. */
    bool is_large = depth >= 192;
    if (take_board(&in, is_large ? LONGEST_SIDE : 70, is_large ? MOST_CELLS : 300, &test.board)) {
        /* New solvers have no memory to spare, so the sanitizer sees where each buffer ends. */
        checker judge;
        outcome result = {0};
        REQUIRE(checker_open(&judge, &field, &result, NULL) == LR_OK);
        if (checker_check(&judge, &test, ASK_ORACLE) != CHECK_PASSED)
            give_up(result.cause, __FILE__, __LINE__);
        checker_close(&judge);
    }
    grid_free(&test.board);
    return 0;
}
