/* The few random boards that are as long as a board can be, or whose route outgrows 16 bits. Each costs as
 * much as thousands of others, so they come at fixed numbers: early, and then ever more rarely. */
#ifndef VERIFY_GIANTS_H
#define VERIFY_GIANTS_H

#include "gen/recipe.h"
#include "gen/rng.h"

/* The first giant's number. Each later one's is three times the last. */
enum { FIRST_GIANT = 1009 };

/* False if the number is no giant's. */
bool giant_recipe(grid_puzzle puzzle, uint64_t number, rng *random, gen_recipe *recipe);

#endif
