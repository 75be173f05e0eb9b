#include "grader/results/results.h"

#include <string.h>

#define FORMAT COURSE_NAME "-student"

static const char *const own_state_names[] = {
    [OWN_TESTS_MISSING] = "missing", [OWN_TESTS_BROKEN] = "broken",
    [OWN_TESTS_WRONG] = "wrong",     [OWN_TESTS_UNSCORED] = "unscored",
    [OWN_TESTS_SCORED] = "scored",   [OWN_TESTS_UNJUDGED] = "unjudged"};

bool is_graded(const result *of) {
    return of->fault[0] == '\0';
}

bool is_superseded(const result *of) {
    return of->versions.length > 0 &&
           strcmp(of->versions.items[of->versions.length - 1], of->version) !=
               0;
}

void result_set_fault(result *of, const char *fault) {
    if (is_graded(of)) {
        SET_STRING(of->fault, one_line(fault).chars);
    }
}

void add_file_notes(text *to, const result *of) {
    const intake_notes *const files = &of->files;
    const char *heading = "\nAbout your files:\n";
    for (size_t i = 0; i < files->flags.length; i++) {
        if (strcmp(files->flags.items[i].id, COPY_FLAG) != 0) {
            text_addf(to, "%s  %s\n", heading, files->flags.items[i].words);
            heading = "";
        }
    }
    text_add(to,
             files->ignored.length > 0 ? "\nFiles that play no part:\n" : "");
    for (size_t i = 0; i < files->ignored.length; i++) {
        text_addf(to, "  %s\n", files->ignored.items[i]);
    }
}

static json_t *json_of_step(const step_score *step, step_fingerprints sums) {
    json_t *const parts = json_object();
    for (step_part part = 0; part < PART_COUNT; part++) {
        json_object_set_new(parts, part_names[part],
                            json_pack("{so so}", "total",
                                      json_of_points(step->earned[part]), "max",
                                      json_of_points(step->worth[part])));
    }
    json_t *const prices = json_object();
    for (size_t i = 0; i < PRICE_COUNT && is_by_faults(step); i++) {
        json_object_set_new(prices, price_names[i],
                            json_of_points(step->prices[i]));
    }
    json_t *const own = json_pack(
        "{ss si si ss so}", "state", own_state_names[step->tests.state],
        "caught", (int)step->tests.caught.passed, "of",
        (int)step->tests.caught.total, "explanation", step->tests.explanation,
        "fingerprint", json_of_digest(sums.tests));
    return json_pack(
        "{ss so so so so so so so s{ss so so}}", "step", step->stem, "total",
        was_judged(step) ? json_of_points(sum_of_parts(step->earned))
                         : json_null(),
        "max", json_of_points(sum_of_parts(step->worth)), "parts", parts,
        "code", json_of_code(&step->code, sums.code), "own_tests", own, "slip",
        is_by_faults(step) ? json_of_points(step->prices[PRICE_SLIP])
                           : json_null(),
        "prices", prices, "rules", "words", step->rules.words, "percent",
        json_of_points(step->rule_share), "cost",
        json_of_points(step->rule_cost));
}

static json_t *json_of_student(const student *who) {
    return json_pack("{ss ss ss sb ss so ss ss ss}", "name", who->name, "id",
                     who->id, "platform", platform_names[who->platform], "late",
                     who->late == LATE_YES, "name_in_download", who->name,
                     "marked_late", json_of_mark(who->late), "number",
                     who->number, "address", who->address, "uploaders",
                     who->uploaders);
}

static json_t *json_of_times(const told_times *times) {
    return json_pack("{ss ss}", "by_sheet", times->by_sheet.chars, "by_staff",
                     times->by_staff.chars);
}

static json_t *json_of_files(const result *of) {
    const intake_notes *const files = &of->files;
    return with_flags(
        json_pack(
            "{so so sI so so sb sb ss so so so}", "taken",
            json_of_strings(&files->taken), "ignored",
            json_of_strings(&files->ignored), "uploaded",
            (json_int_t)files->uploaded, "fingerprint",
            json_of_digest(files->contents), "replaced",
            json_of_digest(of->replaced), "added", of->versions.length > 0,
            "borrowed", of->is_borrowed, "version", of->version, "versions",
            json_of_strings(&of->versions), "times", json_of_times(&of->times),
            "times_before", json_of_times(&of->times_before)),
        &files->flags);
}

