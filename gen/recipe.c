#include "gen/recipe.h"

#include "gen/paint.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void recipe_format(const gen_recipe *recipe, char text[RECIPE_TEXT_SIZE]) {
    char budget[16] = "", density[24] = "";
    if (recipe->budget != RECIPE_DEFAULT) snprintf(budget, sizeof budget, ":k%d", recipe->budget);
    if (recipe->density != RECIPE_DEFAULT)
        snprintf(density, sizeof density, ":d%g", recipe->density / 1000.0);
    snprintf(text, RECIPE_TEXT_SIZE, "v%d:%s:%s:%dx%d:%" PRIu64 "%s%s", RECIPE_VERSION,
             grid_puzzle_name(recipe->puzzle), recipe->family->name, recipe->rows, recipe->cols, recipe->seed,
             budget, density);
}

lr_status recipe_parse_density(const char *text, int *density, lr_error *error) {
    char *end = NULL;
    double thousandths = strtod(text, &end) * 1000;
    if (end != text && !*end && thousandths >= 0 && thousandths <= 1000) {
        *density = (int)(thousandths + 0.5);
        if (thousandths - *density < 1e-6 && *density - thousandths < 1e-6) return LR_OK;
    }
    return gen_fail(error, LR_BAD_INPUT,
                    "a density is a share from 0 to 1 with at most three decimals, such as 0.25, not '%.40s'",
                    text);
}

static bool read_number(const char *text, uint64_t *number) {
    if (!text || !isdigit((unsigned char)*text)) return false;
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return !*end && !errno;
}

static bool read_int(const char *text, int *value) {
    uint64_t number = 0;
    if (!read_number(text, &number) || number > INT_MAX) return false;
    *value = (int)number;
    return true;
}

static lr_status malformed(const char *text, lr_error *error) {
    return gen_fail(
        error, LR_BAD_INPUT,
        "'%.100s' is not a recipe; one reads v1:PUZZLE:FAMILY:ROWSxCOLS:SEED[:kBUDGET][:dDENSITY]", text);
}

lr_status recipe_parse(const char *text, gen_recipe *recipe, lr_error *error) {
    char copy[RECIPE_TEXT_SIZE], extra = 0, *rest = copy;
    int version = 0;
    if (sscanf(text, "%111s %c", copy, &extra) != 1 || *rest++ != 'v' ||
        !read_int(strsep(&rest, ":"), &version))
        return malformed(text, error);
    if (version != RECIPE_VERSION)
        return gen_fail(error, LR_BAD_INPUT, "the recipe has version %d, and this logroll reads version %d",
                        version, RECIPE_VERSION);
    *recipe = recipe_new(GRID_LOG, NULL, 0, 0, 0);
    const char *puzzle = strsep(&rest, ":");
    const char *family = strsep(&rest, ":");
    if (!read_int(strsep(&rest, "x"), &recipe->rows) || !read_int(strsep(&rest, ":"), &recipe->cols) ||
        !read_number(strsep(&rest, ":"), &recipe->seed))
        return malformed(text, error);
    if (rest && *rest == 'k' && !read_int(strsep(&rest, ":") + 1, &recipe->budget))
        return malformed(text, error);
    if (rest && *rest != 'd') return malformed(text, error);
    lr_status status = rest ? recipe_parse_density(rest + 1, &recipe->density, error) : LR_OK;
    if (status == LR_OK) status = grid_puzzle_find(puzzle, &recipe->puzzle, error);
    return status == LR_OK ? family_find(family, &recipe->family, error) : status;
}

static lr_status check_limits(const gen_recipe *recipe, lr_error *error) {
    if (recipe->rows < 1 || recipe->rows > LR_MAX_SIDE || recipe->cols < 1 || recipe->cols > LR_MAX_SIDE)
        return gen_fail(error, LR_BAD_INPUT, "a side must be from 1 to %d", LR_MAX_SIDE);
    if (recipe->budget < RECIPE_DEFAULT || recipe->budget > LR_MAX_BUDGET)
        return gen_fail(error, LR_BAD_INPUT, "a budget must be from 0 to %d", LR_MAX_BUDGET);
    if (recipe->budget > 0 && !grid_has_budget(recipe->puzzle))
        return gen_fail(error, LR_BAD_INPUT, "%s has no budget", grid_puzzle_name(recipe->puzzle));
    if (recipe->density < RECIPE_DEFAULT || recipe->density > 1000)
        return gen_fail(error, LR_BAD_INPUT, "a density must be from 0 to 1");
    if (recipe->density != RECIPE_DEFAULT && !family_has_density(recipe->family))
        return gen_fail(error, LR_BAD_INPUT, "the family '%s' takes no density", recipe->family->name);
    return LR_OK;
}

/* The judge's largest budget, or less on a board so small that it would make the walls pointless. */
static int default_budget(const grid *board) {
    if (!grid_has_budget(board->puzzle)) return 0;
    return clamp_int((board->rows + board->cols) / 8, 1, board->puzzle == GRID_MONKEY ? 30 : 10);
}

lr_status recipe_build(const gen_recipe *recipe, grid *board, lr_error *error) {
    lr_status status = check_limits(recipe, error);
    if (status != LR_OK) return status;
    const gen_family *family = recipe->family;
    const char *puzzle = grid_puzzle_name(recipe->puzzle);
    int rows = recipe->rows, cols = recipe->cols;
    if (family->resize) family->resize(recipe->puzzle, &rows, &cols);
    if (!grid_size_fits(recipe->puzzle, rows, cols))
        return gen_fail(error, LR_BAD_INPUT, "a %d x %d board has no room for the ends of %s", rows, cols,
                        puzzle);
    if (!grid_reset(board, recipe->puzzle, rows, cols))
        return gen_fail(error, LR_NO_MEMORY, "out of memory for a %d x %d board", rows, cols);
    painter paint = {board, rng_stream(recipe->seed, 0),
                     recipe->density == RECIPE_DEFAULT ? family->density[recipe->puzzle] : recipe->density,
                     recipe->budget != RECIPE_DEFAULT};
    board->budget = paint.budget_is_fixed ? recipe->budget : default_budget(board);
    status = family->paint(&paint);
    if (status == LR_NO_MEMORY)
        return gen_fail(error, status, "out of memory for a %d x %d board", rows, cols);
    if (status != LR_OK)
        return gen_fail(error, status, "a %d x %d board is too small for the family '%s' of %s%s", rows, cols,
                        family->name, puzzle, recipe->budget > 0 ? " with that budget" : "");
    grid_clear_ends(board);
    return LR_OK;
}
