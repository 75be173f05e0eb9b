#include "explain/edit_kinds.h"

static const char *const words[EDIT_KIND_COUNT] = {
    [EDIT_OPERATOR] = "another operator",
    [EDIT_KEYWORD] = "a keyword changed, added or removed",
    [EDIT_NUMBER] = "another value",
    [EDIT_CHARACTER] = "another character",
    [EDIT_TYPE] = "another type",
    [EDIT_CAST] = "a cast added or removed",
    [EDIT_SIZE] = "another size",
    [EDIT_VARIABLE] = "another variable",
    [EDIT_MEMBER] = "another member of a struct",
    [EDIT_FUNCTION] = "another function",
    [EDIT_SPELLING] = "a name spelt differently",
    [EDIT_NAMES] = "two similar names sorted out",
    [EDIT_ORDER] = "two things in the other order",
    [EDIT_NEGATION] = "something turned into its opposite",
    [EDIT_POINTER] = "a change to a &, *, . or ->",
    [EDIT_OFF_BY_ONE] = "one more or one less",
    [EDIT_ADD_OPERAND] = "one more operand or argument",
    [EDIT_DROP_OPERAND] = "an operand or argument removed",
    [EDIT_ADD_CONDITION] = "one more part in a condition",
    [EDIT_DROP_CONDITION] = "a condition, or part of one, removed",
    [EDIT_BRACKETS] = "brackets added, changed or removed",
    [EDIT_BRACES] = "braces added, moved or removed",
    [EDIT_PUNCTUATION] = "a change to its punctuation",
    [EDIT_INITIALIZER] = "a starting value",
    [EDIT_INCLUDE] = "an #include",
    [EDIT_FIX_IT] = "the change that the compiler suggests",
    [EDIT_DELETE] = "a statement removed",
    [EDIT_MOVE] = "a statement moved",
    [EDIT_ADD_JUMP] = "a return, break or continue",
    [EDIT_ADD_FREE] = "some memory freed",
    [EDIT_ADD_UPDATE] = "a variable updated",
    [EDIT_ADD_TERMINATOR] = "an end for a string or a line",
    [EDIT_ADD_CHECK] = "a result checked or kept",
};

const char *edit_kind_words(edit_kind kind) {
    return words[kind];
}
