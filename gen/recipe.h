/* A board is its recipe: the same one gives the same bytes on every platform. */
#ifndef GEN_RECIPE_H
#define GEN_RECIPE_H

#include "gen/family.h"

/* The version goes up whenever a recipe would give other bytes. */
enum { RECIPE_VERSION = 1, RECIPE_DEFAULT = -1, RECIPE_TEXT_SIZE = 112 };

typedef struct {
    grid_puzzle puzzle;
    const gen_family *family;
    int rows, cols;
    uint64_t seed;
    int budget;  /* or RECIPE_DEFAULT: the family chooses */
    int density; /* walls per thousand cells, or RECIPE_DEFAULT */
} gen_recipe;

static inline gen_recipe recipe_new(grid_puzzle puzzle, const gen_family *family, int rows, int cols,
                                    uint64_t seed) {
    return (gen_recipe){puzzle, family, rows, cols, seed, RECIPE_DEFAULT, RECIPE_DEFAULT};
}

/* Such as "v1:walls:random:30x40:7:k3:d0.25"; the last two parts are optional. */
void recipe_format(const gen_recipe *recipe, char text[RECIPE_TEXT_SIZE]);
lr_status recipe_parse(const char *text, gen_recipe *recipe, lr_error *error);

/* Reads a share from 0 to 1, with at most three decimals, as walls per thousand cells. */
lr_status recipe_parse_density(const char *text, int *density, lr_error *error);

/* Builds a valid grid, in time and memory linear in its area. LR_BAD_INPUT means a value past a limit, or a
 * board too small to keep the family's promise. */
lr_status recipe_build(const gen_recipe *recipe, grid *board, lr_error *error);

#endif
