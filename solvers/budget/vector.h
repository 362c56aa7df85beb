/* As many bytes as the back end handles at once, read as small unsigned numbers. */
#ifndef LR_BUDGET_VECTOR_H
#define LR_BUDGET_VECTOR_H

#include "board/chunk.h"

#ifdef LR_AVX2
enum { LR_VECTOR = 32 };
#else
enum { LR_VECTOR = 16 };
#endif

typedef uint8_t lr_bytes __attribute__((vector_size(LR_VECTOR)));
typedef uint16_t lr_halves __attribute__((vector_size(LR_VECTOR)));
typedef uint32_t lr_words __attribute__((vector_size(LR_VECTOR)));

LR_INLINE lr_bytes lr_bytes_load(const void *from) {
    lr_bytes bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

LR_INLINE void lr_bytes_store(void *to, lr_bytes bytes) { memcpy(to, &bytes, sizeof bytes); }

/* 0xFF in the first `count` bytes, for any count. */
LR_INLINE lr_bytes lr_bytes_prefix(int count) {
    static const uint64_t edge[8] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return lr_bytes_load((const char *)edge + 32 - lr_max(0, lr_min(count, LR_VECTOR)));
}

#ifdef LR_AVX2

LR_INLINE lr_bytes lr_bytes_max(lr_bytes a, lr_bytes b) {
    return (lr_bytes)_mm256_max_epu8((__m256i)a, (__m256i)b);
}

/* Stops at 0. */
LR_INLINE lr_bytes lr_bytes_minus(lr_bytes a, lr_bytes b) {
    return (lr_bytes)_mm256_subs_epu8((__m256i)a, (__m256i)b);
}

/* Moves each byte 0, 1 or 2 lanes up. The first lanes hold anything. */
LR_INLINE lr_bytes lr_bytes_raised(lr_bytes bytes, int lanes) {
    const __m256i whole = (__m256i)bytes, lower = _mm256_permute2x128_si256(whole, whole, 0);
    return lanes == 0   ? bytes
           : lanes == 1 ? (lr_bytes)_mm256_alignr_epi8(whole, lower, 15)
                        : (lr_bytes)_mm256_alignr_epi8(whole, lower, 14);
}

/* One bit per byte. */
LR_INLINE uint32_t lr_bytes_differing(lr_bytes a, lr_bytes b) {
    return ~(uint32_t)_mm256_movemask_epi8((__m256i)(a == b));
}

LR_INLINE lr_halves lr_halves_min(lr_halves a, lr_halves b) {
    return (lr_halves)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

LR_INLINE lr_words lr_words_min(lr_words a, lr_words b) {
    return (lr_words)_mm256_min_epu32((__m256i)a, (__m256i)b);
}

#else

/* Compilers turn this loop into one instruction where there is one. */
LR_INLINE lr_bytes lr_bytes_max(lr_bytes a, lr_bytes b) {
    uint8_t larger[LR_VECTOR], other[LR_VECTOR];
    lr_bytes_store(larger, a);
    lr_bytes_store(other, b);
#pragma GCC unroll 1
    for (int i = 0; i < LR_VECTOR; i++) larger[i] = larger[i] > other[i] ? larger[i] : other[i];
    return lr_bytes_load(larger);
}

LR_INLINE lr_bytes lr_bytes_minus(lr_bytes a, lr_bytes b) { return lr_bytes_max(a, b) - b; }

typedef uint64_t lr_pair __attribute__((vector_size(LR_VECTOR)));

LR_INLINE lr_bytes lr_bytes_raised(lr_bytes bytes, int lanes) {
    const lr_pair whole = (lr_pair)bytes, lower = {0, whole[0]};
    return lanes ? (lr_bytes)(whole << 8 * lanes | lower >> (64 - 8 * lanes)) : bytes;
}

LR_INLINE uint32_t lr_bytes_differing(lr_bytes a, lr_bytes b) {
    const lr_pair differs = (lr_pair)(a != b);
    return lr_chunk_low_bits(differs[0]) | lr_chunk_low_bits(differs[1]) << 8;
}

LR_INLINE lr_halves lr_halves_min(lr_halves a, lr_halves b) { return b ^ ((a ^ b) & (lr_halves)(a < b)); }

LR_INLINE lr_words lr_words_min(lr_words a, lr_words b) { return b ^ ((a ^ b) & (lr_words)(a < b)); }

#endif
#endif