static json_t *json_of_total(stored_total total) {
    return !total.exists
               ? json_null()
               : json_pack("{so so so s{so} s{so}}", "total",
                           total.is_graded ? json_of_points(total.earned)
                                           : json_null(),
                           "max", json_of_points(total.worth), "automatic",
                           json_of_points(total.automatic), "lateness",
                           "penalty", json_of_points(total.penalty), "files",
                           "fingerprint", json_of_digest(total.contents));
}

static json_t *json_of_result(const result *of) {
    json_t *const steps = json_array();
    bool whole = true;
    for (size_t i = 0; i < of->card.length; i++) {
        whole &= json_array_append_new(steps,
                                       json_of_step(&of->card.steps[i],
                                                    of->fingerprints[i])) == 0;
    }
    json_t *const document = json_pack(
        "{ss si so so so ss? ss so so}", "format", FORMAT, "version",
        FORMAT_VERSION, "student", json_of_student(&of->who), "total",
        is_graded(of) ? json_of_points(total_earned(&of->card)) : json_null(),
        "max", json_of_points(total_worth(&of->card)), "fault",
        is_graded(of) ? NULL : of->fault, "sandbox", of->sandbox, "files",
        json_of_files(of), "steps", steps);
    if (!whole) {
        json_decref(document);
    }
    return whole ? document : NULL;
}

bool result_save(const result *saved, json_t *settled, const char *out,
                 text *error) {
    json_t *const document = json_of_result(saved);
    json_t *const more = settled != NULL
                             ? settled
                             : json_pack("{so}", "last_reported",
                                         json_of_total(saved->reported));
    json_object_update_recursive(document, more);
    json_decref(more);
    return document_save(document, result_file(out, saved->who.slug).chars,
                         error);
}

bool version_save(const result *saved, const char *out, text *error) {
    return document_save(
        json_of_result(saved),
        result_file(work_folder(out, saved->who.slug).chars, saved->version)
            .chars,
        error);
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
    /* Release c0280ff stored only the slip. */
    const json_t *const prices = json_object_get(from, "prices");
    const points slip = step->prices[PRICE_SLIP] = points_member(from, "slip");
    for (fault_price which = PRICE_IDEA; which < PRICE_COUNT && slip > 0;
         which++) {
        step->prices[which] =
            prices != NULL
                ? points_member(prices, price_names[which])
                : usual_price(which, slip, sum_of_code_parts(step->worth));
    }
    const json_t *const rules = json_object_get(from, "rules");
    SET_STRING(step->rules.words, string_member(rules, "words"));
    step->rule_share = points_member(rules, "percent");
    step->rule_cost = points_member(rules, "cost");
    read_code(code, &step->code);
    step->tests.state =
        choice_member(own, "state", own_state_names, COUNT_OF(own_state_names));
    step->tests.caught =
        (tally){count_member(own, "caught"), count_member(own, "of")};
    SET_STRING(step->tests.explanation, string_member(own, "explanation"));
    *sums = (step_fingerprints){digest_member(code, "fingerprint"),
                                digest_member(own, "fingerprint")};
}

/* A result that has no `name_in_download` or `marked_late` has the same under
 * `name` and `late`. */
static void read_student(const json_t *from, student *who) {
    const bool is_older = json_object_get(from, "marked_late") == NULL;
    SET_STRING(who->name,
               string_member(from, is_older ? "name" : "name_in_download"));
    SET_STRING(who->id, string_member(from, "id"));
    who->platform =
        choice_member(from, "platform", platform_names, PLATFORM_COUNT);
    /* Its `late` was false too on the platforms that have no mark. */
    const bool is_void = is_older && who->platform > PLATFORM_CANVAS;
    who->late = is_void ? LATE_UNKNOWN
                        : mark_member(from, is_older ? "late" : "marked_late");
    SET_STRING(who->number, string_member(from, "number"));
    SET_STRING(who->address, string_member(from, "address"));
    SET_STRING(who->uploaders, string_member(from, "uploaders"));
}

