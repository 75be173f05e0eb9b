#include "grader/results/binding.h"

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
static const char *const ending_names[SEARCH_ENDING_COUNT] = {
    [SEARCH_WHOLE] = "whole",       [SEARCH_MAY_WAIT] = "may-wait",
    [SEARCH_TOO_LONG] = "too-long", [SEARCH_UNREADABLE] = "unreadable",
    [SEARCH_COSTLY] = "costly",     [SEARCH_WHEN_LARGE] = "when-large",
    [SEARCH_CROWDED] = "crowded"};
static const char *const extent_names[REPAIR_EXTENT_COUNT] = {
    [REPAIR_NONE] = "none",
    [REPAIR_REWRITE] = "rewrite",
    [REPAIR_LARGE] = "large",
    [REPAIR_BY_FAULTS] = "by-faults"};
static const char *const fault_names[FAULT_KIND_COUNT] = {
    [FAULT_SYNTAX] = "syntax",
    [FAULT_MEMORY] = "memory",
    [FAULT_IDEA] = "idea",
    [FAULT_SLIP] = "slip"};

static void bind_counts(binding in, unsigned counts[GROUP_COUNT]) {
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        bind_count(in, group_names[group], &counts[group]);
    }
}

static void bind_tallies(binding in, answer_tallies *tallies) {
    const binding functions =
        bind_array(in, "functions", tallies->function_count, SAMPLE_FUNCTIONS);
    tallies->function_count = (unsigned)functions.length;
    for (size_t i = 0; i < functions.length; i++) {
        const binding one = bind_item(functions, i);
        function_tally *const of = &tallies->functions[i];
        BIND_CHARS(one, "name", of->name);
        bind_count(one, "cases", &of->cases);
        bind_count(one, "right", &of->right);
        bind_count(one, "nearly", &of->nearly);
        bind_count(one, "trivial", &of->trivial);
        bind_counts(bind_object(one, "tests_passed"), of->tests_passed);
    }
    bind_count(in, "leaked_blocks", &tallies->leaked_blocks);
    bind_bool(in, "mishandles_failure", &tallies->mishandles_failure);
    bind_bool(in, "fails_when_large", &tallies->fails_when_large);
    bind_counts(bind_object(in, "not_run"), tallies->not_run);
}

static void bind_edit(binding in, repair *found, unsigned index) {
    shown_edit one = in.is_read ? (shown_edit){0} : repair_edit(found, index);
    BIND_CHARS(in, "file", one.place.file);
    bind_count(in, "line", &one.place.number);
    const char *const kind = bind_string(in, "kind", edit_kind_words(one.kind));
    one.kind = edit_kind_named(
        bind_id(in, "kind_id", edit_kind_id(one.kind), kind).chars);
    BIND_CHARS(in, "before", one.before);
    BIND_CHARS(in, "after", one.after);
    bind_count(in, "fault", &one.fault);
    /* In a result of release c0280ff, each edit is a slip of its own. */
    one.fault =
        json_object_get(in.json, "fault") ? one.fault % MOST_EDITS : index;
    BIND_NAME(in, "fault_kind", found->faults[one.fault], fault_names);
    bind_bool(in, "borrowed", &one.is_borrowed);
    if (in.is_read) {
        found->fault_count += one.fault >= found->fault_count;
        repair_add(found, &one);
    }
}

static void bind_repair(binding in, repair *found) {
    const binding edits =
        bind_array(in, "edits", found->edit_count, MOST_EDITS);
    for (unsigned i = 0; i < edits.length; i++) {
        bind_edit(bind_item(edits, i), found, i);
    }
    bind_string(in, "mistake", repair_summary(found).chars);
    /* That release lacks these two, and its edits were all counted. */
    if (!in.is_read || json_object_get(in.json, "search") != NULL) {
        BIND_NAME(in, "search", found->ending, ending_names);
    }
    if (!in.is_read || json_object_get(in.json, "extent") || edits.length > 0) {
        BIND_NAME(in, "extent", found->extent, extent_names);
    }
    bind_count(in, "unwritten", &found->unwritten);
    bind_count(in, "functions", &found->functions);
    bind_bool(in, "could_borrow", &found->could_borrow);
}

static void bind_broken(binding in, broken_rules *broken) {
    const binding rules =
        bind_array(in, "broken_rules", broken->count, COUNT_OF(broken->items));
    broken->count = (unsigned)rules.length;
    for (size_t i = 0; i < rules.length; i++) {
        const binding one = bind_item(rules, i);
        BIND_CHARS(one, "rule", broken->items[i].rule);
        BIND_CHARS(one, "file", broken->items[i].place.file);
        bind_count(one, "line", &broken->items[i].place.number);
        BIND_CHARS(one, "code", broken->items[i].place.code);
    }
}

void bind_code(binding in, code_assessment *code, digest *fingerprint) {
    BIND_NAME(in, "state", code->state, state_names);
    const binding groups = bind_object(in, "tests");
    for (test_group group = 0; group < GROUP_COUNT; group++) {
        const binding tests = bind_object(groups, group_names[group]);
        bind_count(tests, "passed", &code->groups[group].passed);
        bind_count(tests, "of", &code->groups[group].total);
    }
    bind_bool(in, "memory_clean", &code->memory_clean);
    BIND_CHARS(in, "mistake", code->mistake);
    SET_STRING(
        code->mistake_id,
        bind_id(in, "mistake_id", code->mistake_id, code->mistake).chars);
    BIND_CHARS(in, "explanation", code->explanation);
    bind_digest(in, "fingerprint", fingerprint);
    bind_bool(in, "near_time_limit", &code->is_near_limit);
    bind_bool(in, "unexplained", &code->is_unexplained);
    const binding tallies = bind_optional(in, "tallies", code->is_tallied);
    code->is_tallied = json_is_object(tallies.json);
    bind_tallies(tallies, &code->tallies);
    if (!code->is_tallied) {
        const tally tests = code->groups[GROUP_ALLOCATION];
        code->tallies.mishandles_failure = tests.passed < tests.total;
    }
    const binding edits =
        bind_optional(in, "repair", code->repair.was_searched);
    code->repair.was_searched = json_is_object(edits.json);
    bind_repair(edits, &code->repair);
    bind_broken(in, &code->broken);
}
