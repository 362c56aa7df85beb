#include "cli/cli.h"

static const cli_option options[] = {
    {.name = "out", .value = "DIR", .help = "where to write (default: beside the results)"},
    {0},
};

static int run(const cli_args *args) { return cli_exec_python("report", args->words); }

const cli_command report_command = {
    .name = "report",
    .summary = "rebuild the report of a saved benchmark run",
    .operands = "RESULTS",
    .description = "RESULTS is a results file from `logroll bench`, or the folder that holds results.json. "
                   "Writes report.html, report.md, results.csv and headline.svg, and prints the summary. "
                   "Nothing is measured again.",
    .examples = "logroll report results/latest\n"
                "logroll report results/latest/partial.json --out so-far",
    .options = options,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
