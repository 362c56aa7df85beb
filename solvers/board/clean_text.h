#ifndef LR_CLEAN_TEXT_H
#define LR_CLEAN_TEXT_H

#include "board.h"

/* Reads a built-in puzzle's text in the judge's own format. NULL for anything else, and where memory runs
 * out. */
typedef lr_board *lr_clean_reader(const lr_puzzle *puzzle, const char *text, size_t length);
lr_clean_reader lr_read_clean_portable, lr_read_clean_avx2;

#endif
