/* What a solver's file is written against. */
#ifndef LR_KERNEL_H
#define LR_KERNEL_H

#include "backend.h"
#include "puzzles/listed.h"
#include "trail.h"

/* One solve. The board has a goal that fits, and the start is not on it. */
typedef struct {
    const lr_board *board;
    lr_scratch *scratch;
    lr_trail *trail; /* NULL unless a route or a trace is asked for */
} lr_search;

/* A kernel returns a count of moves, LR_UNREACHABLE, or one of these. */
enum { LR_OUT_OF_MEMORY = -2, LR_UNDECIDED = -3 };

typedef int64_t lr_kernel(const lr_search *search);

struct lr_method {
    lr_kernel *kernels[LR_BACKEND_COUNT];
};

#define LR_DECLARE_KERNEL(name) lr_kernel lr_##name##_portable, lr_##name##_avx2

/* Defines the kernel `name` from an inline `body(rules, search, trail)`: one copy for each listed
 * puzzle, with its table folded in and no trail, and one for any table and for trails. */
#define LR_DEFINE_KERNEL(name, body)                                                                         \
    LR_EACH_PUZZLE(LR_KERNEL_COPY, name, body)                                                               \
    __attribute__((noinline, cold)) static int64_t name##_for_any(const lr_search *search) {                 \
        return body(search->board->puzzle, search, search->trail);                                           \
    }                                                                                                        \
    int64_t LR_KERNEL(name)(const lr_search *search) {                                                       \
        static lr_kernel *const copies[] = {name##_for_any, LR_EACH_PUZZLE(LR_KERNEL_COPY_NAME, name)};      \
        return copies[search->trail ? 0 : search->board->listed + 1](search);                                \
    }

#define LR_KERNEL_COPY(puzzle, name, body)                                                                   \
    static int64_t name##_for_##puzzle(const lr_search *search) {                                            \
        return body(&lr_rules_##puzzle, search, NULL);                                                       \
    }
#define LR_KERNEL_COPY_NAME(puzzle, name) name##_for_##puzzle,

#endif
