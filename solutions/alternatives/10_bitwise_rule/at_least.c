/* Uses no binary: word n says where at least n neighbours are live. It works
 * lane by lane, on plain integers. */
#include "life.h"

#include <string.h>

static void count(uint64_t at_least[5], uint64_t neighbor) {
    for (int n = 4; n > 0; n--) {
        at_least[n] |= at_least[n - 1] & neighbor;
    }
}

cell_word bitwise_rule(const neighborhood *cells) {
    cell_word words[9];
    memcpy(words, cells, sizeof words);

    cell_word next = {0};
    for (int lane = 0; lane < WORD_LANES; lane++) {
        uint64_t at_least[5] = {UINT64_MAX};
        for (int i = 0; i < 9; i++) {
            count(at_least, i == 4 ? 0 : words[i][lane]);
        }
        next[lane] =
            ~at_least[4] & (at_least[3] | (at_least[2] & cells->center[lane]));
    }
    return next;
}
