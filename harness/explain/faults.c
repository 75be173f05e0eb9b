/* The facts of a failing run. faults.txt describes them. */
#include "explain/tables.h"

#include <stdlib.h>
#include <string.h>

/* Which of the code a fact holds. All but the first number their lines. */
typedef enum { EXCERPT, ALL, RAN, IDLE, OUTSIDE_BRACES, SHALLOW } code_part;

/* With a blank on each side of every token, so that layout cannot matter. */
static void add_code(fact_list *to, const char *name, const char *code,
                     code_part part, const finding *found) {
    const token_list tokens = tokens_read(code, strlen(code));
    text spaced = {0};
    unsigned line = 0;
    int depth = 0;
    for (size_t i = 1; i + 1 < tokens.length; i++) {
        const token *const one = &tokens.items[i];
        depth -= token_is(one, "}");
        const bool is_idle =
            one->line < MOST_LINES_NOTED && found->is_idle[one->line];
        const bool is_in[] = {[EXCERPT] = true,
                              [ALL] = true,
                              [RAN] = !is_idle,
                              [IDLE] = is_idle,
                              [OUTSIDE_BRACES] = depth <= 0,
                              [SHALLOW] = depth <= 1};
        if (is_in[part] && one->line != line) {
            line = one->line;
            text_add_item(&spaced, "\n",
                          part == EXCERPT ? " " : STRING("%u: ", line));
        }
        if (is_in[part]) {
            text_addf(&spaced, "%.*s ", (int)one->length, code + one->offset);
        }
        depth += token_is(one, "{");
    }
    fact_add(to, name, text_string(&spaced));
    free(tokens.items);
    text_free(&spaced);
}

/* The line itself, and perhaps the one that led to it. */
static void add_excerpt(fact_list *to, const char *name, place_role role,
                        bool has_outer, const finding *found) {
    const stack_place *const where = &found->places[role];
    add_code(
        to, name,
        STRING("%s\n%s", where->inner.code, has_outer ? where->outer.code : ""),
        EXCERPT, found);
}

/* Marks the function of that name, and all that it names in turn. */
static void mark_reached(const scanned_file *file, const char *name,
                         bool *is_reached) {
    const token *const tokens = file->tokens.items;
    for (size_t i = 0; i < file->name_count; i++) {
        const declaration *const one = &file->names[i];
        if (one->body > 0 && !is_reached[i] &&
            token_is(&tokens[one->at], name)) {
            is_reached[i] = true;
            for (size_t k = one->body; k < tokens[one->body].partner; k++) {
                mark_reached(file, tokens[k].word, is_reached);
            }
        }
    }
}

/* The source with blanks in place of each function that the failing call cannot
 * reach, such as a main: a slip there explains nothing. If the call is not
 * known, or starts in another file, only main goes. */
static text reachable_code(const finding *found) {
    text code = text_of("%s", found->source);
    scanned_file file = scan_file(found->source, code.length);
    const token *const tokens = file.tokens.items;
    const short_string called =
        string_of("%.*s", (int)strcspn(found->call, "("), found->call);
    const bool starts_here = defines_function(&code, called.chars);
    bool *const is_reached = must_calloc(file.name_count + 1, sizeof(bool));
    mark_reached(&file, called.chars, is_reached);
    for (size_t i = 0; i < file.name_count; i++) {
        const declaration *const one = &file.names[i];
        const bool goes =
            starts_here ? !is_reached[i] : token_is(&tokens[one->at], "main");
        const size_t last = tokens[one->body].partner;
        for (size_t at = tokens[one->first].offset;
             goes && last > 0 && at <= tokens[last].offset; at++) {
            code.chars[at] = code.chars[at] == '\n' ? '\n' : ' ';
        }
    }
    free(is_reached);
    scanned_file_free(&file);
    return code;
}

short_string unreachable_code(const char *source) {
    const token_list tokens = tokens_read(source, strlen(source));
    const token *const last = tokens.items + tokens.length - 1;
    const token *jump = NULL; /* that the statement in hand starts with */
    short_string words = {""};
    for (const token *at = tokens.items + 1;
         at + 1 < last && words.chars[0] == '\0'; at++) {
        if (token_among(at, "return break continue goto") &&
            token_among(at - 1, "; { }")) {
            jump = at;
        } else if (jump != NULL && token_is(at, ";")) {
            if (at[1].kind == TOKEN_NAME && !token_is(at + 2, ":")) {
                words = string_of(
                    "Line %u comes after the %s on line %u, so it never runs.",
                    at[1].line, jump->word, jump->line);
            }
            jump = NULL;
        }
    }
    free(tokens.items);
    return words;
}

