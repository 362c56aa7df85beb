/* A grid's text, exactly as the puzzle's judge would send it. Ends that the text cannot show (see
 * grid_ends_in_text) are left out. */
#ifndef GEN_TEXT_H
#define GEN_TEXT_H

#include "gen/grid.h"

#include <stdio.h>

/* Enough bytes for the text and its NUL. */
size_t grid_text_capacity(const grid *board);
/* Returns the length, without the NUL. */
size_t grid_format(const grid *board, char *text);
/* The caller frees it. NULL when memory runs out; `length` may be NULL. */
char *grid_text(const grid *board, size_t *length);
/* Row by row, without holding the whole text. False after a write error. */
bool grid_write(const grid *board, FILE *file);

enum { GRID_FLAGS_SIZE = 64 };
/* "--from R,C,h --to R,C" for `logroll solve`, or "" where the text shows the ends. */
void grid_end_flags(const grid *board, char flags[GRID_FLAGS_SIZE]);

#endif
