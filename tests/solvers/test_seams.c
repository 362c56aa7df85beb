/* Goals in the columns that two strips share, where a route may cross the seam below its goal and come back
 * up. One strip alone then sees a longer route, or half of the right one. */
#include "gen/rng.h"
#include "solving.h"

enum { MOST_ROWS = 8, MOST_COLS = 130, BUSY_COLS = 16 };

static lr_board *loaded(const char *puzzle, const char *text, lr_state from, lr_state to) {
    const lr_query query = {.has_from = true, .has_to = true, .from = from, .to = to};
    lr_board *board = NULL;
    lr_status status =
        lr_board_load(puzzle_named(puzzle), LR_BACKEND_BEST, text, strlen(text), &query, &board, NULL);
    return status == LR_OK ? board : NULL;
}

static void the_shortest_route_may_leave_the_strip_of_its_goal(void **state) {
    (void)state;
    lr_board *board = loaded("log",
                             "6 67\n"
                             "0000000000000000000000000000000000000000000000000000000010000000000\n"
                             "0000000000000000000000000000000000000000000000000100000001000000000\n"
                             "0000000000000000000000000000000000000000000000010000000000010100000\n"
                             "0000000000000000000000000000000000000000000000000001000000000000000\n"
                             "0000000000000000000000000000000000000000000000000000000000000000010\n"
                             "0000000000000000000000000000000000000000000000000000000000010000100\n",
                             (lr_state){1, 47, LR_POSE_FLAT}, (lr_state){2, 63, LR_POSE_UPRIGHT});
    assert_non_null(board);
    assert_all_answer(board, 22, "a goal on a seam");
    lr_board_free(board);
}

static lr_board *draw_board(const char *puzzle, rng *random) {
    const int rows = rng_between(random, 4, MOST_ROWS);
    const int cols = rng_between(random, 65, 70) + (rng_one_in(random, 2) ? 0 : MOST_COLS - 72);
    char text[MOST_ROWS * (MOST_COLS + 1) + 16];
    int length = snprintf(text, sizeof text, "%d %d\n", rows, cols);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++)
            text[length++] = col >= cols - BUSY_COLS && rng_one_in(random, 8) ? '1' : '0';
        text[length++] = '\n';
    }
    text[length] = '\0';
    lr_state from = {.col = cols - BUSY_COLS}, to = {0};
    from.row = rng_below(random, 2);
    to.row = rng_between(random, from.row, 3);
    to.col = cols - rng_between(random, 1, 10);
    to.pose = rng_below(random, 2);
    return loaded(puzzle, text, from, to);
}

static void every_solver_finds_a_route_to_goals_near_a_seam(void **state) {
    (void)state;
    const lr_solver_type *bfs = NULL;
    assert_int_equal(lr_solver_type_find("bfs", &bfs, NULL), LR_OK);
    lr_solver *reference = solver_of(bfs, LR_BACKEND_BEST, 0);
    rng random = rng_stream(1, 0);
    for (int asked = 0; asked < 600;) {
        lr_board *board = draw_board(asked % 2 ? "log" : "block", &random);
        if (!board) continue;
        asked++;
        int64_t expected = INT64_MIN;
        assert_int_equal(lr_solve(reference, board, &expected, NULL), LR_OK);
        assert_all_answer(board, expected, "a goal near a seam");
        lr_board_free(board);
    }
    lr_solver_free(reference);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_shortest_route_may_leave_the_strip_of_its_goal),
                                       cmocka_unit_test(every_solver_finds_a_route_to_goals_near_a_seam)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
