#include "registry.h"

int64_t LR_KERNEL(auto)(const lr_search *search) {
    return search->board->rows > 16 ? LR_KERNEL(astar)(search) : LR_KERNEL(bfs)(search);
}
