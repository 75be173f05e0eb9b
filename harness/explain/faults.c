/* The facts of a failing run. faults.txt describes them. */
#include "explain/tables.h"

#include <stdlib.h>
#include <string.h>

enum { ANY_DEPTH = 9999, FAULT_FACT_COUNT = 30 };

/* The facts, and the strings that were made for them. */
typedef struct {
    fact items[FAULT_FACT_COUNT];
    string_list made;
} fault_facts;

static const char *kept(string_list *made, const char *value) {
    strings_add(made, value);
    return made->items[made->length - 1];
}

/* With a blank on each side of every token, so that layout cannot matter. Keeps
 * the tokens that lie within `depth` pairs of braces, or fewer. */
static const char *spaced_out(string_list *made, const char *code,
                              bool has_numbers, int depth) {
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
    const char *const value = kept(made, text_string(&spaced));
    free(tokens.items);
    text_free(&spaced);
    return value;
}

static const char *inner_line(string_list *made, const stack_place *where) {
    return spaced_out(made, where->inner.code, false, ANY_DEPTH);
}

/* The line itself, and the one that led to it. */
static const char *both_lines(string_list *made, const stack_place *where) {
    return spaced_out(made,
                      STRING("%s\n%s", where->inner.code, where->outer.code),
                      false, ANY_DEPTH);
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
    text code = {0};
    text_add(&code, found->source);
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

/* Those of the numbered lines that are known not to have run, or the others. */
static const char *lines_where(string_list *made, const char *numbered,
                               const finding *found, bool are_idle) {
    string_list lines = split_lines(numbered);
    text chosen = {0};
    for (size_t i = 0; i < lines.length; i++) {
        const size_t number = strtoul(lines.items[i], NULL, 10);
        if ((number < MOST_LINES_NOTED && found->is_idle[number]) == are_idle) {
            text_add_item(&chosen, "\n", lines.items[i]);
        }
    }
    const char *const value = kept(made, text_string(&chosen));
    strings_free(&lines);
    text_free(&chosen);
    return value;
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

static fault_facts facts_of(const finding *found, const evidence *seen,
                            problem what) {
    const stack_place *const places = found->places;
    const bad_access *const access = &found->access;
    const char *const like = problem_table[what].like;
    const short_string ids =
        string_of("%s %s", problem_table[what].id, like != NULL ? like : "");
    const char *const side = access->offset < 0 ? "before" : "after";
    const bool is_garbage =
        may_be_garbage(found->cause) && found->underlying != PROBLEM_NONE;
    text source = reachable_code(found);
    const char *const chars = text_string(&source);
    string_list made = {0};
    const char *const code = spaced_out(&made, chars, true, ANY_DEPTH);
    fault_facts facts = {
        .items = {
            {"problem", kept(&made, ids.chars), .holds_ids = true},
            {"cause", is_garbage ? "" : cause_id(found), .holds_ids = true},
            {"hidden", .value = found->is_hidden ? "yes" : "no"},
            {"call", .value = found->call},
            {"expected", .value = found->expected},
            {"got", .value = found->got},
            {"allocation", .value = found->failing_allocation ? "fails" : ""},
            {"code", lines_where(&made, code, found, false),
             .for_unless = code},
            {"idle", .value = lines_where(&made, code, found, true)},
            {"largest", .value = largest_on(&seen->fault)},
            {"outside", .value = spaced_out(&made, chars, true, 0)},
            {"shallow", .value = spaced_out(&made, chars, true, 1)},
            {"line", .value = inner_line(&made, &places[PLACE_USED])},
            {"lines", .value = both_lines(&made, &places[PLACE_USED])},
            {"freed", .value = inner_line(&made, &places[PLACE_FREED])},
            {"allocated", .value = both_lines(&made, &places[PLACE_ALLOCATED])},
            {"failed", .value = inner_line(&made, &places[PLACE_REFUSED])},
            {"report", .value = found->message},
            {"variable", .value = found->name},
            {"inside", .value = access->inside},
            {"when", .value = access->is_after_call ? "after" : "during"},
            {"access", .value = access->is_write ? "write" : "read"},
            {"side", .value = access->block_size == 0 ? "" : side},
            {"bytes", .value = kept(&made, STRING("%zu", access->block_size))},
            {"depth", .value = kept(&made, STRING("%u", access->depth))},
            {"unset", .value = first_of(&seen->unset, SEEN_NEVER_SET, "")},
            {"null", .value = first_of(&seen->fault, SEEN_NULL, "")},
            {"negative", .value = first_of(&seen->fault, SEEN_VALUE, "-")},
            {"loop",
             .value = kept(&made, STRING("%u", seen->loop.line.number))},
            {"stuck", .value = seen->is_stuck ? "yes" : "no"},
        }};
    facts.made = made;
    text_free(&source);
    return facts;
}

short_string add_fault_advice(text *to, const row_list *rows,
                              const finding *found, const evidence *seen,
                              problem what) {
    fault_facts facts = facts_of(found, seen, what);
    const short_string id =
        add_advice(to, rows, (fact_list){facts.items, FAULT_FACT_COUNT});
    strings_free(&facts.made);
    return id;
}

unsigned count_broken_fault_rows(const row_list *rows) {
    fault_facts facts = facts_of(&(finding){0}, &(evidence){0}, PROBLEM_NONE);
    const unsigned broken =
        count_broken_rows(rows, (fact_list){facts.items, FAULT_FACT_COUNT});
    strings_free(&facts.made);
    return broken;
}
