/* Small or thin boards on which the answer depends on what noise and the families seldom test. */
#ifndef VERIFY_AIMED_H
#define VERIFY_AIMED_H

#include "gen/grid.h"
#include "gen/rng.h"

/* A cramped little board whose lines are stretched, so that it has long corridors and its busy part lies
 * on the edge of a word or a tile. */
lr_status aimed_patchwork(grid_puzzle puzzle, rng *random, grid *board);

/* Near ends on a tall board, with two routes of nearly one length: a winding one, and one that strays far. */
lr_status aimed_rivals(grid_puzzle puzzle, rng *random, grid *board);

/* A goal near the end of a word of columns, among a few walls: its route may cross that edge twice. */
lr_status aimed_seam(grid_puzzle puzzle, rng *random, grid *board);

/* A board of `walls` so dense that a budget of several, more than one vector holds, is often just enough. */
lr_status aimed_rock(rng *random, grid *board);

#endif
