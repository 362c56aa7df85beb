/* A table that the kernels could not serve is refused, with the reason. */
#include "solving.h"

static lr_status load_with(const lr_puzzle *rules, lr_error *error) {
    const char *map = "type octile\nheight 1\nwidth 1\nmap\n.\n";
    lr_board *board = NULL;
    lr_status status = lr_board_load(rules, LR_BACKEND_BEST, map, strlen(map), NULL, &board, error);
    lr_board_free(board);
    return status;
}

#define ASSERT_REFUSED(puzzle, change, reason)                                                               \
    do {                                                                                                     \
        lr_puzzle rules = *puzzle_named(puzzle);                                                             \
        (change);                                                                                            \
        lr_error error;                                                                                      \
        assert_int_equal(load_with(&rules, &error), LR_BAD_INPUT);                                           \
        if (!strstr(error.message, reason)) fail_msg("%s", error.message);                                   \
    } while (0)

static void the_built_in_tables_pass_the_same_check(void **state) {
    (void)state;
    size_t count = 0;
    for (; lr_puzzle_at(count); count++) {
        lr_puzzle copy = *lr_puzzle_at(count);
        assert_int_equal(load_with(&copy, NULL), LR_OK);
    }
    assert_int_equal(count, 4);
}

static void wrong_counts_and_poses_are_refused(void **state) {
    (void)state;
    ASSERT_REFUSED("log", rules.pose_count = 0, "1 or 2 poses");
    ASSERT_REFUSED("log", rules.pose_count = 3, "1 or 2 poses");
    ASSERT_REFUSED("log", rules.move_count = 0, "1 to 16 moves");
    ASSERT_REFUSED("log", rules.move_count = 18, "1 to 16 moves");
    ASSERT_REFUSED("log", rules.move_count = 9, "shared equally");
    ASSERT_REFUSED("log", rules.poses[1] = LR_CELL(0, 1), "its own position");
    ASSERT_REFUSED("log", rules.poses[0] = LR_RECTANGLE(-1, -1, 3, 4), "at most 9 cells");
    ASSERT_REFUSED("log", rules.header = LR_HEADER_ROWS_COLS_BUDGET, "must be one cell");
    ASSERT_REFUSED("walls", rules.poses[0] = LR_RECTANGLE(0, 0, 1, 2), "must be one cell");
}

static void wrong_moves_are_refused(void **state) {
    (void)state;
    ASSERT_REFUSED("log", rules.moves[0].from = 1, "pose by pose");
    ASSERT_REFUSED("log", rules.moves[0].to = 2, "pose by pose");
    ASSERT_REFUSED("log", rules.moves[0].to = -1, "pose by pose");
    ASSERT_REFUSED("log", rules.moves[0].rows = -2, "too far");
    ASSERT_REFUSED("monkey", rules.moves[0].cols = 3, "too far");
    ASSERT_REFUSED("log", rules.moves[0].spends = true, "more from the budget");
    ASSERT_REFUSED("walls", rules.moves[0].spends = true, "more from the budget");
    ASSERT_REFUSED("walls", rules.moves[0].swept = LR_CELL(0, 0), "may sweep");
    ASSERT_REFUSED("block", (rules.symmetric = false, rules.moves[5].swept = LR_RECTANGLE(0, 0, 1, 3)),
                   "same shape");
    ASSERT_REFUSED("log", rules.moves[0].swept = LR_CELL(1, 1), "include its own position");
    ASSERT_REFUSED("walls", (rules.symmetric = rules.moves[2].breaks = rules.moves[3].breaks = false),
                   "every move breaks");
    ASSERT_REFUSED("monkey", (rules.symmetric = rules.moves[4].spends = false), "undoes it");
    ASSERT_REFUSED("log", (rules.symmetric = false, rules.moves[9].swept = LR_RECTANGLE(0, 0, 3, 3)),
                   "undoes it");
}

static void a_false_claim_of_symmetry_is_refused(void **state) {
    (void)state;
    ASSERT_REFUSED("monkey", (rules.moves[4].cols = 2, rules.moves[8].cols = -2), "mirror image");
    ASSERT_REFUSED("log", rules.poses[0] |= LR_CELL(1, 1), "mirror image");
    ASSERT_REFUSED("log", rules.moves[4].swept = rules.moves[9].swept = LR_RECTANGLE(-1, -1, 3, 2),
                   "mirror image");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_built_in_tables_pass_the_same_check),
                                       cmocka_unit_test(wrong_counts_and_poses_are_refused),
                                       cmocka_unit_test(wrong_moves_are_refused),
                                       cmocka_unit_test(a_false_claim_of_symmetry_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
