/* engine.mk compiles this file twice, the second time with -mavx2 and
 * TILE_AVX2. TILE_RULE_FILE, a step 10, is included so that the compiler can
 * put bitwise_rule inline. It may be a student's, with macros and helpers of
 * any name. So it comes last, all our names start with tile_, and we include no
 * system header that life.h does not. */
#include "life/words.h"

#ifdef TILE_AVX2
#define TILE_KERNEL tile_kernel_avx2
#else
#define TILE_KERNEL tile_kernel_portable
#endif

#ifdef TILE_RULE_FILE
/* The first declaration decides, so each kernel keeps its own rule to itself.
 */
static cell_word bitwise_rule(const neighborhood *cells);
#endif

#include "life.h"
#include "life/engine/kernel.h"

/* A word holds four rows, one to a lane, so a margin is one word high. */
_Static_assert(TILE_MARGIN == WORD_LANES, "a margin must be one word high");
#define TILE_WORDS (TILE_SIDE / WORD_LANES)
#define TILE_PATCH_ROWS (TILE_SIDE + 2 * TILE_MARGIN)

#define TILE_CELL_BITS (((UINT64_C(1) << TILE_SIDE) - 1) << TILE_MARGIN)

/* Where word number `word` starts, in an array of rows. */
#define TILE_ROW(word) ((ptrdiff_t)(word)*WORD_LANES)

/* A copy of four rows from any address. It compiles to a single load. */
static cell_word tile_load(const uint64_t *rows) {
    cell_word word;
    __builtin_memcpy(&word, rows, sizeof word);
    return word;
}

static void tile_store(uint64_t *rows, cell_word word) {
    __builtin_memcpy(rows, &word, sizeof word);
}

/* Bit i is set if it is set in any of the four rows. */
static uint64_t tile_columns(cell_word word) {
    return word[0] | word[1] | word[2] | word[3];
}

/* One word of the middle one of three tiles that lie side by side, with its
 * margins filled from the other two. */
static cell_word tile_widen(const uint64_t *const three[3], int word) {
    return tile_load(three[0] + TILE_ROW(word)) >> TILE_SIDE |
           tile_load(three[1] + TILE_ROW(word)) |
           tile_load(three[2] + TILE_ROW(word)) << TILE_SIDE;
}

/* Fills `patch` with 64 by 64 cells: a tile and its margins on every side. */
static void tile_gather(const uint64_t *const around[TILE_DIRECTIONS],
                        uint64_t *patch) {
    tile_store(patch, tile_widen(around + TILE_NORTH_WEST, TILE_WORDS - 1));
    for (int word = 0; word < TILE_WORDS; word++) {
        tile_store(patch + TILE_ROW(word + 1),
                   tile_widen(around + TILE_WEST, word));
    }
    tile_store(patch + TILE_ROW(TILE_WORDS + 1),
               tile_widen(around + TILE_SOUTH_WEST, 0));
}

/* The next generation of the four rows at `rows`. Loading one row earlier lines
 * each cell up with its northern neighbour, and shifting does the rest. */
static cell_word tile_next_word(const uint64_t *rows) {
    const cell_word above = tile_load(rows - 1);
    const cell_word level = tile_load(rows);
    const cell_word below = tile_load(rows + 1);
    const neighborhood cells = {
        above << 1, above, above >> 1, /* north */
        level << 1, level, level >> 1, /* west, center, east */
        below << 1, below, below >> 1, /* south */
    };
    return bitwise_rule(&cells);
}

/* Advances rows `top` to `bottom`, and up to three more, by one generation in
 * place. Each word is held back until the one below has read the old rows. */
static void tile_generation(uint64_t *patch, int top, int bottom) {
    int row = top;
    cell_word held = tile_next_word(patch + row);
    for (; row + WORD_LANES <= bottom; row += WORD_LANES) {
        const cell_word next = tile_next_word(patch + row + WORD_LANES);
        tile_store(patch + row, held);
        held = next;
    }
    tile_store(patch + row, held);
}

/* How many rows are blank, from `row` on and going `step` at a time. The count
 * stops short of the far end of the patch. */
static int tile_blank_rows(const uint64_t *row, ptrdiff_t step) {
    int count = 0;
    while (count + 4 < TILE_PATCH_ROWS &&
           (row[0] | row[step] | row[2 * step] | row[3 * step]) == 0) {
        row += 4 * step;
        count += 4;
    }
    while (count + 1 < TILE_PATCH_ROWS && *row == 0) {
        row += step;
        count++;
    }
    return count;
}

/* The rows to leave out at one end in generation `age`. Life has spread that
 * far into the blank ones, and that many at the very end no longer matter. */
static int tile_skipped_rows(int blank, int age) {
    return blank - age > age ? blank - age : age;
}

/* A lone glider takes 2 or 3 words a generation, and a full tile 15. */
static void tile_evolve(uint64_t *patch, int generations) {
    const int last = TILE_PATCH_ROWS - 1;
    const int blank_above = tile_blank_rows(patch, 1);
    const int blank_below = tile_blank_rows(patch + last, -1);
    for (int age = 1; age <= generations; age++) {
        tile_generation(patch, tile_skipped_rows(blank_above, age),
                        last - tile_skipped_rows(blank_below, age));
    }
}

static cell_word tile_changes(const uint64_t *old, const uint64_t *next,
                              int word) {
    return tile_load(old + TILE_ROW(word)) ^ tile_load(next + TILE_ROW(word));
}

/* Copies the middle of the patch to `next`. The margins are wrong by now, since
 * the patch knows nothing of what lies beyond it. */
static tile_directions tile_trim(const uint64_t *patch, const uint64_t *old,
                                 uint64_t *next) {
    cell_word anywhere = {0};
    for (int word = 0; word < TILE_WORDS; word++) {
        tile_store(next + TILE_ROW(word),
                   tile_load(patch + TILE_ROW(word + 1)) & TILE_CELL_BITS);
        anywhere |= tile_changes(old, next, word);
    }
    return tile_reach(tile_columns(tile_changes(old, next, 0)),
                      tile_columns(anywhere),
                      tile_columns(tile_changes(old, next, TILE_WORDS - 1)));
}

/* `flatten` asks for every call below this one to be put inline. */
__attribute__((flatten)) tile_directions
TILE_KERNEL(const uint64_t *const around[TILE_DIRECTIONS], unsigned generations,
            uint64_t next[TILE_SIDE]) {
    /* The last word of a generation may reach into the spare one at the end. */
    _Alignas(64) uint64_t patch[TILE_PATCH_ROWS + WORD_LANES];
    tile_store(patch + TILE_PATCH_ROWS, (cell_word){0});

    tile_gather(around, patch);
    tile_evolve(patch, (int)generations);
    return tile_trim(patch, around[TILE_SELF], next);
}

#ifdef TILE_RULE_FILE
#include TILE_RULE_FILE
#endif
