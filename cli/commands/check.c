#include "cli/check.h"

#include "gen/bridge.h"

#include <string.h>

static struct {
    const lr_puzzle *puzzle;
    size_t memory;
    bool json;
} flags;

static int check(const grid *board, const cli_input *file) {
    certificate proof;
    lr_error error;
    lr_status status =
        certificate_read(board, file->text, file->length, cli_memory_cap(flags.memory), &proof, &error);
    if (status == LR_DECLINED) return check_print_rejected(error.message, flags.json);
    if (status != LR_OK) return cli_fail_status(status, file->name, &error);
    int code = check_judge(board, &proof, flags.json);
    if (code == CLI_OK) code = check_print_accepted(board, &proof, flags.json);
    certificate_free(&proof);
    return code;
}

static int run(const cli_args *args) {
    const char *board_path = args->operands[0], *proof_path = args->operands[1];
    if (strcmp(board_path, "-") == 0 && strcmp(proof_path, "-") == 0)
        return cli_fail(CLI_BAD_INPUT, "only one of the two files can be standard input");
    cli_input file;
    int code = cli_read_input(proof_path, &file);
    if (code != CLI_OK) return code;
    grid board = {0};
    grid_puzzle named = GRID_LOG;
    lr_error error;
    lr_status status = certificate_read_puzzle(file.text, file.length, &named, &error);
    code = status == LR_OK
               ? check_load_grid(board_path, flags.puzzle ? flags.puzzle : grid_rules(named), &board)
               : cli_fail_status(status, file.name, &error);
    if (code == CLI_OK) code = check(&board, &file);
    grid_free(&board);
    cli_input_free(&file);
    return code;
}

static const cli_option options[] = {
    {"puzzle", "P", "the puzzle (default: the one that the certificate names)", .puzzle = &flags.puzzle,
     .choice = cli_puzzle_name},
    CLI_QUERY_OPTIONS,
    CLI_JSON_OPTION(&flags.json),
    {"memory", "SIZE", "cap on the labels' memory (default: what is available)", .bytes = &flags.memory},
    {0},
};

const cli_command check_command = {
    .name = "check",
    .summary = "check a certificate against its board, without searching",
    .operands = "BOARD CERTIFICATE",
    .description = "Replays the route, and tests each label against its neighbours. No solver runs. Give the "
                   "same --from, --to and --budget as to `logroll certify`.\n\nThe exit code is 0 if the "
                   "answer is proved, 1 if the proof is wrong or is for another board, and 2 if a file "
                   "cannot be read.",
    .examples = "logroll check maze.txt maze.cert",
    .options = options,
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
