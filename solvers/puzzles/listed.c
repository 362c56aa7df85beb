#include "listed.h"

#include <string.h>

#include "error.h"

#define ADDRESS(puzzle, ...) &lr_rules_##puzzle,
static const lr_puzzle *const listed[] = {LR_EACH_PUZZLE(ADDRESS, )};

const lr_puzzle *lr_puzzle_at(size_t index) { return index < LR_LISTED_COUNT ? listed[index] : NULL; }

int lr_puzzle_index(const lr_puzzle *puzzle) {
    for (int i = 0; i < LR_LISTED_COUNT; i++)
        if (listed[i] == puzzle) return i;
    return -1;
}

static const char *name_at(size_t index) { return index < LR_LISTED_COUNT ? listed[index]->name : NULL; }

lr_status lr_puzzle_find(const char *name, const lr_puzzle **puzzle, lr_error *error) {
    for (int i = 0; name && i < LR_LISTED_COUNT; i++) {
        if (name[0] != listed[i]->name[0] || strcmp(name, listed[i]->name) != 0) continue;
        *puzzle = listed[i];
        return LR_OK;
    }
    return lr_fail_unknown(error, "puzzle", name, name_at);
}
