/* The facts of a failing run, for the rows of faults.txt, which describes them.
 */
#include "explain/tables.h"

#include <stdlib.h>
#include <string.h>

#define ANY_DEPTH 9999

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
    bool *const is_reached = must_calloc(names.length + 1, sizeof(bool));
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

/* Those of the numbered lines that are known not to have run, or the others. */
static text lines_where(const char *numbered, const finding *found,
                        bool are_idle) {
    string_list lines = split_lines(numbered);
    text kept = {0};
    for (size_t i = 0; i < lines.length; i++) {
        const size_t number = strtoul(lines.items[i], NULL, 10);
        if ((number < MOST_LINES_NOTED && found->is_idle[number]) == are_idle) {
            text_add_item(&kept, "\n", lines.items[i]);
        }
    }
    strings_free(&lines);
    return kept;
}

short_string unreachable_code(const char *source) {
    parsed_file code = program_read(source, strlen(source), NULL);
    bool *const is_jumped = tokens_jumped_over(&code);
    const token *const tokens = code.tokens.items;
    size_t at = 1;
    while (at < code.tokens.length &&
           !(is_jumped[at] && token_is(&tokens[at - 1], ";") &&
             tokens[at].kind == TOKEN_NAME)) {
        at++;
    }
    size_t jump = at - 1;
    while (jump > 0 &&
           !token_among(&tokens[jump], "return break continue goto")) {
        jump--;
    }
    const short_string words =
        at == code.tokens.length
            ? (short_string){""}
            : string_of(
                  "Line %u comes after the %s on line %u, so it never runs.",
                  tokens[at].line, tokens[jump].word, tokens[jump].line);
    free(is_jumped);
    program_free(&code);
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

const char *cause_id(const finding *found) {
    return found->sentence_id[0] != '\0' ? found->sentence_id
                                         : cause_table[found->cause].id;
}

enum { FAULT_FACT_COUNT = 30 };

/* The facts, and the strings that were made for them. */
typedef struct {
    fact items[FAULT_FACT_COUNT];
    string_list made;
} fault_facts;

static const char *kept(string_list *made, const char *value) {
    strings_add(made, value);
    return made->items[made->length - 1];
}

static const char *kept_code(string_list *made, const char *code,
                             bool has_numbers, int depth) {
    text spaced = spaced_out(code, has_numbers, depth);
    const char *const value = kept(made, text_string(&spaced));
    text_free(&spaced);
    return value;
}

/* The line itself, and the one that led to it. */
static const char *kept_place(string_list *made, const stack_place *where) {
    return kept_code(
        made, string_of("%s\n%s", where->inner.code, where->outer.code).chars,
        false, ANY_DEPTH);
}

static fault_facts facts_of(const finding *found, const evidence *seen,
                            problem what) {
    const stack_place *const places = found->places;
    const bad_access *const access = &found->access;
    const char *const like = problem_table[what].like;
    const bool is_garbage =
        may_be_garbage(found->cause) && found->underlying != PROBLEM_NONE;
    text source = reachable_code(found);
    string_list made = {0};
    const char *const code =
        kept_code(&made, text_string(&source), true, ANY_DEPTH);
    text ran = lines_where(code, found, false);
    text idle = lines_where(code, found, true);
    fault_facts facts = {
        .items = {
            {"problem",
             kept(&made, string_of("%s %s", problem_table[what].id,
                                   like != NULL ? like : "")
                             .chars),
             .holds_ids = true},
            {"cause", is_garbage ? "" : cause_id(found), .holds_ids = true},
            {"hidden", .value = found->is_hidden ? "yes" : "no"},
            {"call", .value = found->call},
            {"expected", .value = found->expected},
            {"got", .value = found->got},
            {"allocation",
             .value = found->failing_allocation > 0 ? "fails" : ""},
            {"code", kept(&made, text_string(&ran)), .for_unless = code},
            {"idle", .value = kept(&made, text_string(&idle))},
            {"largest", .value = largest_on(&seen->fault)},
            {"outside",
             .value = kept_code(&made, text_string(&source), true, 0)},
            {"shallow",
             .value = kept_code(&made, text_string(&source), true, 1)},
            {"line", .value = kept_code(&made, places[PLACE_USED].inner.code,
                                        false, ANY_DEPTH)},
            {"lines", .value = kept_place(&made, &places[PLACE_USED])},
            {"freed", .value = kept_code(&made, places[PLACE_FREED].inner.code,
                                         false, ANY_DEPTH)},
            {"allocated", .value = kept_place(&made, &places[PLACE_ALLOCATED])},
            {"failed",
             .value = kept_code(&made, places[PLACE_REFUSED].inner.code, false,
                                ANY_DEPTH)},
            {"report", .value = found->message},
            {"variable", .value = found->name},
            {"inside", .value = access->inside},
            {"when", .value = access->is_after_call ? "after" : "during"},
            {"access", .value = access->is_write ? "write" : "read"},
            {"side", .value = side_of(access)},
            {"bytes",
             .value = kept(&made, string_of("%zu", access->block_size).chars)},
            {"depth",
             .value = kept(&made, string_of("%u", access->depth).chars)},
            {"unset", .value = first_of(&seen->unset, SEEN_NEVER_SET)},
            {"null", .value = first_of(&seen->fault, SEEN_NULL)},
            {"negative", .value = first_negative(&seen->fault)},
            {"loop", .value = kept(
                         &made, string_of("%u", seen->loop.line.number).chars)},
            {"stuck", .value = seen->is_stuck ? "yes" : "no"},
        }};
    facts.made = made;
    text_free(&source);
    text_free(&ran);
    text_free(&idle);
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
