/* Puzzles that exist only here, as tables, and that every solver must solve unchanged. */
#include "gen/rng.h"
#include "solving.h"

#define SLIDE(letter, pose, down, right)                                                                     \
    { letter, pose, pose, down, right, .swept = 0 }
#define SLIDES(pose)                                                                                         \
    SLIDE('U', pose, -1, 0), SLIDE('D', pose, 1, 0), SLIDE('L', pose, 0, -1), SLIDE('R', pose, 0, 1)

static const lr_puzzle crate = {.name = "crate",
                                .pose_count = 1,
                                .poses = {LR_RECTANGLE(0, 0, 2, 2)},
                                .move_count = 4,
                                .moves = {SLIDES(0)},
                                .ends = LR_ENDS_MARKED,
                                .symmetric = true};

/* No mirror image, and a goal that is many states. */
static const lr_puzzle elbow = {
    .name = "elbow",
    .pose_count = 2,
    .poses = {LR_CELL(0, 0) | LR_CELL(0, 1) | LR_CELL(1, 0), LR_CELL(0, 0) | LR_CELL(0, 1) | LR_CELL(1, 1)},
    .move_count = 10,
    .moves = {SLIDES(0),
              {'T', 0, 1, .swept = LR_RECTANGLE(0, 0, 2, 2)},
              SLIDES(1),
              {'T', 1, 0, .swept = LR_RECTANGLE(0, 0, 2, 2)}},
    .ends = LR_ENDS_CORNERS};

/* A diagonal move makes more progress than the search by detours allows. */
static const lr_puzzle king = {.name = "king",
                               .pose_count = 1,
                               .poses = {LR_CELL(0, 0)},
                               .move_count = 8,
                               .moves = {SLIDES(0), SLIDE('Q', 0, -1, -1), SLIDE('E', 0, -1, 1),
                                         SLIDE('Z', 0, 1, -1), SLIDE('C', 0, 1, 1)},
                               .ends = LR_ENDS_CORNERS,
                               .symmetric = true};

/* As long as a shape may be, with its turn listed at another place in each pose. */
static const lr_puzzle beam = {.name = "beam",
                               .pose_count = 2,
                               .poses = {LR_RECTANGLE(0, -2, 1, 5), LR_RECTANGLE(-2, 0, 5, 1)},
                               .move_count = 10,
                               .moves = {{'T', 0, 1, .swept = LR_RECTANGLE(-2, -2, 5, 5)},
                                         SLIDES(0),
                                         SLIDES(1),
                                         {'T', 1, 0, .swept = LR_RECTANGLE(-2, -2, 5, 5)}},
                               .ends = LR_ENDS_MARKED,
                               .symmetric = true};

/* Each pose slides along its own axis only. */
static const lr_puzzle cart = {.name = "cart",
                               .pose_count = 2,
                               .poses = {LR_CELL(0, 0), LR_CELL(0, 0)},
                               .move_count = 6,
                               .moves = {SLIDE('L', 0, 0, -1),
                                         SLIDE('R', 0, 0, 1),
                                         {'T', 0, 1, .swept = 0},
                                         SLIDE('U', 1, -1, 0),
                                         SLIDE('D', 1, 1, 0),
                                         {'T', 1, 0, .swept = 0}},
                               .ends = LR_ENDS_MARKED,
                               .symmetric = true};

enum { LONGEST = 140, SHORT = 24 };

static int64_t plain_search(const lr_board_view *view) {
    static int distances[LONGEST][LONGEST][LR_MAX_POSES];
    static lr_state queue[LONGEST * LONGEST * LR_MAX_POSES];
    memset(distances, 0, view->rows * sizeof *distances);
    size_t count = 1;
    queue[0] = view->from;
    distances[view->from.row][view->from.col][view->from.pose] = 1;
    for (size_t i = 0; i < count; i++) {
        lr_state at = queue[i];
        int distance = distances[at.row][at.col][at.pose];
        if (is_home(view, at)) return distance - 1;
        for (const lr_move *move = view->puzzle->moves; move < view->puzzle->moves + view->puzzle->move_count;
             move++) {
            lr_state to = {at.row + move->rows, at.col + move->cols, move->to};
            if (!is_allowed(view, move, at) || distances[to.row][to.col][to.pose]) continue;
            distances[to.row][to.col][to.pose] = distance + 1;
            queue[count++] = to;
        }
    }
    return LR_UNREACHABLE;
}

static lr_board *random_terrain(const lr_puzzle *rules, rng *random, int most_walls_percent) {
    static char text[LONGEST * (LONGEST + 1) + 16];
    int rows = rng_between(random, 5, SHORT), cols = rng_between(random, 5, SHORT),
        percent = rng_between(random, 0, most_walls_percent);
    if (rng_one_in(random, 4)) *(rng_one_in(random, 4) ? &rows : &cols) = rng_between(random, 60, LONGEST);
    int length = snprintf(text, sizeof text, "%d %d\n", rows, cols);
    for (int row = 0; row < rows; row++, text[length++] = '\n')
        for (int col = 0; col < cols; col++) text[length++] = rng_below(random, 100) < percent ? '1' : '0';
    lr_board *board = NULL;
    assert_int_equal(lr_board_load(rules, LR_BACKEND_BEST, text, length, NULL, &board, NULL), LR_OK);
    return board;
}

static lr_state random_end(const lr_board_view *view, rng *random) {
    lr_state end;
    end.row = rng_below(random, view->rows);
    end.col = rng_below(random, view->cols);
    end.pose = rng_between(random, LR_POSE_ANY, view->puzzle->pose_count - 1);
    return end;
}

static void assert_solved_on_random_boards(const lr_puzzle *rules, int most_walls_percent) {
    enum { BOARDS = 80, TRIES = 50 };
    rng random = rng_stream(5, most_walls_percent);
    int with_route = 0;
    for (int i = 0; i < BOARDS; i++) {
        lr_board *board = random_terrain(rules, &random, most_walls_percent);
        lr_board_view view = lr_board_describe(board);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            lr_query query = {.has_from = true, .has_to = true};
            query.from = random_end(&view, &random);
            query.to = random_end(&view, &random);
            if (lr_board_set_query(board, &query, NULL) != LR_OK) continue;
            view = lr_board_describe(board);
            int64_t expected = plain_search(&view);
            assert_all_answer(board, expected, rules->name);
            with_route += expected > 0;
            break;
        }
        lr_board_free(board);
    }
    assert_in_range(with_route, BOARDS / 3, BOARDS - 1);
}

static void a_crate_goes_round_a_gap_too_narrow_for_it(void **state) {
    (void)state;
    const char *text = "5 6\nBB0000\nBB0000\n011100\nEE0000\nEE0000\n";
    lr_board *board = NULL;
    assert_int_equal(lr_board_load(&crate, LR_BACKEND_BEST, text, strlen(text), &(lr_query){0}, &board, NULL),
                     LR_OK);
    assert_all_answer(board, 4 + 3 + 4, "the crate's example");
    lr_board_free(board);
}

static void every_solver_solves_each_table(void **state) {
    (void)state;
    assert_solved_on_random_boards(&crate, 20);
    assert_solved_on_random_boards(&elbow, 28);
    assert_solved_on_random_boards(&king, 65);
    assert_solved_on_random_boards(&beam, 14);
    assert_solved_on_random_boards(&cart, 45);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_crate_goes_round_a_gap_too_narrow_for_it),
                                       cmocka_unit_test(every_solver_solves_each_table)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
