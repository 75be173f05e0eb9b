#include "grader/results/results.h"

#include "explain/explain.h"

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

static const char *const extent_names[REPAIR_EXTENT_COUNT] = {
    [REPAIR_NONE] = "none",
    [REPAIR_PARTIAL] = "partial",
    [REPAIR_REWRITE] = "rewrite",
    [REPAIR_LARGE] = "large",
    [REPAIR_BY_FAULTS] = "by-faults"};
static const char *const fault_names[FAULT_KIND_COUNT] = {
    [FAULT_SYNTAX] = "syntax",
    [FAULT_MEMORY] = "memory",
    [FAULT_IDEA] = "idea",
    [FAULT_SLIP] = "slip"};

static json_t *json_of_repair(const repair *found) {
    json_t *const edits = json_array();
    for (size_t i = 0; i < found->edit_count; i++) {
        const shown_edit one = repair_edit(found, i);
        json_array_append_new(
            edits,
            json_pack("{ss si ss ss ss ss si ss sb}", "file", one.place.file,
                      "line", (int)one.place.number, "kind",
                      edit_kind_words(one.kind), "kind_id",
                      edit_kind_id(one.kind), "before", one.before, "after",
                      one.after, "fault", (int)one.fault, "fault_kind",
                      fault_names[found->faults[one.fault]], "borrowed",
                      one.is_borrowed));
    }
    return json_pack("{so ss ss ss si si sb}", "edits", edits, "mistake",
                     repair_summary(found).chars, "search",
                     ending_names[found->ending], "extent",
                     extent_names[found->extent], "unwritten",
                     (int)found->unwritten, "functions", (int)found->functions,
                     "could_borrow", found->could_borrow);
}

json_t *json_of_code(const code_assessment *code, digest fingerprint) {
    json_t *const groups = json_object();
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        const tally tests = code->groups[group];
        json_object_set_new(groups, group_names[group],
                            json_pack("{si si}", "passed", (int)tests.passed,
                                      "of", (int)tests.total));
    }
    json_t *const broken = json_array();
    for (size_t i = 0; i < code->broken.count; i++) {
        const source_line *const where = &code->broken.items[i].place;
        json_array_append_new(
            broken, json_pack("{ss ss si ss}", "rule",
                              code->broken.items[i].rule, "file", where->file,
                              "line", (int)where->number, "code", where->code));
    }
    return json_pack(
        "{ss so sb ss ss ss so sb sb so so so}", "state",
        state_names[code->state], "tests", groups, "memory_clean",
        code->memory_clean, "mistake", code->mistake, "mistake_id",
        code->mistake_id, "explanation", code->explanation, "fingerprint",
        json_of_digest(fingerprint), "near_time_limit", code->is_near_limit,
        "unexplained", code->is_unexplained, "tallies",
        code->is_tallied ? json_of_tallies(&code->tallies) : json_null(),
        "repair",
        code->repair.was_searched ? json_of_repair(&code->repair) : json_null(),
        "broken_rules", broken);
}

static void read_broken(const json_t *from, broken_rules *into) {
    for (size_t i = 0; i < json_array_size(from) && i < COUNT_OF(into->items);
         i++) {
        const json_t *const one = json_array_get(from, into->count++);
        SET_STRING(into->items[i].rule, string_member(one, "rule"));
        SET_STRING(into->items[i].place.file, string_member(one, "file"));
        SET_STRING(into->items[i].place.code, string_member(one, "code"));
        into->items[i].place.number = count_member(one, "line");
    }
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

/* In a result of release c0280ff, each edit is a slip of its own. */
static void read_edit(const json_t *from, repair *found) {
    const bool is_older = json_object_get(from, "fault") == NULL;
    shown_edit one = {
        edit_kind_named(
            id_member(from, "kind_id", string_member(from, "kind")).chars),
        (is_older ? found->edit_count : count_member(from, "fault")) %
            MOST_EDITS,
        flag_member(from, "borrowed"),
        .place.number = count_member(from, "line")};
    SET_STRING(one.place.file, string_member(from, "file"));
    SET_STRING(one.before, string_member(from, "before"));
    SET_STRING(one.after, string_member(from, "after"));
    found->faults[one.fault] =
        choice_member(from, "fault_kind", fault_names, FAULT_KIND_COUNT);
    found->fault_count += one.fault >= found->fault_count;
    repair_add(found, &one);
}

static void read_repair(const json_t *from, repair *found) {
    const json_t *const edits = json_object_get(from, "edits");
    found->was_searched = json_is_object(from);
    for (size_t i = 0; i < json_array_size(edits) && i < MOST_EDITS; i++) {
        read_edit(json_array_get(edits, i), found);
    }
    if (found->edit_count > 0 || json_object_get(from, "extent") != NULL) {
        found->extent =
            choice_member(from, "extent", extent_names, REPAIR_EXTENT_COUNT);
    }
    found->unwritten = count_member(from, "unwritten");
    found->functions = count_member(from, "functions");
    found->could_borrow = flag_member(from, "could_borrow");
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
    read_broken(json_object_get(from, "broken_rules"), &code->broken);
}
