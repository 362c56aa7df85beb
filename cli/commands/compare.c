/* The numbers are parsed here only so that a bad one gets the same message as in any other subcommand. */
#include "cli/cli.h"

static struct {
    double threshold, drift;
    int64_t rounds;
} checked;

static const cli_option options[] = {
    {"threshold", "PERCENT", "the least slowdown that is a regression (default 10)",
     .real = &checked.threshold, .max = 1e6},
    {"drift", "PERCENT", "the most that is put down to the machine when all solvers move (default 100)",
     .real = &checked.drift, .max = 1e6},
    {.name = "all", .help = "list every row's ratio, however many there are"},
    {.name = "json", .help = "print one JSON object"},
    {.name = "ref", .value = "COMMIT", .help = "build this commit, and time it in turns with this build"},
    {.name = "against", .value = "FILE", .help = "the same for a logroll that is already built"},
    {"rounds", "N", "how many turns each build gets (default 10)", .integer = &checked.rounds, .min = 1,
     .max = 1000},
    {"puzzle", "P", "time only these puzzles", .choice = cli_puzzle_name},
    {"solver", "S", "time only these solvers", .choice = cli_solver_name},
    {.name = "family", .value = "F", .help = "time only these families"},
    {.name = "size", .value = "N", .help = "time these sides (default 50)"},
    {.name = "out", .value = "DIR", .help = "keep the two builds' times as old.json and new.json"},
    {0},
};

static int run(const cli_args *args) { return cli_exec_python("compare", args->words); }

const cli_command compare_command = {
    .name = "compare",
    .summary = "say whether one benchmark run or build is slower than another",
    .operands = "[OLD NEW]",
    .description =
        "OLD and NEW are results files from `logroll bench`, or folders that hold results.json. Each ratio "
        "is new time over old, with a 95% interval and a rank test that is corrected for the number of rows. "
        "The exit code is 1 if a solver is slower past the threshold, or has lost a row.\n\n"
        "The solvers that did not change show how the machine drifted, and that drift is taken out. So two "
        "saved runs cannot show a change that slows every solver alike. With --ref or --against the two "
        "builds are timed in turns, which can.",
    .examples = "logroll compare results/reference results/latest\n"
                "logroll compare --ref HEAD~1 --puzzle log --size 50,200",
    .options = options,
    .max_operands = 2,
    .run = run,
};
