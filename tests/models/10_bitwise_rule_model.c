#include "models/shared/inputs.h"

enum { WORD_BITS = 256, LANE_BITS = 64 };
enum { SQUARES = 9, CENTER = 4, NEIGHBORHOODS = 512 };

/* input.variant */
enum {
    /* Only `cells`, around (0,0), are live, and only in bit `other_count`. */
    IN_ONE_BIT,
    /* Bit i holds neighbourhood number other_count + i * width. */
    IN_EVERY_BIT,
};

static const diagnosis misconceptions[] = {
    {0},
    {"fours-lost", "Six and seven neighbours are taken for two and three, as "
                   "if the carry into the fours were lost."},
    {"fours-lost-when-live", "A live cell with six neighbours survives. The "
                             "fours must rule out survival as well as birth."},
    RULE_MISCONCEPTIONS,
};

/* A neighborhood is nine words, in this order. */
static const char *const square_names[SQUARES] = {
    "north_west", "north",      "north_east", "west",      "center",
    "east",       "south_west", "south",      "south_east"};

/* One bit for each square, in the order of square_names. */
static unsigned squares_at(const input *given, size_t bit) {
    if (given->variant == IN_EVERY_BIT) {
        return (unsigned)((given->other_count + bit * given->width) %
                          NEIGHBORHOODS);
    }
    unsigned squares = 0;
    for (int i = 0; bit == given->other_count && i < SQUARES; i++) {
        squares |=
            (unsigned)span_contains(given->cells, (posn){i % 3 - 1, i / 3 - 1})
            << i;
    }
    return squares;
}

static void describe(const input *given, text *call) {
    if (given->variant == IN_EVERY_BIT) {
        text_add(call, "bitwise_rule(a different neighbourhood in every bit)");
        return;
    }
    const unsigned squares = squares_at(given, given->other_count);
    text_addf(call, "bitwise_rule(bit %zu set in%s", given->other_count,
              squares == 0 ? " no word" : "");
    for (int i = 0; i < SQUARES; i++) {
        if ((squares >> i & 1) != 0) {
            text_addf(call, " %s", square_names[i]);
        }
    }
    text_add(call, ")");
}

static void answer_bits(answer *to, const cell_word *word) {
    for (size_t bit = 0; bit < WORD_BITS; bit++) {
        if (((*word)[bit / LANE_BITS] >> bit % LANE_BITS & 1) != 0) {
            write_number(to->words,
                         to->words->length == 0 ? "live in bit " : ", ", bit);
        }
    }
    text_add(to->words, to->words->length == 0 ? "dead in every bit" : "");
}

static void set_bit(cell_word *word, size_t bit) {
    (*word)[bit / LANE_BITS] |= UINT64_C(1) << bit % LANE_BITS;
}

static void run(const input *given, answer *got) {
    cell_word words[SQUARES] = {{0}};
    for (size_t bit = 0; bit < WORD_BITS; bit++) {
        for (unsigned left = squares_at(given, bit); left != 0;
             left &= left - 1) {
            set_bit(&words[__builtin_ctz(left)], bit);
        }
    }
    const neighborhood *const cells = arena_copy(words, 1, sizeof *cells);
    call_begin();
    const cell_word result = ANSWER(bitwise_rule)(cells);
    call_end();
    answer_bits(got, &result);
    check_unchanged(got, cells, words, sizeof *cells);
}

static void predict(const input *given, size_t nth, answer *expected) {
    const life_rule rule = believed_rule(misconceptions[nth]);
    cell_word word = {0};
    for (size_t bit = 0; bit < WORD_BITS; bit++) {
        const unsigned squares = squares_at(given, bit);
        const bool is_live = (squares >> CENTER & 1) != 0;
        if (model_lives(rule, is_live,
                        (size_t)__builtin_popcount(squares) - is_live)) {
            set_bit(&word, bit);
        }
    }
    answer_bits(expected, &word);
}

static input *random_input(size_t size, unsigned variant) {
    (void)size;
    (void)variant;
    input *const made = NEW_INPUT(.other_count = random_below(NEIGHBORHOODS),
                                  .variant = IN_EVERY_BIT);
    made->width = 1 + 2 * random_below(NEIGHBORHOODS / 2);
    return made;
}

const step_model the_model = {OF_WORLDS, USUAL_PARTS, .sees_calls = true,
                              .between_items = ", "};

static unsigned squares_in(const cell_word words[SQUARES], size_t bit) {
    unsigned squares = 0;
    for (unsigned i = 0; i < SQUARES; i++) {
        squares |= (unsigned)(words[i][bit / LANE_BITS] >> bit % LANE_BITS & 1)
                   << i;
    }
    return squares;
}

/* Anything but one neighbourhood in one bit is taken for the mixture that
 * starts with the same two. */
cell_word bitwise_rule(const neighborhood *cells) {
    cell_word words[SQUARES];
    memcpy(words, cells, sizeof *cells);
    size_t used_bits = 0;
    size_t bit = 0;
    for (size_t lane = 0; lane < WORD_LANES; lane++) {
        uint64_t used = 0;
        for (size_t i = 0; i < SQUARES; i++) {
            used |= words[i][lane];
        }
        used_bits += (size_t)__builtin_popcountll(used);
        bit =
            used == 0 ? bit : lane * LANE_BITS + (size_t)__builtin_ctzll(used);
    }
    input given = {.variant = used_bits <= 1 ? IN_ONE_BIT : IN_EVERY_BIT};
    if (given.variant == IN_ONE_BIT) {
        given.other_count = bit;
        given.cells = three_by_three(squares_in(words, bit), (posn){-1, -1});
    } else {
        given.other_count = squares_in(words, 0);
        given.width =
            (squares_in(words, 1) - given.other_count) % NEIGHBORHOODS;
    }
    trial_see(&the_model, &given);
    return ANSWER(bitwise_rule)(cells);
}

SPEC(RANDOM, no_bit_depends_on_the_bits_beside_it) {
    expect_right_at_random(100, 1);
}
