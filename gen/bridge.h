/* From a grid to the library's board, and back. */
#ifndef GEN_BRIDGE_H
#define GEN_BRIDGE_H

#include "gen/grid.h"

#include <logroll_rules.h>

const lr_puzzle *grid_rules(grid_puzzle puzzle);

/* The query that completes the grid's text: empty unless the text cannot show the ends. */
lr_query grid_query(const grid *board);

/* Hands the grid to the library by way of its text and grid_query. */
lr_status grid_load(const grid *board, lr_backend backend, lr_board **loaded, lr_error *error);

/* Copies what the library has read. */
lr_status grid_from_board(grid *board, const lr_board *loaded, lr_error *error);

#endif
