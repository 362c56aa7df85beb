#include "cli/cli.h"
#include "cli/draw.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* So few states fit anywhere, and asking what memory is left would take longer than solving. */
enum { SMALL_STATE_COUNT = 1 << 18 };

static struct {
    const lr_puzzle *puzzle;
    const lr_solver_type *solver;
    lr_backend backend;
    size_t memory;
    lr_query query;
    int64_t budget;
    bool path, show, svg, json;
} flags;

static bool take_coordinate(const char **text, int *value) {
    size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 9) return false;
    *value = (int)strtol(*text, NULL, 10);
    *text += digits;
    return true;
}

static int parse_state(const char *flag, const char *value, lr_state *state) {
    const char *rest = value;
    bool placed =
        take_coordinate(&rest, &state->row) && *rest++ == ',' && take_coordinate(&rest, &state->col);
    if (!placed || (*rest && strcmp(rest, ",h") != 0 && strcmp(rest, ",v") != 0))
        return cli_fail(CLI_BAD_INPUT,
                        "%s needs ROW,COL or ROW,COL,h or ROW,COL,v, counting from 0, not '%s'", flag, value);
    state->pose = !*rest ? LR_POSE_ANY : rest[1] == 'h' ? LR_POSE_FLAT : LR_POSE_UPRIGHT;
    return CLI_OK;
}

static int parse_from(const char *value) { return parse_state("--from", value, &flags.query.from); }

static int parse_to(const char *value) { return parse_state("--to", value, &flags.query.to); }

/* The text is gone before the solver takes its memory. */
static int load(const char *path, lr_board **board) {
    cli_input input;
    int code = cli_read_board_text(path, flags.puzzle, &input);
    if (code != CLI_OK) return code;
    lr_error error;
    flags.query.budget = (int)flags.budget;
    lr_status status =
        lr_board_load(flags.puzzle, flags.backend, input.text, input.length, &flags.query, board, &error);
    cli_input_free(&input);
    return status == LR_OK ? CLI_OK : cli_fail_status(status, input.name, &error);
}

static json_t *drawing_as_json(const lr_board_view *view, const lr_route *route) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) return NULL;
    if (flags.svg) cli_draw_svg(out, view, route);
    bool drawn = (flags.svg || cli_draw_route(out, view, route, false)) && !ferror(out);
    json_t *drawing = fclose(out) == 0 && drawn ? json_stringn(text, length) : NULL;
    free(text);
    return drawing;
}

/* Streamed, since a route can have more states than there is memory for a tree of JSON values. */
static void print_json_path(const lr_route *route) {
    fputs(", \"path\": [", stdout);
    for (int64_t i = 0; i <= route->moves; i++) {
        lr_state state = route->states[i];
        printf("%s{\"row\": %d, \"col\": %d", i ? ", " : "", state.row, state.col);
        if (flags.puzzle->pose_count > 1)
            printf(", \"pose\": \"%c\"", state.pose == LR_POSE_FLAT ? 'h' : 'v');
        putchar('}');
    }
    putchar(']');
}

static int print_json(const lr_board_view *view, const lr_route *route) {
    json_t *object =
        json_pack("{s:s, s:s, s:o, s:I}", "puzzle", flags.puzzle->name, "solver", flags.solver->name, "moves",
                  cli_has_route(route) ? json_integer(route->moves) : json_null(), "answer",
                  (json_int_t)lr_judge_answer(flags.puzzle, route->moves));
    bool failed = !object;
    if (flags.path) failed |= json_object_set_new(object, "letters", json_string(route->letters)) != 0;
    if (flags.show || flags.svg)
        failed |= json_object_set_new(object, "drawing", drawing_as_json(view, route)) != 0;
    if (!failed) {
        putchar('{');
        failed = json_dumpf(object, stdout, JSON_EMBED) != 0 && !ferror(stdout);
        if (flags.path) print_json_path(route);
        puts("}");
    }
    json_decref(object);
    return failed ? cli_fail(CLI_MACHINE, "out of memory for the JSON output") : CLI_OK;
}

static int print_answer(const lr_board_view *view, const lr_route *route) {
    if (flags.json) return print_json(view, route);
    if (flags.svg) {
        cli_draw_svg(stdout, view, route);
        return CLI_OK;
    }
    printf("%" PRId64 "\n", lr_judge_answer(flags.puzzle, route->moves));
    if (flags.path && cli_has_route(route)) puts(route->letters);
    if (flags.show && !cli_draw_route(stdout, view, route, cli_use_colour()))
        return cli_fail(CLI_MACHINE, "not enough memory to draw the board");
    return CLI_OK;
}

static int solve(const lr_board *board) {
    lr_board_view view = lr_board_describe(board);
    bool small = (int64_t)view.rows * view.cols * (view.budget + 1) <= SMALL_STATE_COUNT;
    lr_solver_options options = {flags.backend, small ? flags.memory : cli_memory_cap(flags.memory)};
    lr_solver *solver = NULL;
    lr_route route = {.letters = ""};
    lr_error error = {0};
    lr_status status = lr_solver_create(flags.solver, &options, &solver, &error);
    if (status == LR_OK)
        status = flags.path || flags.show || flags.svg ? lr_solve_route(solver, board, &route, &error)
                                                       : lr_solve(solver, board, &route.moves, &error);
    int code;
    if (status == LR_DECLINED)
        code = cli_fail(CLI_BAD_INPUT, "%s is only a stage of auto, and cannot decide this board",
                        flags.solver->name);
    else
        code = status == LR_OK ? print_answer(&view, &route) : cli_fail_status(status, NULL, &error);
    lr_solver_free(solver);
    return code;
}

static int run(const cli_args *args) {
    lr_board *board = NULL;
    int code = load(args->count ? args->operands[0] : NULL, &board);
    if (code == CLI_OK) code = solve(board);
    lr_board_free(board);
    return code;
}

static const cli_option options[] = {
    CLI_PUZZLE_OPTION(&flags.puzzle),
    CLI_SOLVER_OPTION(&flags.solver),
    {"from", "R,C[,h|v]", "start here instead; without a pose, flat (h)", .parse = parse_from,
     .given = &flags.query.has_from},
    {"to", "R,C[,h|v]", "end here instead; without a pose, a log either way, or a block that covers the cell",
     .parse = parse_to, .given = &flags.query.has_to},
    {"budget", "K", "allow this many jumps or broken walls instead (a map's default is 0)",
     .integer = &flags.budget, .max = LR_MAX_BUDGET, .given = &flags.query.has_budget},
    {"path", NULL, "also print a shortest route, one letter a move", .flag = &flags.path},
    {"show", NULL, "also draw that route on the board", .flag = &flags.show},
    {"svg", NULL, "like --show, but print only the drawing, as an SVG", .flag = &flags.svg},
    CLI_JSON_OPTION(&flags.json),
    CLI_MEMORY_OPTION(&flags.memory),
    CLI_BACKEND_OPTION(&flags.backend),
    {0},
};

const cli_command solve_command = {
    .name = "solve",
    .summary = "print the least number of moves for a board or a map",
    .operands = "[FILE]",
    .description =
        "Reads a board or a MovingAI map from FILE or standard input, and prints what the puzzle's judge "
        "expects.\n\nRows and columns count from 0, and name the centre of a log or the top-left cell of "
        "a block.",
    .examples = "logroll solve board.txt\n"
                "logroll gen --family rooms --size 20 | logroll solve --path --show\n"
                "logroll solve --puzzle monkey --budget 3 --from 1,1 --to 40,60 --svg city.map > route.svg",
    .options = options,
    .max_operands = 1,
    .run = run,
};
