#include "grader/results/result.h"

#include "grader/results/code.h"
#include "score/feedback.h"

#define FORMAT "life-student"

static const char *const own_state_names[] = {
    [OWN_TESTS_MISSING] = "missing", [OWN_TESTS_BROKEN] = "broken",
    [OWN_TESTS_WRONG] = "wrong",     [OWN_TESTS_UNSCORED] = "unscored",
    [OWN_TESTS_SCORED] = "scored",   [OWN_TESTS_UNJUDGED] = "unjudged"};

bool is_graded(const result *of) {
    return of->fault[0] == '\0';
}

void result_set_fault(result *of, const char *fault) {
    if (is_graded(of)) {
        SET_STRING(of->fault, one_line(fault).chars);
    }
}

static void add_list(text *to, const char *heading, const string_list *lines) {
    text_add(to, lines->length > 0 ? heading : "");
    for (size_t i = 0; i < lines->length; i++) {
        text_addf(to, "  %s\n", lines->items[i]);
    }
}

void add_file_notes(text *to, const result *of) {
    add_list(to, "\nAbout your files:\n", &of->files.flags);
    add_list(to, "\nFiles that play no part:\n", &of->files.ignored);
}

void add_feedback(text *to, const result *of) {
    if (!is_graded(of)) {
        text_add(to, "There is no grade yet. The grader or its machine "
                     "failed, not your code.\n");
        return;
    }
    add_score_table(to, &of->card);
    add_file_notes(to, of);
    add_lost_points(to, &of->card);
}

static json_t *json_of_step(const step_score *step, step_fingerprints sums) {
    json_t *const parts = json_object();
    for (step_part part = 0; part < PART_COUNT; part++) {
        json_object_set_new(parts, part_names[part],
                            json_pack("{so so}", "total",
                                      json_of_points(step->earned[part]), "max",
                                      json_of_points(step->worth[part])));
    }
    json_t *const own = json_pack(
        "{ss si si ss so}", "state", own_state_names[step->tests.state],
        "caught", (int)step->tests.caught.passed, "of",
        (int)step->tests.caught.total, "explanation", step->tests.explanation,
        "fingerprint", json_of_digest(sums.tests));
    return json_pack(
        "{ss so so so so so so}", "step", step->stem, "total",
        was_judged(step) ? json_of_points(sum_of_parts(step->earned))
                         : json_null(),
        "max", json_of_points(sum_of_parts(step->worth)), "parts", parts,
        "code", json_of_code(&step->code, sums.code), "own_tests", own, "slip",
        step->slip > 0 ? json_of_points(step->slip) : json_null());
}

static json_t *json_of_result(const result *of) {
    json_t *const steps = json_array();
    bool whole = true;
    for (size_t i = 0; i < of->card.length; i++) {
        whole &= json_array_append_new(steps,
                                       json_of_step(&of->card.steps[i],
                                                    of->fingerprints[i])) == 0;
    }
    json_t *const who = json_pack(
        "{ss ss ss sb}", "name", of->who.name, "id", of->who.id, "platform",
        platform_names[of->who.platform], "late", of->who.late);
    json_t *const files =
        json_pack("{so so so}", "taken", json_of_strings(&of->files.taken),
                  "ignored", json_of_strings(&of->files.ignored), "flags",
                  json_of_strings(&of->files.flags));
    json_t *const document = json_pack(
        "{ss si so so so ss? ss so so}", "format", FORMAT, "version",
        FORMAT_VERSION, "student", who, "total",
        is_graded(of) ? json_of_points(total_earned(&of->card)) : json_null(),
        "max", json_of_points(total_worth(&of->card)), "fault",
        is_graded(of) ? NULL : of->fault, "sandbox", of->sandbox, "files",
        files, "steps", steps);
    if (!whole) {
        json_decref(document);
    }
    return whole ? document : NULL;
}

static path result_file(const char *out, const char *slug) {
    return path_of("%s/students/%s.json", out, slug);
}

bool result_save(const result *saved, const char *out, text *error) {
    const char *const slug = saved->who.slug;
    text feedback = {0};
    text_addf(&feedback, "Feedback for %s\n\n", saved->who.name);
    add_feedback(&feedback, saved);
    const bool ok = save_text(path_of("%s/feedback/%s.txt", out, slug).chars,
                              &feedback, error) &&
                    document_save(json_of_result(saved),
                                  result_file(out, slug).chars, error);
    text_free(&feedback);
    return ok;
}

static void read_step(const json_t *from, step_score *step,
                      step_fingerprints *sums) {
    const json_t *const code = json_object_get(from, "code");
    const json_t *const own = json_object_get(from, "own_tests");
    SET_STRING(step->stem, string_member(from, "step"));
    for (step_part part = 0; part < PART_COUNT; part++) {
        const json_t *const amounts =
            json_object_get(json_object_get(from, "parts"), part_names[part]);
        step->earned[part] = points_member(amounts, "total");
        step->worth[part] = points_member(amounts, "max");
    }
    step->slip = points_member(from, "slip");
    read_code(code, &step->code);
    step->tests.state =
        choice_member(own, "state", own_state_names, COUNT_OF(own_state_names));
    step->tests.caught =
        (tally){count_member(own, "caught"), count_member(own, "of")};
    SET_STRING(step->tests.explanation, string_member(own, "explanation"));
    *sums = (step_fingerprints){digest_member(code, "fingerprint"),
                                digest_member(own, "fingerprint")};
}

bool result_load(const char *out, const char *slug, result *loaded) {
    *loaded = (result){0};
    json_t *const from = document_load(result_file(out, slug).chars, FORMAT);
    if (from == NULL) {
        return false;
    }
    const json_t *const who = json_object_get(from, "student");
    SET_STRING(loaded->who.slug, slug);
    SET_STRING(loaded->who.name, string_member(who, "name"));
    SET_STRING(loaded->who.id, string_member(who, "id"));
    loaded->who.platform =
        choice_member(who, "platform", platform_names, PLATFORM_COUNT);
    loaded->who.late = flag_member(who, "late");
    SET_STRING(loaded->sandbox, string_member(from, "sandbox"));
    SET_STRING(loaded->fault, string_member(from, "fault"));

    const json_t *const files = json_object_get(from, "files");
    strings_member(files, "taken", &loaded->files.taken);
    strings_member(files, "ignored", &loaded->files.ignored);
    strings_member(files, "flags", &loaded->files.flags);

    const json_t *const steps = json_object_get(from, "steps");
    for (size_t i = 0; i < json_array_size(steps) && i < MAX_STEPS; i++) {
        read_step(json_array_get(steps, i), &loaded->card.steps[i],
                  &loaded->fingerprints[i]);
        loaded->card.length++;
    }
    json_decref(from);
    return true;
}

void result_free(result *owned) {
    intake_notes_free(&owned->files);
}
