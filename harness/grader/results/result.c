#include "grader/results/binding.h"

#include <stdlib.h>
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
    const string_list *const all = &of->versions;
    return all->length > 0 &&
           strcmp(all->items[all->length - 1], of->version) != 0;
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
    for (size_t i = 0; i < files->ignored.length; i++) {
        text_addf(to, "%s  %s\n", i == 0 ? "\nFiles that play no part:\n" : "",
                  files->ignored.items[i]);
    }
}

static void bind_prices(binding in, step_score *step) {
    points *const prices = step->prices;
    bind_score(in, "slip", is_by_faults(step), &prices[PRICE_SLIP]);
    const binding each = bind_object(in, "prices");
    for (fault_price i = 0; i < PRICE_COUNT && is_by_faults(step); i++) {
        /* Release c0280ff stored only the slip. */
        if (each.json != NULL) {
            bind_points(each, price_names[i], &prices[i]);
        } else if (i != PRICE_SLIP) {
            prices[i] = usual_price(i, prices[PRICE_SLIP],
                                    sum_of_code_parts(step->worth));
        }
    }
}

static void bind_step(binding in, step_score *step) {
    BIND_CHARS(in, "step", step->stem);
    bind_json(in, "total",
              json_of_score(was_judged(step), sum_of_parts(step->earned)));
    bind_json(in, "max", json_of_points(sum_of_parts(step->worth)));
    const binding parts = bind_object(in, "parts");
    for (step_part part = 0; part < PART_COUNT; part++) {
        const binding amounts = bind_object(parts, part_names[part]);
        bind_points(amounts, "total", &step->earned[part]);
        bind_points(amounts, "max", &step->worth[part]);
    }
    bind_code(bind_object(in, "code"), &step->code, &step->code_sum);
    const binding own = bind_object(in, "own_tests");
    BIND_NAME(own, "state", step->tests.state, own_state_names);
    bind_count(own, "caught", &step->tests.caught.passed);
    bind_count(own, "of", &step->tests.caught.total);
    BIND_CHARS(own, "explanation", step->tests.explanation);
    bind_digest(own, "fingerprint", &step->tests_sum);
    bind_prices(in, step);
    const binding rules = bind_object(in, "rules");
    BIND_CHARS(rules, "words", step->rules.words);
    bind_points(rules, "percent", &step->rule_share);
    bind_points(rules, "cost", &step->rule_cost);
}

/* The reports put their own `name` and `late` over the download's. */
static void bind_student(binding in, student *who) {
    BIND_CHARS(in, "name", who->name);
    BIND_CHARS(in, "id", who->id);
    BIND_NAME(in, "platform", who->platform, platform_names);
    bind_json(in, "late", json_boolean(who->late == LATE_YES));
    if (!in.is_read || json_object_get(in.json, "marked_late") != NULL) {
        BIND_CHARS(in, "name_in_download", who->name);
        bind_mark(in, "marked_late", &who->late);
    } else if (who->platform <= PLATFORM_CANVAS) {
        /* In release a3425cd it was false too where a platform has no mark. */
        bind_mark(in, "late", &who->late);
    }
    BIND_CHARS(in, "number", who->number);
    BIND_CHARS(in, "address", who->address);
    BIND_CHARS(in, "uploaders", who->uploaders);
}

static void bind_times(binding in, told_times *times) {
    BIND_CHARS(in, "by_sheet", times->by_sheet.chars);
    BIND_CHARS(in, "by_staff", times->by_staff.chars);
}

static void bind_files(binding in, result *of) {
    bind_strings(in, "taken", &of->files.taken);
    bind_strings(in, "ignored", &of->files.ignored);
    bind_instant(in, "uploaded", &of->files.uploaded);
    bind_digest(in, "fingerprint", &of->files.contents);
    bind_digest(in, "replaced", &of->replaced);
    bind_json(in, "added", json_boolean(of->versions.length > 0));
    bind_bool(in, "borrowed", &of->is_borrowed);
    BIND_CHARS(in, "version", of->version);
    bind_strings(in, "versions", &of->versions);
    bind_times(bind_object(in, "times"), &of->times);
    bind_times(bind_object(in, "times_before"), &of->times_before);
    bind_flags(in, &of->files.flags);
}

