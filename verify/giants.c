#include "verify/giants.h"

enum { TALL, WINDING, WIDE, KINDS };

/* From these sides on, a snake takes more than 65,535 moves. */
static const int winding_sides[GRID_PUZZLE_COUNT] = {
    [GRID_LOG] = 530, [GRID_BLOCK] = 460, [GRID_MONKEY] = 380, [GRID_WALLS] = 380};

bool giant_recipe(grid_puzzle puzzle, uint64_t number, rng *random, gen_recipe *recipe) {
    int kind = 0;
    for (; number > FIRST_GIANT && number % 3 == 0; number /= 3) kind = (kind + 1) % KINDS;
    if (number != FIRST_GIANT) return false;
    const int longest = LR_MAX_SIDE - rng_below(random, 2);
    const int thin = rng_between(random, 3, 5);
    *recipe = recipe_new(puzzle, NULL, kind == TALL ? longest : thin, kind == TALL ? thin : longest,
                         rng_next(random));
    if (kind == WINDING) recipe->rows = recipe->cols = winding_sides[puzzle] + rng_below(random, 8);
    family_find(kind == WINDING ? "snake" : "trail", &recipe->family, NULL);
    if (grid_has_budget(puzzle)) recipe->budget = rng_below(random, 2);
    return true;
}
