#include "explain/explanation.h"

#include <string.h>

static const struct {
    const char *id, *words;
} edit_kinds[EDIT_KIND_COUNT] = {
    [EDIT_OPERATOR] = {"operator", "another operator"},
    [EDIT_KEYWORD] = {"keyword", "a keyword changed, added or removed"},
    [EDIT_NUMBER] = {"number", "another value"},
    [EDIT_CHARACTER] = {"character", "another character"},
    [EDIT_TYPE] = {"type", "another type"},
    [EDIT_CAST] = {"cast", "a cast added or removed"},
    [EDIT_SIZE] = {"size", "another size"},
    [EDIT_VARIABLE] = {"variable", "another variable"},
    [EDIT_MEMBER] = {"member", "another member of a struct"},
    [EDIT_FUNCTION] = {"function", "another function"},
    [EDIT_SPELLING] = {"spelling", "a name spelt differently"},
    [EDIT_NAMES] = {"names", "two similar names sorted out"},
    [EDIT_ORDER] = {"order", "two things in the other order"},
    [EDIT_NEGATION] = {"negation", "something turned into its opposite"},
    [EDIT_POINTER] = {"pointer", "a change to a &, *, . or ->"},
    [EDIT_OFF_BY_ONE] = {"off-by-one", "one more or one less"},
    [EDIT_ADD_OPERAND] = {"add-operand", "one more operand or argument"},
    [EDIT_DROP_OPERAND] = {"drop-operand", "an operand or argument removed"},
    [EDIT_ADD_CONDITION] = {"add-condition", "one more part in a condition"},
    [EDIT_DROP_CONDITION] = {"drop-condition",
                             "a condition, or part of one, removed"},
    [EDIT_BRACKETS] = {"brackets", "brackets added, changed or removed"},
    [EDIT_BRACES] = {"braces", "braces added, moved or removed"},
    [EDIT_PUNCTUATION] = {"punctuation", "a change to its punctuation"},
    [EDIT_INITIALIZER] = {"initializer", "a starting value"},
    [EDIT_INCLUDE] = {"include", "an #include"},
    [EDIT_FIX_IT] = {"fix-it", "the change that the compiler suggests"},
    [EDIT_DELETE] = {"delete", "a statement removed"},
    [EDIT_MOVE] = {"move", "a statement moved"},
    [EDIT_ADD_JUMP] = {"add-jump", "a return, break or continue"},
    [EDIT_ADD_FREE] = {"add-free", "some memory freed"},
    [EDIT_ADD_UPDATE] = {"add-update", "a variable updated"},
    [EDIT_ADD_TERMINATOR] = {"add-terminator", "an end for a string or a line"},
    [EDIT_ADD_CHECK] = {"add-check", "a result checked or kept"},
    [EDIT_REWRITE] = {"rewrite", "a statement rewritten"},
    [EDIT_ADD_CODE] = {"add-code", "a missing statement or branch"},
};

const char *edit_kind_words(edit_kind kind) {
    return edit_kinds[kind].words;
}

const char *edit_kind_id(edit_kind kind) {
    return edit_kinds[kind].id;
}

edit_kind edit_kind_named(const char *id) {
    for (edit_kind kind = 0; kind < EDIT_KIND_COUNT; kind++) {
        if (strcmp(edit_kinds[kind].id, id) == 0) {
            return kind;
        }
    }
    return EDIT_REWRITE;
}
