/* What `certify` and `check` share. Each returns an exit code. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "cli/query.h"
#include "verify/certificate/certificate.h"

int check_load_grid(const char *path, const lr_puzzle *puzzle, grid *board);

/* Runs the checker, and prints only a rejection. */
int check_judge(const grid *board, const certificate *proof, bool json);

int check_print_rejected(const char *reason, bool json);
int check_print_accepted(const grid *board, const certificate *proof, bool json);

#endif
