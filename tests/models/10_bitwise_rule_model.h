/* The fields of `input` that step 10 uses. */
#ifndef MODELS_BITWISE_RULE_H
#define MODELS_BITWISE_RULE_H

enum { WORD_BITS = 256, NEIGHBORHOODS = 512 };

enum {
    /* `cells`, with (0,0) the centre, are live in bit `bit`. All else
     * is dead. */
    IN_ONE_BIT,
    /* Bit i holds neighbourhood number first_neighborhood + i * width. */
    IN_EVERY_BIT,
};

#endif
