/* Many cells side by side in one value, for step 10. */
#ifndef LIFE_WORDS_H
#define LIFE_WORDS_H

#include <stdint.h>

/* Compilers warn that programs built with and without AVX pass a cell_word in
 * different ways. The kit never passes one from one kind to the other. */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#endif
#pragma GCC diagnostic ignored "-Wpsabi"

#define WORD_LANES 4

/* A vector type, which is an extension to C in GCC and Clang. */
typedef uint64_t lane_vector
    __attribute__((vector_size(WORD_LANES * sizeof(uint64_t))));

/* 256 cells, one to a bit: 1 is live and 0 is dead. &, |, ^ and ~ act on all
 * the bits at once. `{0}` is all dead, and word[0] to word[3] are its lanes of
 * 64 bits. It needs no more alignment than malloc gives. (With the attribute
 * outside the brackets, GCC prints a note that no pragma silences.) */
typedef lane_vector(__attribute__((aligned(16))) cell_word);

/* 256 neighbourhoods that have nothing to do with each other. Bit i of `center`
 * is a cell, and bit i of each other word is one of that cell's neighbours. */
typedef struct {
    cell_word north_west, north, north_east;
    cell_word west, center, east;
    cell_word south_west, south, south_east;
} neighborhood;

#endif
