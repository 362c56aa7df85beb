#include "cli/query.h"

#include <stdlib.h>
#include <string.h>

static lr_query query;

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

int cli_parse_from(const char *value) {
    query.has_from = true;
    return parse_state("--from", value, &query.from);
}

int cli_parse_to(const char *value) {
    query.has_to = true;
    return parse_state("--to", value, &query.to);
}

int cli_parse_budget(const char *value) {
    int64_t budget = 0;
    int code = cli_parse_integer("--budget", value, 0, LR_MAX_BUDGET, &budget);
    query.has_budget = true;
    query.budget = (int)budget;
    return code;
}

int cli_load_board(const char *path, const lr_puzzle *puzzle, lr_backend backend, lr_board **board) {
    cli_input input;
    int code = cli_read_board_text(path, puzzle, &input);
    if (code != CLI_OK) return code;
    lr_error error;
    lr_status status = lr_board_load(puzzle, backend, input.text, input.length, &query, board, &error);
    cli_input_free(&input);
    return status == LR_OK ? CLI_OK : cli_fail_status(status, input.name, &error);
}
