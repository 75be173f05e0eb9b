/* The facts of a failing run, for the rows of faults.txt, which describes them.
 */
#include "edits/tokens.h"
#include "explain/advice.h"
#include "explain/tables.h"

#include <stdlib.h>
#include <string.h>

#define FAULTS_TABLE "harness/explain/faults.txt"

/* With a blank on each side of every token, so that layout cannot matter. */
static text spaced_out(const char *code, bool has_numbers) {
    const token_list tokens = tokens_read(code, strlen(code));
    text spaced = {0};
    for (size_t i = 1; i + 1 < tokens.length; i++) {
        const token *const one = &tokens.items[i];
        if (i == 1 || one->line != one[-1].line) {
            text_add(&spaced, i == 1 ? "" : "\n");
            text_addf(&spaced, has_numbers ? "%u: " : " ", one->line);
        }
        text_addf(&spaced, "%.*s ", (int)one->length, code + one->offset);
    }
    free(tokens.items);
    return spaced;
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
    text code[] = {
        spaced_out(found->source, true),
        spaced_out(places[PLACE_USED].inner.code, false),
        spaced_out(places[PLACE_USED].outer.code, false),
        spaced_out(places[PLACE_FREED].inner.code, false),
        spaced_out(places[PLACE_ALLOCATED].inner.code, false),
        spaced_out(places[PLACE_REFUSED].inner.code, false),
    };
    const path lines =
        path_of("%s\n%s", text_string(&code[1]), text_string(&code[2]));
    const path depth = path_of("%u", access->depth);
    const path bytes = path_of("%zu", access->block_size);
    const path loop = path_of("%u", seen->loop.line.number);
    const fact facts[] = {
        {"problem", problem_table[what].tag},
        {"cause", cause_table[found->cause].tag},
        {"call", found->call},
        {"got", found->got},
        {"allocation", found->failing_allocation > 0 ? "fails" : ""},
        {"code", text_string(&code[0])},
        {"line", text_string(&code[1])},
        {"lines", lines.chars},
        {"freed", text_string(&code[3])},
        {"allocated", text_string(&code[4])},
        {"failed", text_string(&code[5])},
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
        {"loop", loop.chars},
        {"stuck", seen->is_stuck ? "yes" : "no"},
    };
    const unsigned row =
        add_advice(to, FAULTS_TABLE, (fact_list){facts, COUNT_OF(facts)});
    for (size_t i = 0; i < COUNT_OF(code); i++) {
        text_free(&code[i]);
    }
    return row;
}
