#include "cli/cli.h"
#include "gen/recipe.h"
#include "gen/text.h"
#include "verify/oracle.h"

#include <inttypes.h>
#include <stdlib.h>

static struct {
    const lr_puzzle *puzzle;
    const char *family, *density, *recipe;
    int64_t size, rows, cols, budget;
    uint64_t seed;
    bool described, answer, no_text, json;
} flags = {.size = 10, .budget = RECIPE_DEFAULT, .seed = 1};

static const char *family_name(size_t index) { return family_at(index) ? family_at(index)->name : NULL; }

static const cli_option options[] = {
    {"puzzle", "P", "the puzzle (default log; see `logroll list`)", .puzzle = &flags.puzzle,
     .choice = cli_puzzle_name, .given = &flags.described},
    {"family", "F", "the kind of board (default trail; see `logroll list`)", .text = &flags.family,
     .choice = family_name, .given = &flags.described},
    {"size", "N", "the side of the board (default 10)", .integer = &flags.size, .min = 1, .max = LR_MAX_SIDE,
     .given = &flags.described},
    {"rows", "N", "rows, where they differ from --size", .integer = &flags.rows, .min = 1, .max = LR_MAX_SIDE,
     .given = &flags.described},
    {"cols", "N", "columns, where they differ from --size", .integer = &flags.cols, .min = 1,
     .max = LR_MAX_SIDE, .given = &flags.described},
    {"seed", "S", "the seed (default 1)", .seed = &flags.seed, .given = &flags.described},
    {"density", "D", "the share of random walls, from 0 to 1 (default: the family's)", .text = &flags.density,
     .given = &flags.described},
    {"budget", "K", "jumps or walls allowed (default: the family's)", .integer = &flags.budget,
     .max = LR_MAX_BUDGET, .given = &flags.described},
    {"recipe", "R", "all of the above in one string, as --json prints it", .text = &flags.recipe},
    CLI_JSON_OPTION(&flags.json),
    {"answer", NULL, "with --json: add the oracle's count of moves", .flag = &flags.answer},
    {"no-text", NULL, "with --json: leave the board's text out", .flag = &flags.no_text},
    {0},
};

static lr_status read_recipe(gen_recipe *recipe, lr_error *error) {
    if (flags.recipe) return recipe_parse(flags.recipe, recipe, error);
    *recipe = recipe_new(GRID_LOG, NULL, (int)(flags.rows ? flags.rows : flags.size),
                         (int)(flags.cols ? flags.cols : flags.size), flags.seed);
    recipe->budget = (int)flags.budget;
    lr_status status = family_find(flags.family, &recipe->family, error);
    if (status == LR_OK && flags.puzzle)
        status = grid_puzzle_find(flags.puzzle->name, &recipe->puzzle, error);
    if (status == LR_OK && flags.density)
        status = recipe_parse_density(flags.density, &recipe->density, error);
    return status;
}

static json_t *end_json(const grid *board, lr_state end) {
    const char *pose = end.pose == LR_POSE_FLAT ? "h" : "v";
    if (end.pose == LR_POSE_ANY || grid_piece_length(board->puzzle) == 1) pose = NULL;
    return json_pack("{si si ss*}", "row", end.row, "col", end.col, "pose", pose);
}

/* NULL when memory runs out. */
static json_t *answer_json(const grid *board) {
    oracle search = {0};
    int64_t moves = 0;
    bool solved = oracle_solve(&search, board, &moves);
    oracle_free(&search);
    if (!solved) return NULL;
    return moves == LR_UNREACHABLE ? json_null() : json_integer(moves);
}

static json_t *text_json(const grid *board) {
    char *text = grid_text(board, NULL);
    json_t *string = json_string_nocheck(text);
    free(text);
    return string;
}

static int print_json(const gen_recipe *recipe, const grid *board) {
    if (flags.answer && !oracle_can_judge(board))
        return cli_fail(CLI_BAD_INPUT, "--answer takes boards of at most %d states", ORACLE_MAX_STATES);
    char name[RECIPE_TEXT_SIZE], hash[17];
    recipe_format(recipe, name);
    snprintf(hash, sizeof hash, "%016" PRIx64, grid_hash(board));
    json_t *object =
        json_pack("{ss ss ss si si si so so sb ss}", "recipe", name, "puzzle",
                  grid_puzzle_name(board->puzzle), "family", recipe->family->name, "rows", board->rows,
                  "cols", board->cols, "budget", board->budget, "from", end_json(board, board->from), "to",
                  end_json(board, board->to), "ends_in_text", grid_ends_in_text(board), "hash", hash);
    if ((flags.answer && json_object_set_new(object, "moves", answer_json(board)) != 0) ||
        (!flags.no_text && json_object_set_new(object, "text", text_json(board)) != 0)) {
        json_decref(object);
        object = NULL;
    }
    return cli_print_json(object);
}

static int print_board(const gen_recipe *recipe, const grid *board) {
    if (flags.json) return print_json(recipe, board);
    char ends[GRID_FLAGS_SIZE];
    grid_write(board, stdout);
    grid_end_flags(board, ends);
    if (*ends) cli_note("this puzzle's text cannot show the ends; give `solve` %s", ends);
    return CLI_OK;
}

static int run(const cli_args *args) {
    (void)args;
    if (flags.recipe && flags.described)
        return cli_fail(CLI_BAD_INPUT, "--recipe describes the whole board; give no other flag that does");
    if ((flags.answer || flags.no_text) && !flags.json)
        return cli_fail(CLI_BAD_INPUT, "--answer and --no-text need --json");
    gen_recipe recipe;
    grid board = {0};
    lr_error error;
    lr_status status = read_recipe(&recipe, &error);
    if (status == LR_OK) status = recipe_build(&recipe, &board, &error);
    int code = status == LR_OK ? print_board(&recipe, &board) : cli_fail_status(status, NULL, &error);
    grid_free(&board);
    return code;
}

const cli_command gen_command = {
    .name = "gen",
    .summary = "print a seeded board, as the judge would send it",
    .description =
        "The same flags give the same bytes on every platform. Sides go up to 32768 and budgets up to 255, "
        "well past what the judges send.",
    .examples = "logroll gen --family maze --size 50 --seed 7 | logroll solve\n"
                "logroll gen --puzzle walls --family random --rows 20 --cols 60 --density 0.4 --budget 3\n"
                "logroll gen --recipe v1:block:spiral:30x30:1 --json --answer",
    .options = options,
    .run = run,
};
