/* The facts of a failing run, for the rows of faults.txt, which describes them.
 */
#include "c/c.h"
#include "explain/advice.h"
#include "explain/tables.h"

#include <stdlib.h>
#include <string.h>

#define ANY_DEPTH 9999
#define FAULTS_TABLE "harness/explain/faults.txt"

/* With a blank on each side of every token, so that layout cannot matter. Keeps
 * the tokens that lie within `depth` pairs of braces, or fewer. */
static text spaced_out(const char *code, bool has_numbers, int depth) {
    const token_list tokens = tokens_read(code, strlen(code));
    text spaced = {0};
    unsigned line = 0;
    for (size_t i = 1; i + 1 < tokens.length; i++) {
        const token *const one = &tokens.items[i];
        depth += token_is(one, "}");
        if (depth >= 0 && one->line != line) {
            line = one->line;
            text_add(&spaced, spaced.length == 0 ? "" : "\n");
            text_addf(&spaced, has_numbers ? "%u: " : " ", line);
        }
        if (depth >= 0) {
            text_addf(&spaced, "%.*s ", (int)one->length, code + one->offset);
        }
        depth -= token_is(one, "{");
    }
    free(tokens.items);
    return spaced;
}

/* Marks the function of that name, and all that it names in turn. */
static void mark_reached(const token_list *tokens,
                         const declaration_list *names, const char *name,
                         bool *is_reached) {
    for (size_t i = 0; i < names->length; i++) {
        const size_t body = names->items[i].body;
        if (body == 0 || is_reached[i] ||
            !token_is(&tokens->items[names->items[i].at], name)) {
            continue;
        }
        is_reached[i] = true;
        for (size_t k = body; k < tokens->items[body].partner; k++) {
            mark_reached(tokens, names, tokens->items[k].word, is_reached);
        }
    }
}

/* The source with blanks in place of each function that the failing call cannot
 * reach, such as a main: a slip there explains nothing. If the call is not
 * known, or starts in another file, only main goes. */
static text reachable_code(const finding *found) {
    text code = {0};
    text_add(&code, found->source);
    const token_list tokens = tokens_read(text_string(&code), code.length);
    const declaration_list names = declarations_read(&tokens);
    const path called =
        path_of("%.*s", (int)strcspn(found->call, "("), found->call);
    const bool starts_here = defines_function(&code, called.chars);
    bool *const is_reached = must_realloc(NULL, names.length + 1, sizeof(bool));
    memset(is_reached, 0, names.length * sizeof(bool));
    mark_reached(&tokens, &names, called.chars, is_reached);
    for (size_t i = 0; i < names.length; i++) {
        const declaration *const one = &names.items[i];
        const bool goes = starts_here
                              ? !is_reached[i]
                              : token_is(&tokens.items[one->at], "main");
        const size_t last = tokens.items[one->body].partner;
        for (size_t at = tokens.items[one->first].offset;
             goes && last > 0 && at <= tokens.items[last].offset; at++) {
            code.chars[at] = code.chars[at] == '\n' ? '\n' : ' ';
        }
    }
    free(is_reached);
    free(names.items);
    free(tokens.items);
    return code;
}

/* The first expression on the line whose value is a number below 0, or "". */
static const char *first_negative(const seen_line *seen) {
    for (size_t i = 0; i < seen->count; i++) {
        if (seen->values[i].kind == SEEN_VALUE &&
            seen->values[i].words[0] == '-') {
            return seen->values[i].expression;
        }
    }
    return "";
}

static const char *side_of(const bad_access *access) {
    return access->block_size == 0 ? ""
           : access->offset < 0    ? "before"
                                   : "after";
}

/* The first expression on the line with a value of that kind, or "". */
static const char *first_of(const seen_line *seen, seen_kind kind) {
    for (size_t i = 0; i < seen->count; i++) {
        if (seen->values[i].kind == kind) {
            return seen->values[i].expression;
        }
    }
    return "";
}

unsigned add_fault_advice(text *to, const finding *found, const evidence *seen,
                          problem what) {
    if (problem_table[what].tag == NULL) {
        return 0;
    }
    const stack_place *const places = found->places;
    const bad_access *const access = &found->access;
    text source = reachable_code(found);
    text code[] = {
        spaced_out(text_string(&source), true, ANY_DEPTH),
        spaced_out(places[PLACE_USED].inner.code, false, ANY_DEPTH),
        spaced_out(places[PLACE_USED].outer.code, false, ANY_DEPTH),
        spaced_out(places[PLACE_FREED].inner.code, false, ANY_DEPTH),
        spaced_out(places[PLACE_ALLOCATED].inner.code, false, ANY_DEPTH),
        spaced_out(places[PLACE_REFUSED].inner.code, false, ANY_DEPTH),
        spaced_out(text_string(&source), true, 0),
        spaced_out(text_string(&source), true, 1),
        spaced_out(places[PLACE_ALLOCATED].outer.code, false, ANY_DEPTH),
    };
    const path lines =
        path_of("%s\n%s", text_string(&code[1]), text_string(&code[2]));
    const path allocated =
        path_of("%s\n%s", text_string(&code[4]), text_string(&code[8]));
    const path depth = path_of("%u", access->depth);
    const path bytes = path_of("%zu", access->block_size);
    const path loop = path_of("%u", seen->loop.line.number);
    const fact facts[] = {
        {"problem", problem_table[what].tag},
        {"cause",
         may_be_garbage(found->cause) && found->underlying != PROBLEM_NONE
             ? ""
             : cause_table[found->cause].tag},
        {"sentence", found->sentence},
        {"hidden", found->is_hidden ? "yes" : "no"},
        {"call", found->call},
        {"expected", found->expected},
        {"got", found->got},
        {"allocation", found->failing_allocation > 0 ? "fails" : ""},
        {"code", text_string(&code[0])},
        {"line", text_string(&code[1])},
        {"lines", lines.chars},
        {"freed", text_string(&code[3])},
        {"allocated", allocated.chars},
        {"failed", text_string(&code[5])},
        {"outside", text_string(&code[6])},
        {"shallow", text_string(&code[7])},
        {"report", found->message},
        {"variable", found->name},
        {"inside", access->inside},
        {"when", access->is_after_call ? "after" : "during"},
        {"access", access->is_write ? "write" : "read"},
        {"side", side_of(access)},
        {"bytes", bytes.chars},
        {"depth", depth.chars},
        {"unset", first_of(&seen->unset, SEEN_NEVER_SET)},
        {"null", first_of(&seen->fault, SEEN_NULL)},
        {"negative", first_negative(&seen->fault)},
        {"loop", loop.chars},
        {"stuck", seen->is_stuck ? "yes" : "no"},
    };
    const unsigned row =
        add_advice(to, FAULTS_TABLE, (fact_list){facts, COUNT_OF(facts)});
    for (size_t i = 0; i < COUNT_OF(code); i++) {
        text_free(&code[i]);
    }
    text_free(&source);
    return row;
}
