#include "grader/results/results.h"

static const char *const state_names[] = {[STATE_TO_DO] = "to-do",
                                          [STATE_FAILING] = "failing",
                                          [STATE_WAITING] = "waiting",
                                          [STATE_DONE] = "done",
                                          [STATE_UNJUDGED] = "unjudged"};
static const char *const group_names[GROUP_COUNT] = {
    [GROUP_EXAMPLES] = "examples",
    [GROUP_EDGES] = "edges",
    [GROUP_RANDOM] = "random",
    [GROUP_ALLOCATION] = "allocation",
    [GROUP_HIDDEN] = "hidden"};

static json_t *json_of_counts(const unsigned counts[GROUP_COUNT]) {
    json_t *const by_group = json_object();
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        json_object_set_new(by_group, group_names[group],
                            json_integer(counts[group]));
    }
    return by_group;
}

static json_t *json_of_function(const function_tally *of) {
    return json_pack("{ss si si si si so}", "name", of->name, "cases",
                     (int)of->cases, "right", (int)of->right, "nearly",
                     (int)of->nearly, "trivial", (int)of->trivial,
                     "tests_passed", json_of_counts(of->tests_passed));
}

static json_t *json_of_tallies(const answer_tallies *tallies) {
    json_t *const functions = json_array();
    for (size_t i = 0; i < tallies->function_count; i++) {
        json_array_append_new(functions,
                              json_of_function(&tallies->functions[i]));
    }
    return json_pack("{so si sb sb so}", "functions", functions,
                     "leaked_blocks", (int)tallies->leaked_blocks,
                     "mishandles_failure", tallies->mishandles_failure,
                     "fails_when_large", tallies->fails_when_large, "not_run",
                     json_of_counts(tallies->not_run));
}

static const char *const ending_names[SEARCH_ENDING_COUNT] = {
    [SEARCH_WHOLE] = "whole",       [SEARCH_MAY_WAIT] = "may-wait",
    [SEARCH_TOO_LONG] = "too-long", [SEARCH_UNREADABLE] = "unreadable",
    [SEARCH_COSTLY] = "costly",     [SEARCH_WHEN_LARGE] = "when-large",
    [SEARCH_CROWDED] = "crowded"};

static json_t *json_of_repair(const scored_repair *found) {
    json_t *const edits = json_array();
    for (size_t i = 0; i < found->edit_count; i++) {
        json_array_append_new(
            edits,
            json_pack("{ss si ss ss ss ss}", "file", found->edits[i].file,
                      "line", (int)found->edits[i].line, "kind",
                      found->edits[i].kind, "kind_id", found->edits[i].kind_id,
                      "before", found->edits[i].before, "after",
                      found->edits[i].after));
    }
    return json_pack("{so ss ss}", "edits", edits, "mistake", found->mistake,
                     "search", ending_names[found->ending]);
}

json_t *json_of_code(const code_assessment *code, digest fingerprint) {
    json_t *const groups = json_object();
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        const tally tests = code->groups[group];
        json_object_set_new(groups, group_names[group],
                            json_pack("{si si}", "passed", (int)tests.passed,
                                      "of", (int)tests.total));
    }
    return json_pack(
        "{ss so sb ss ss ss so sb sb so so}", "state", state_names[code->state],
        "tests", groups, "memory_clean", code->memory_clean, "mistake",
        code->mistake, "mistake_id", code->mistake_id, "explanation",
        code->explanation, "fingerprint", json_of_digest(fingerprint),
        "near_time_limit", code->is_near_limit, "unexplained",
        code->is_unexplained, "tallies",
        code->is_tallied ? json_of_tallies(&code->tallies) : json_null(),
        "repair",
        code->repair.was_searched ? json_of_repair(&code->repair)
                                  : json_null());
}

static void read_counts(const json_t *from, unsigned counts[GROUP_COUNT]) {
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        counts[group] = count_member(from, group_names[group]);
    }
}

static void read_function(const json_t *from, function_tally *function) {
    SET_STRING(function->name, string_member(from, "name"));
    function->cases = count_member(from, "cases");
    function->right = count_member(from, "right");
    function->nearly = count_member(from, "nearly");
    function->trivial = count_member(from, "trivial");
    read_counts(json_object_get(from, "tests_passed"), function->tests_passed);
}

static void read_tallies(const json_t *from, answer_tallies *tallies) {
    const json_t *const functions = json_object_get(from, "functions");
    for (size_t i = 0; i < json_array_size(functions) && i < SAMPLE_FUNCTIONS;
         i++) {
        read_function(json_array_get(functions, i), &tallies->functions[i]);
        tallies->function_count++;
    }
    tallies->leaked_blocks = count_member(from, "leaked_blocks");
    tallies->mishandles_failure = flag_member(from, "mishandles_failure");
    tallies->fails_when_large = flag_member(from, "fails_when_large");
    read_counts(json_object_get(from, "not_run"), tallies->not_run);
}

static void read_repair(const json_t *from, scored_repair *found) {
    const json_t *const edits = json_object_get(from, "edits");
    found->was_searched = json_is_object(from);
    for (size_t i = 0; i < json_array_size(edits) && i < MOST_EDITS; i++) {
        const json_t *const one = json_array_get(edits, i);
        SET_STRING(found->edits[i].file, string_member(one, "file"));
        found->edits[i].line = count_member(one, "line");
        SET_STRING(found->edits[i].kind, string_member(one, "kind"));
        SET_STRING(found->edits[i].kind_id,
                   id_member(one, "kind_id", found->edits[i].kind).chars);
        SET_STRING(found->edits[i].before, string_member(one, "before"));
        SET_STRING(found->edits[i].after, string_member(one, "after"));
        found->edit_count++;
    }
    SET_STRING(found->mistake, string_member(from, "mistake"));
    if (json_object_get(from, "search") != NULL) {
        found->ending =
            choice_member(from, "search", ending_names, SEARCH_ENDING_COUNT);
    }
}

void read_code(const json_t *from, code_assessment *code) {
    code->state =
        choice_member(from, "state", state_names, COUNT_OF(state_names));
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        const json_t *const tests =
            json_object_get(json_object_get(from, "tests"), group_names[group]);
        code->groups[group] =
            (tally){count_member(tests, "passed"), count_member(tests, "of")};
    }
    code->memory_clean = flag_member(from, "memory_clean");
    code->is_near_limit = flag_member(from, "near_time_limit");
    code->is_unexplained = flag_member(from, "unexplained");
    SET_STRING(code->mistake, string_member(from, "mistake"));
    SET_STRING(code->mistake_id,
               id_member(from, "mistake_id", code->mistake).chars);
    SET_STRING(code->explanation, string_member(from, "explanation"));
    const json_t *const tallies = json_object_get(from, "tallies");
    code->is_tallied = json_is_object(tallies);
    read_tallies(tallies, &code->tallies);
    if (!code->is_tallied) {
        const tally allocations = code->groups[GROUP_ALLOCATION];
        code->tallies.mishandles_failure =
            allocations.passed < allocations.total;
    }
    read_repair(json_object_get(from, "repair"), &code->repair);
}
