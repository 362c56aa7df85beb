#include "cli/draw.h"
#include "cli/query.h"

#include <inttypes.h>
#include <stdlib.h>

/* So few states fit anywhere, and asking what memory is left would take longer than solving. */
enum { SMALL_STATE_COUNT = 1 << 18 };

static struct {
    const lr_puzzle *puzzle;
    const lr_solver_type *solver;
    lr_backend backend;
    size_t memory;
    bool path, show, svg, json;
} flags;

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
    int code = cli_load_board(args->count ? args->operands[0] : NULL, flags.puzzle, flags.backend, &board);
    if (code == CLI_OK) code = solve(board);
    lr_board_free(board);
    return code;
}

static const cli_option options[] = {
    CLI_PUZZLE_OPTION(&flags.puzzle),
    CLI_SOLVER_OPTION(&flags.solver),
    CLI_QUERY_OPTIONS,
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
