/* A failing board as a file. It holds plain cells, so that reading it back does not rely on the library. */
#ifndef VERIFY_SAVED_H
#define VERIFY_SAVED_H

#include "gen/grid.h"

enum { SAVED_VERSION = 1 };

/* Writes FOLDER/PUZZLE-HASH.json, making the folder if need be, and returns that path for the caller to free.
 * On failure it returns NULL, and errno tells why. */
char *saved_write(const char *folder, const grid *board);

/* Whether saved_write could have chosen this file name for that puzzle. */
bool saved_is_named_for(const char *name, grid_puzzle puzzle);

lr_status saved_parse(const char *text, size_t length, grid *board, lr_error *error);

#endif
