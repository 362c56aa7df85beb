#include "verify/saved.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static json_t *rows_json(const grid *board) {
    json_t *rows = json_array();
    char line[LR_MAX_SIDE];
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) line[col] = (char)('0' + *grid_cell(board, row, col));
        if (json_array_append_new(rows, json_stringn(line, (size_t)board->cols)) == 0) continue;
        json_decref(rows);
        return NULL;
    }
    return rows;
}

static void make_folders(const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777); /* a failure shows when the file is written */
        *slash = '/';
    }
}

char *saved_write(const char *folder, const grid *board) {
    char *path = NULL, partial[PATH_MAX];
    if (asprintf(&path, "%s/%s-%016" PRIx64 ".json", folder, grid_puzzle_name(board->puzzle),
                 grid_hash(board)) < 0)
        return NULL;
    snprintf(partial, sizeof partial, "%s/.%ld.partial", folder, (long)getpid());
    json_t *object = json_pack("{si ss si s[iii] s[iii] so}", "version", SAVED_VERSION, "puzzle",
                               grid_puzzle_name(board->puzzle), "budget", board->budget, "from",
                               board->from.row, board->from.col, board->from.pose, "to", board->to.row,
                               board->to.col, board->to.pose, "cells", rows_json(board));
    make_folders(folder);
    bool written =
        object && json_dump_file(object, partial, JSON_INDENT(1)) == 0 && rename(partial, path) == 0;
    int cause = errno;
    json_decref(object);
    if (written) return path;
    unlink(partial);
    free(path);
    errno = cause;
    return NULL;
}

bool saved_is_named_for(const char *name, grid_puzzle puzzle) {
    size_t length = strlen(grid_puzzle_name(puzzle));
    return strncmp(name, grid_puzzle_name(puzzle), length) == 0 && name[length] == '-' &&
           strspn(name + length + 1, "0123456789abcdef") == 16 && strcmp(name + length + 17, ".json") == 0;
}

static lr_status read_cells(const json_t *rows, grid_puzzle puzzle, grid *board, lr_error *error) {
    size_t height = json_array_size(rows), width = json_string_length(json_array_get(rows, 0));
    bool sound = height >= 1 && height <= LR_MAX_SIDE && width >= 1 && width <= LR_MAX_SIDE;
    for (size_t row = 0; sound && row < height; row++) {
        const json_t *line = json_array_get(rows, row);
        sound = json_string_length(line) == width && strspn(json_string_value(line), "01") == width;
    }
    if (!sound)
        return gen_fail(error, LR_BAD_INPUT, "a saved failure's cells must be equally long rows of 0 and 1");
    if (!grid_reset(board, puzzle, (int)height, (int)width))
        return gen_fail(error, LR_NO_MEMORY, "out of memory");
    for (int row = 0; row < board->rows; row++) {
        const char *line = json_string_value(json_array_get(rows, (size_t)row));
        for (int col = 0; col < board->cols; col++) *grid_cell(board, row, col) = line[col] == '1';
    }
    return LR_OK;
}

static lr_status read_object(json_t *object, grid *board, lr_error *error) {
    int version = 0, budget = 0;
    lr_state from, to;
    const char *name = NULL;
    json_t *rows = NULL;
    json_error_t flaw;
    if (json_unpack(object, "{si}", "version", &version) == 0 && version != SAVED_VERSION)
        return gen_fail(error, LR_BAD_INPUT,
                        "the saved failure has version %d, and this logroll reads version %d", version,
                        SAVED_VERSION);
    if (json_unpack_ex(object, &flaw, 0, "{si ss si s[iii] s[iii] so}", "version", &version, "puzzle", &name,
                       "budget", &budget, "from", &from.row, &from.col, &from.pose, "to", &to.row, &to.col,
                       &to.pose, "cells", &rows) != 0)
        return gen_fail(error, LR_BAD_INPUT, "not a saved failure: %s", flaw.text);
    grid_puzzle puzzle = GRID_LOG;
    lr_status status = grid_puzzle_find(name, &puzzle, error);
    if (status == LR_OK) status = read_cells(rows, puzzle, board, error);
    if (status != LR_OK) return status;
    board->budget = budget;
    board->from = from;
    board->to = to;
    return grid_is_valid(board)
               ? LR_OK
               : gen_fail(error, LR_BAD_INPUT, "the saved failure's ends or budget are not valid");
}

lr_status saved_parse(const char *text, size_t length, grid *board, lr_error *error) {
    json_error_t flaw;
    json_t *object = json_loadb(text, length, 0, &flaw);
    lr_status status = object ? read_object(object, board, error)
                              : gen_fail(error, LR_BAD_INPUT, "not a saved failure: %s", flaw.text);
    json_decref(object);
    return status;
}