static void read_times(const json_t *from, told_times *into) {
    SET_STRING(into->by_sheet.chars, string_member(from, "by_sheet"));
    SET_STRING(into->by_staff.chars, string_member(from, "by_staff"));
}

static void read_files(const json_t *from, result *into) {
    strings_member(from, "taken", &into->files.taken);
    strings_member(from, "ignored", &into->files.ignored);
    flags_member(from, &into->files.flags);
    into->files.uploaded =
        json_integer_value(json_object_get(from, "uploaded"));
    into->files.contents = digest_member(from, "fingerprint");
    into->replaced = digest_member(from, "replaced");
    SET_STRING(into->version, string_member(from, "version"));
    strings_member(from, "versions", &into->versions);
    read_times(json_object_get(from, "times"), &into->times);
    read_times(json_object_get(from, "times_before"), &into->times_before);
    into->is_borrowed = flag_member(from, "borrowed");
}

/* Release c0280ff kept only the time that it reported, and kept `replaced` for
 * work that was not added too. */
static void read_older_files(const json_t *from, result *into) {
    const json_t *const rows = json_object_get(from, "adjustments");
    date_words *told =
        into->who.platform == PLATFORM_MOODLE ? &into->times.by_sheet : NULL;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (string_member(json_array_get(rows, i), "submitted")[0] != '\0') {
            told = &into->times.by_staff;
        }
    }
    if (told != NULL) {
        copy_string(
            told->chars, sizeof "2027-02-05T23:59:00",
            string_member(json_object_get(from, "lateness"), "submitted"));
    }
    if (!flag_member(json_object_get(from, "files"), "added")) {
        into->replaced = 0;
    }
}

static stored_total read_total(const json_t *from) {
    const bool is_settled = json_object_get(from, "automatic") != NULL;
    return (stored_total){
        json_is_object(from),
        json_is_number(json_object_get(from, "total")),
        points_member(from, "total"),
        points_member(from, "max"),
        points_member(from, is_settled ? "automatic" : "total"),
        points_member(json_object_get(from, "lateness"), "penalty"),
        digest_member(json_object_get(from, "files"), "fingerprint")};
}

bool result_load(const char *out, const char *slug, result *loaded) {
    *loaded = (result){0};
    json_t *const from = document_load(result_file(out, slug).chars, FORMAT);
    if (from == NULL) {
        return false;
    }
    SET_STRING(loaded->who.slug, slug);
    read_student(json_object_get(from, "student"), &loaded->who);
    read_files(json_object_get(from, "files"), loaded);
    if (json_object_get(json_object_get(from, "files"), "versions") == NULL) {
        read_older_files(from, loaded);
    }
    SET_STRING(loaded->sandbox, string_member(from, "sandbox"));
    SET_STRING(loaded->fault, string_member(from, "fault"));
    const json_t *const last = json_object_get(from, "last_reported");
    loaded->reported = read_total(last != NULL ? last : from);

    const json_t *const steps = json_object_get(from, "steps");
    for (size_t i = 0; i < json_array_size(steps) && i < MAX_STEPS; i++) {
        read_step(json_array_get(steps, i), &loaded->card.steps[i],
                  &loaded->fingerprints[i]);
        loaded->card.length++;
    }
    json_decref(from);
    return true;
}

bool result_require(const char *out, const char *slug, result *loaded,
                    text *error) {
    return result_load(out, slug, loaded) ||
           fail_with(error,
                     "%s is missing or damaged. Grade again to remake it.",
                     result_file(out, slug).chars);
}

bool version_require(const char *out, const result *of, size_t index,
                     result *loaded, text *error) {
    const bool found = result_require(work_folder(out, of->who.slug).chars,
                                      of->versions.items[index], loaded, error);
    const late_mark own = loaded->who.late;
    loaded->who = of->who;
    loaded->who.late = own;
    loaded->replaced = of->replaced;
    loaded->reported = of->reported;
    strings_free(&loaded->versions);
    strings_add_all(&loaded->versions, &of->versions);
    return found;
}

void result_free(result *owned) {
    intake_notes_free(&owned->files);
    strings_free(&owned->versions);
}
