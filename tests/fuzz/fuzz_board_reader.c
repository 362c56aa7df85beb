/* Any text, read as each of the puzzles. */
#include "reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t index = 0; lr_puzzle_at(index); index++)
        check_reading(lr_puzzle_at(index), (const char *)data, size, &(lr_query){0});
    return 0;
}