/* The variable on the line that holds the largest number, or "". */
static const char *largest_on(const seen_line *seen) {
    const seen_value *largest = NULL;
    for (const seen_value *one = seen->values; one < seen->values + seen->count;
         one++) {
        if (one->kind == SEEN_VALUE &&
            strpbrk(one->expression, ".-[(") == NULL &&
            strspn(one->words, DIGITS) > 0 &&
            (largest == NULL || strtoull(one->words, NULL, 10) >
                                    strtoull(largest->words, NULL, 10))) {
            largest = one;
        }
    }
    return largest == NULL ? "" : largest->expression;
}

/* The first expression on the line with a value of that kind, in words that
 * start so; or "". */
static const char *first_of(const seen_line *seen, seen_kind kind,
                            const char *start) {
    for (size_t i = 0; i < seen->count; i++) {
        if (seen->values[i].kind == kind &&
            starts_with(seen->values[i].words, start)) {
            return seen->values[i].expression;
        }
    }
    return "";
}

const char *cause_id(const finding *found) {
    return found->sentence_id[0] != '\0' ? found->sentence_id
                                         : cause_table[found->cause].id;
}

fact_list fault_facts(const finding *found, const evidence *seen,
                      problem what) {
    const bad_access *const access = &found->access;
    const char *const like = problem_table[what].like;
    const char *const side = access->offset < 0 ? "before" : "after";
    const bool is_garbage =
        may_be_garbage(found->cause) && found->underlying != PROBLEM_NONE;
    fact_list facts = {0};
    fact_add(&facts, "problem",
             STRING("%s %s", problem_table[what].id, like ? like : ""));
    fact_add(&facts, "cause", is_garbage ? "" : cause_id(found));
    fact_add(&facts, "hidden", found->is_hidden ? "yes" : "no");
    fact_add(&facts, "call", found->call);
    fact_add(&facts, "expected", found->expected);
    fact_add(&facts, "got", found->got);
    fact_add(&facts, "allocation", found->failing_allocation ? "fails" : "");
    fact_add(&facts, "report", found->message);
    fact_add(&facts, "variable", found->name);
    fact_add(&facts, "inside", access->inside);
    fact_add(&facts, "when", access->is_after_call ? "after" : "during");
    fact_add(&facts, "access", access->is_write ? "write" : "read");
    fact_add(&facts, "side", access->block_size == 0 ? "" : side);
    fact_add(&facts, "bytes", STRING("%zu", access->block_size));
    fact_add(&facts, "depth", STRING("%u", access->depth));
    fact_add(&facts, "largest", largest_on(&seen->fault));
    fact_add(&facts, "unset", first_of(&seen->unset, SEEN_NEVER_SET, ""));
    fact_add(&facts, "null", first_of(&seen->fault, SEEN_NULL, ""));
    fact_add(&facts, "negative", first_of(&seen->fault, SEEN_VALUE, "-"));
    fact_add(&facts, "loop", STRING("%u", seen->loop.line.number));
    fact_add(&facts, "stuck", seen->is_stuck ? "yes" : "no");
    add_excerpt(&facts, "line", PLACE_USED, false, found);
    add_excerpt(&facts, "lines", PLACE_USED, true, found);
    add_excerpt(&facts, "freed", PLACE_FREED, false, found);
    add_excerpt(&facts, "allocated", PLACE_ALLOCATED, true, found);
    add_excerpt(&facts, "failed", PLACE_REFUSED, false, found);
    text code = reachable_code(found);
    add_code(&facts, "code", text_string(&code), RAN, found);
    add_code(&facts, "unless code", text_string(&code), ALL, found);
    add_code(&facts, "idle", text_string(&code), IDLE, found);
    add_code(&facts, "outside", text_string(&code), OUTSIDE_BRACES, found);
    add_code(&facts, "shallow", text_string(&code), SHALLOW, found);
    text_free(&code);
    return facts;
}