static void bind_result(binding in, result *of) {
    bind_student(bind_object(in, "student"), &of->who);
    bind_json(in, "total",
              json_of_score(is_graded(of), total_earned(&of->card)));
    bind_json(in, "max", json_of_points(total_worth(&of->card)));
    BIND_CHARS(in, "fault", of->fault);
    if (is_graded(of)) {
        bind_json(in, "fault", json_null());
    }
    BIND_CHARS(in, "sandbox", of->sandbox);
    bind_files(bind_object(in, "files"), of);
    const binding steps = bind_array(in, "steps", of->card.length, MAX_STEPS);
    for (size_t i = 0; i < steps.length; i++) {
        /* A copy, as even writing resets what lies under a null. */
        step_score step = in.is_read ? (step_score){0} : of->card.steps[i];
        bind_step(bind_item(steps, i), &step);
        if (in.is_read) {
            APPEND(of->card.steps, of->card.length, step);
        }
    }
}

/* It has the shape of a whole result that the reports have settled. */
static void bind_total(binding in, stored_total *total) {
    total->exists = json_is_object(in.json);
    total->is_graded =
        bind_score(in, "total", total->is_graded, &total->earned);
    bind_points(in, "max", &total->worth);
    bind_points(in, "automatic", &total->automatic);
    if (json_object_get(in.json, "automatic") == NULL) {
        total->automatic = total->earned;
    }
    bind_points(bind_object(in, "lateness"), "penalty", &total->penalty);
    bind_digest(bind_object(in, "files"), "fingerprint", &total->contents);
}

static json_t *json_of_result(result copy) {
    const binding made = {.json = document_start(FORMAT)};
    bind_result(made, &copy);
    return made.json;
}

void result_save(const result *saved, json_t *settled, const char *out) {
    const binding made = {.json = json_of_result(*saved)};
    stored_total last = saved->reported;
    if (settled == NULL) {
        bind_total(bind_optional(made, "last_reported", last.exists), &last);
    }
    json_object_update_recursive(made.json, settled);
    json_decref(settled);
    document_save(made.json, result_file(out, saved->who.slug).chars);
}

void version_save(const result *saved, const char *out) {
    const path folder = work_folder(out, saved->who.slug);
    document_save(json_of_result(*saved),
                  result_file(folder.chars, saved->version).chars);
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
    if (json_object_get(json_object_get(from, "files"), "added") !=
        json_true()) {
        into->replaced = 0;
    }
}

bool result_load(const char *out, const char *slug, result *loaded) {
    *loaded = (result){0};
    json_t *const from = document_load(result_file(out, slug).chars, FORMAT);
    if (from == NULL) {
        return false;
    }
    SET_STRING(loaded->who.slug, slug);
    bind_result((binding){from, .is_read = true}, loaded);
    if (json_object_get(json_object_get(from, "files"), "versions") == NULL) {
        read_older_files(from, loaded);
    }
    json_t *const last = json_object_get(from, "last_reported");
    bind_total((binding){last != NULL ? last : from, .is_read = true},
               &loaded->reported);
    json_decref(from);
    return true;
}

void result_require(const char *out, const char *slug, result *loaded) {
    if (!result_load(out, slug, loaded)) {
        die("%s is missing or damaged. Grade again to remake it.",
            result_file(out, slug).chars);
    }
}

void version_require(const char *out, const result *of, size_t index,
                     result *loaded) {
    result_require(work_folder(out, of->who.slug).chars,
                   of->versions.items[index], loaded);
    const late_mark own = loaded->who.late;
    loaded->who = of->who;
    loaded->who.late = own;
    loaded->replaced = of->replaced;
    loaded->reported = of->reported;
    strings_free(&loaded->versions);
    strings_add_all(&loaded->versions, &of->versions);
}

void result_free(result *owned) {
    intake_notes_free(&owned->files);
    strings_free(&owned->versions);
    free(owned->card.steps);
}
