/* Drawing from any source; and the sources whose boards come from files. */
#include "verify/source.h"

#include "gen/paint.h"

static bool falls_to(rng *random, int one_in) { return rng_one_in(random, one_in) && one_in > 0; }

lr_status source_draw(const source *self, uint64_t number, sample *drawn) {
    rng *random = &drawn->random;
    *random = rng_stream(self->seed, number);
    drawn->test = (trial){.board = drawn->test.board, .salt = rng_next(random)};
    drawn->test.routes = falls_to(random, self->one_in.routes) || number < self->first_in_full;
    drawn->test.one_backend = self->backends_take_turns && number >= self->first_in_full;
    drawn->test.thorough = falls_to(random, self->one_in.thorough);
    drawn->relate = falls_to(random, self->one_in.relations);
    drawn->embed = falls_to(random, self->one_in.embedded);
    return self->build(self, number, random, &drawn->test, &drawn->scratch);
}

void sample_free(sample *drawn) {
    grid_free(&drawn->test.board);
    grid_free(&drawn->scratch);
}

static lr_status copy_trial(trial *copy, const trial *original) {
    copy->text = original->text;
    copy->length = original->length;
    copy->has_published = original->has_published;
    copy->published = original->published;
    return grid_copy(&copy->board, &original->board) ? LR_OK : LR_NO_MEMORY;
}

static lr_status build_listed(const source *self, uint64_t number, rng *random, trial *test, grid *scratch) {
    (void)random, (void)scratch;
    return copy_trial(test, &self->trials[number]);
}

void source_list(source *self, const trial *trials, size_t count) {
    *self = (source){.build = build_listed,
                     .count = count,
                     .batch = 1,
                     .one_in = {.routes = 1, .thorough = 1},
                     .trials = trials};
}

static bool fits(const grid *board, lr_state piece) {
    return grid_box_is_free(board, grid_piece_box(board->puzzle, piece));
}

/* The first placement that fits, in reading order from the cell `first` and round again. */
static bool find_place(const grid *board, int first, int first_pose, lr_state *place) {
    int area = (int)grid_area(board), poses = min_int(2, grid_piece_length(board->puzzle));
    for (int step = 0; step < area; step++)
        for (int pose = first_pose; pose < first_pose + poses; pose++) {
            int cell = (int)(((int64_t)first + step) % area);
            *place = (lr_state){cell / board->cols, cell % board->cols, pose % poses};
            if (fits(board, *place)) return true;
        }
    return false;
}

static lr_state random_place(const grid *board, rng *random) {
    lr_state place = paint_random_piece(board, random);
    for (int tries = 0; tries < 100 && !fits(board, place); tries++)
        place = paint_random_piece(board, random);
    find_place(board, place.row * board->cols + place.col, place.pose, &place);
    return place;
}

static lr_status build_query(const source *self, uint64_t number, rng *random, trial *test, grid *scratch) {
    (void)scratch;
    grid *board = &test->board;
    if (copy_trial(test, self->trials) != LR_OK) return LR_NO_MEMORY;
    if (!self->queries) {
        board->from = random_place(board, random);
        board->to = random_place(board, random);
        if (rng_one_in(random, 2)) board->to.pose = LR_POSE_ANY;
        return LR_OK;
    }
    const scenario_query *query = &self->queries->queries[number];
    board->from = (lr_state){query->from.row, query->from.col, LR_POSE_FLAT};
    board->to = query->to;
    if (!fits(board, board->from)) board->from.pose = LR_POSE_UPRIGHT;
    /* Only a single cell with nothing to spend moves as the scenario's lengths assume. */
    test->has_published =
        self->queries->four_directions && grid_has_budget(board->puzzle) && board->budget == 0;
    test->published = (int64_t)query->length + (board->puzzle == GRID_WALLS);
    return grid_is_valid(board) ? LR_OK : LR_DECLINED;
}

lr_status source_map(source *self, const trial *map, const scenario *queries, lr_error *error) {
    *self = (source){.build = build_query,
                     .count = queries ? queries->count : SOURCE_ENDLESS,
                     .batch = 1,
                     .one_in = {.routes = queries ? 16 : 1},
                     .puzzle = map->board.puzzle,
                     .trials = map,
                     .queries = queries};
    lr_state place;
    if (find_place(&map->board, 0, LR_POSE_FLAT, &place)) return LR_OK;
    return gen_fail(error, LR_BAD_INPUT, "the piece fits nowhere on this map");
}
