#include "verify/giants.h"

#include "gen/recipe.h"
#include "verify/relations.h"

/* The first giant's number. Each later one's is twice the last. */
enum { FIRST_GIANT = 1009, NO_GIANT = -1 };
enum { TALL, WINDING, WIDE, KINDS };

/* From these sides on, a snake takes more than 65,535 moves. */
static const int winding_sides[GRID_PUZZLE_COUNT] = {
    [GRID_LOG] = 530, [GRID_BLOCK] = 460, [GRID_MONKEY] = 380, [GRID_WALLS] = 380};

/* How many giants come before this one. */
static int rank_of(uint64_t number) {
    int rank = 0;
    for (; number > FIRST_GIANT && number % 2 == 0; number /= 2) rank++;
    return number == FIRST_GIANT ? rank : NO_GIANT;
}

bool giant_has_number(uint64_t number) { return rank_of(number) != NO_GIANT; }

static gen_recipe draw_recipe(grid_puzzle puzzle, int kind, rng *random) {
    const int longest = LR_MAX_SIDE - rng_below(random, 2);
    const int thin = rng_between(random, 3, 5);
    gen_recipe recipe = recipe_new(puzzle, NULL, kind == TALL ? longest : thin, kind == TALL ? thin : longest,
                                   rng_next(random));
    if (kind == WINDING) recipe.rows = recipe.cols = winding_sides[puzzle] + rng_below(random, 8);
    family_find(kind == WINDING ? "snake" : "trail", &recipe.family, NULL);
    if (grid_has_budget(puzzle)) recipe.budget = rng_below(random, 2);
    return recipe;
}

lr_status giant_build(grid_puzzle puzzle, uint64_t number, rng *random, grid *board, grid *scratch) {
    const int rank = rank_of(number);
    const gen_recipe recipe = draw_recipe(puzzle, rank % KINDS, random);
    const lr_status status = recipe_build(&recipe, board, NULL);
    /* Giants are too few to leave their direction to chance: each kind runs each way in turn. */
    if (status != LR_OK || rank / KINDS % 2 == 0) return status;
    return relation_apply(RELATION_MIRROR_ROWS, board, random, scratch) &&
                   relation_apply(RELATION_MIRROR_COLUMNS, scratch, random, board)
               ? LR_OK
               : LR_NO_MEMORY;
}
