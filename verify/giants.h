/* The few random boards that are as long as a board can be, or whose route outgrows 16 bits. Each costs as
 * much as thousands of others, so they come at fixed numbers: early, and then ever more rarely. */
#ifndef VERIFY_GIANTS_H
#define VERIFY_GIANTS_H

#include "gen/grid.h"
#include "gen/rng.h"

bool giant_has_number(uint64_t number);
lr_status giant_build(grid_puzzle puzzle, uint64_t number, rng *random, grid *board, grid *scratch);

#endif
