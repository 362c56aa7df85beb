#include "cli/cli.h"

static const cli_option options[] = {
    {"puzzle", "P", "only this puzzle; may be repeated (default: all four)", .choice = cli_puzzle_name},
    {.name = "seed", .value = "S", .help = "chooses the boards (default 1)"},
    {.name = "out", .value = "DIR", .help = "where to write a folder per puzzle (default test-packs)"},
    {0},
};

static int run(const cli_args *args) { return cli_exec_python("pack", args->words); }

const cli_command pack_command = {
    .name = "pack",
    .summary = "write a few test cases that expose every modelled mistake",
    .description =
        "Writes DIR/PUZZLE/test/NAME.in and .out, as online-judge-tools reads them, and tables of which "
        "case catches which mistake. Using a pack needs nothing from logroll. A puzzle's folder "
        "that already holds something else is never overwritten.",
    .examples = "logroll pack --out packs\n"
                "logroll pack --puzzle monkey --seed 7 --out week-5",
    .options = options,
    .run = run,
};
