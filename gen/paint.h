/* Strokes that families share, and the families themselves. */
#ifndef GEN_PAINT_H
#define GEN_PAINT_H

#include "gen/grid.h"
#include "gen/rng.h"

typedef struct painter {
    grid *board; /* arrives empty, with corner ends and a budget */
    rng random;
    int density;
    bool budget_is_fixed; /* by the recipe; otherwise a family may change it */
} painter;

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return max_int(low, min_int(value, high)); }

/* Makes each cell a wall with a chance of `density` in a thousand, and else free. */
void paint_noise(grid *board, rng *random, int density);
/* Gives a log's corner ends random poses, where the board has room to turn. */
void paint_corner_poses(grid *board, rng *random);
/* A random placement on the board, walls or not. */
lr_state paint_random_piece(const grid *board, rng *random);
/* Frees the cells of one wandering route, which spends no budget. On a board too thin to turn in, the ends
 * must be parallel. A log's goal must have a pose. */
void paint_route(grid *board, rng *random);
/* Frees the cells of a walk of about `moves` moves from the start, and puts the goal where it ends. */
void paint_walk(grid *board, rng *random, int moves);
/* The square around a piece in which it could turn, moved and cut to lie on the board. */
grid_box paint_turning_square(const grid *board, lr_state state);
/* Like grid_fill, with rows and columns swapped if `transposed`. */
void paint_wall(grid *board, bool transposed, grid_box box, uint8_t value);
/* Walls with a gap at alternate ends, across the first `length` lines. */
void paint_lanes(painter *paint, bool transposed, int length);

/* scatter.c */
lr_status paint_open(painter *paint);
lr_status paint_random(painter *paint);
lr_status paint_trail(painter *paint);
lr_status paint_anywhere(painter *paint);
lr_status paint_stretched(painter *paint);
lr_status paint_tight(painter *paint);
lr_status paint_zero(painter *paint);
lr_status paint_line(painter *paint);

/* corridors.c */
lr_status paint_rooms(painter *paint);
lr_status paint_maze(painter *paint);
lr_status paint_turns(painter *paint);
lr_status paint_spiral(painter *paint);
lr_status paint_snake(painter *paint);

/* barriers.c */
lr_status paint_unreachable(painter *paint);
lr_status paint_walled_in(painter *paint);
lr_status paint_cut(painter *paint);
lr_status paint_diagonal(painter *paint);
lr_status paint_exact(painter *paint);
lr_status paint_decoy(painter *paint);

#endif
