/* A solver's memory: a few buffers that only grow, counted against a limit before they are taken. */
#ifndef LR_SCRATCH_H
#define LR_SCRATCH_H

#include "logroll.h"

/* A kernel numbers its buffers from 0, below LR_KERNEL_SLOTS; the rest serve routes. */
enum {
    LR_KERNEL_SLOTS = 12,
    LR_SLOT_TILES = LR_KERNEL_SLOTS,
    LR_SLOT_HEADS,
    LR_SLOT_MARKS,
    LR_SLOT_STATES,
    LR_SLOT_LETTERS,
    LR_SLOTS
};

typedef struct {
    void *bytes[LR_SLOTS]; /* aligned to 64 */
    size_t sizes[LR_SLOTS];
    size_t held, peak, limit;
    size_t refused; /* the total that the last failed request would have needed */
} lr_scratch;

void *lr_scratch_replace(lr_scratch *scratch, int slot, size_t size, size_t kept);
void lr_scratch_release(lr_scratch *scratch);

/* At least `size` bytes, holding anything; NULL where there is no room. */
static inline void *lr_scratch_take(lr_scratch *scratch, int slot, size_t size) {
    return size < scratch->sizes[slot] ? scratch->bytes[slot] : lr_scratch_replace(scratch, slot, size, 0);
}

/* The same, but keeps the first `kept` bytes, and grows by doubling. */
static inline void *lr_scratch_grow(lr_scratch *scratch, int slot, size_t size, size_t kept) {
    return size < scratch->sizes[slot] ? scratch->bytes[slot]
                                       : lr_scratch_replace(scratch, slot, 2 * size, kept);
}

#endif
