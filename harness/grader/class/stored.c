#include "grader/class/class.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    roster everyone;
    string_list stale; /* slugs of faults, and of results by other points */
    string_list damaged;
} stored_class;

bool is_same_rubric(const scorecard *a, const scorecard *b) {
    bool same = a->length == b->length;
    for (size_t i = 0; same && i < a->length; i++) {
        same = strcmp(a->steps[i].stem, b->steps[i].stem) == 0 &&
               strcmp(a->steps[i].rules.words, b->steps[i].rules.words) == 0 &&
               a->steps[i].rule_share == b->steps[i].rule_share &&
               memcmp(a->steps[i].prices, b->steps[i].prices,
                      sizeof a->steps[i].prices) == 0 &&
               memcmp(a->steps[i].worth, b->steps[i].worth,
                      sizeof a->steps[i].worth) == 0;
    }
    return same;
}

static void read_stored(const char *folder, const scorecard *steps,
                        stored_class *into) {
    string_list slugs = {0};
    result one;
    list_results(folder, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        if (!result_load(folder, slugs.items[i], &one)) {
            strings_add(&into->damaged, slugs.items[i]);
        } else if (!one.is_borrowed &&
                   roster_find(&into->everyone, one.who.slug) == NULL) {
            roster_add(&into->everyone, &one.who);
            if (steps != NULL &&
                (!is_graded(&one) || !is_same_rubric(&one.card, steps))) {
                strings_add(&into->stale, slugs.items[i]);
            }
        }
        result_free(&one);
    }
    strings_free(&slugs);
}

static void stored_free(stored_class *owned) {
    roster_free(&owned->everyone);
    strings_free(&owned->stale);
    strings_free(&owned->damaged);
}

static bool is_called(const student *who, const char *spelling) {
    const identity name = identity_of(spelling);
    const identity known = identity_of_student(who);
    return strcmp(spelling, who->slug) == 0 ||
           strcmp(spelling, name_with_id(who).chars) == 0 ||
           identities_meet(&name, &known);
}

/* NULL unless exactly one fits. */
static const student *only_one_called(const roster *class,
                                      const char *spelling) {
    const student *found = roster_find(class, spelling);
    size_t count = 0;
    if (found != NULL) {
        return found;
    }
    for (size_t i = 0; i < class->length; i++) {
        if (is_called(&class->students[i], spelling)) {
            found = &class->students[i];
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

string_list read_removals(char *const *argv, const char *out) {
    string_list slugs = {0};
    short_string names = string_of("%s", option(argv, "REMOVE", ""));
    if (names.chars[0] == '\0') {
        return slugs;
    }
    stored_class stored = {0};
    read_stored(out, NULL, &stored);
    /* One name may have a comma in it. */
    const char *const breaks =
        only_one_called(&stored.everyone, names.chars) ? "" : ",";
    char *rest = names.chars;
    for (char *name; (name = strsep(&rest, breaks)) != NULL;) {
        const student *const who =
            only_one_called(&stored.everyone, trim(name));
        if (who == NULL) {
            die("REMOVE: \"%s\" is not the name or id of exactly one "
                "student with work in %s. Nothing was changed.",
                trim(name), out);
        }
        strings_add(&slugs, who->slug);
    }
    stored_free(&stored);
    return slugs;
}

/* Names change, but ids last. Work that came by mail is named as the staff know
 * the student. */
static bool is_same_student(const student *sent, const student *stored,
                            const roster *download) {
    if (sent->platform == PLATFORM_NONE) {
        return is_called(stored, sent->name);
    }
    if (stored->platform == PLATFORM_NONE) {
        return only_one_called(download, stored->name) == sent;
    }
    return sent->platform == stored->platform && sent->id[0] != '\0' &&
           strcmp(sent->id, stored->id) == 0;
}

static const student *recognize(const roster *stored, const roster *download,
                                const student *sent) {
    const student *found = roster_find(stored, sent->slug);
    if (found != NULL) {
        return found;
    }
    for (size_t i = 0; i < stored->length; i++) {
        const student *const one = &stored->students[i];
        if (roster_find(download, one->slug) != NULL ||
            !is_same_student(sent, one, download)) {
            continue;
        }
        if (found != NULL) {
            die("\"%s\" could be %s or %s. Name it for the id, or take "
                "one out with REMOVE.",
                sent->name, name_with_id(found).chars, name_with_id(one).chars);
        }
        found = one;
    }
    return found;
}

static void take_place_of(const marker *self, student *sent,
                          const student *known) {
    rename(spool_of(self, sent->slug).chars, spool_of(self, known->slug).chars);
    if (sent->platform == PLATFORM_NONE) {
        *sent = *known;
    } else {
        SET_STRING(sent->slug, known->slug);
        student_recall(sent, known);
    }
}

/* Those of the first `count` stored who are not among the `settled`. */
static void add_absent(intake_plan *plan, const string_list *settled,
                       const stored_class *stored, size_t count,
                       bool are_stale) {
    for (size_t i = 0; i < count; i++) {
        const student *const one = &stored->everyone.students[i];
        if (strings_contain(&stored->stale, one->slug) == are_stale &&
            !strings_contain(settled, one->slug) &&
            in_shard(one, plan->share)) {
            roster_add(&plan->class, one);
            plan->absent++;
        }
    }
}

void join_stored(const marker *self, roster *download,
                 const string_list *removed, intake_plan *plan) {
    const char *const out = plan->whole.chars;
    stored_class stored = {0};
    read_stored(out, &self->steps, &stored);
    const size_t current = stored.everyone.length;
    read_stored(left_folder(out).chars, &self->steps, &stored);
    string_list settled = {0};
    strings_add_all(&settled, removed);
    for (size_t i = 0; i < download->length; i++) {
        student *const sent = &download->students[i];
        const bool has_spool = in_shard(sent, plan->share);
        const student *const known =
            recognize(&stored.everyone, download, sent);
        if (known != NULL) {
            take_place_of(self, sent, known);
        }
        if (has_spool && !strings_contain(removed, sent->slug)) {
            roster_add(&plan->class, sent);
        }
        strings_add(&settled, sent->slug);
    }
    const size_t count = plan->takes_left ? stored.everyone.length : current;
    add_absent(plan, &settled, &stored, count, true);
    plan->marked = plan->class.length;
    add_absent(plan, &settled, &stored, count, false);
    for (size_t i = 0; i < stored.damaged.length; i++) {
        const path file = result_file(out, stored.damaged.items[i]);
        if (!strings_contain(&settled, stored.damaged.items[i]) &&
            file_exists(file.chars)) {
            die("%s is damaged, and that student is not in this download. "
                "Grade one that has them, or delete the file.",
                file.chars);
        }
    }
    strings_free(&settled);
    stored_free(&stored);
}

void bring_back(const char *out, const char *slug) {
    const path left = left_folder(out);
    must(!file_exists(result_file(left.chars, slug).chars) ||
         move_student(left.chars, out, slug, &failure));
}

bool has_work_of(const char *out, const char *other, const char *slug) {
    history own = {0};
    history others = {0};
    text damage = {0};
    const bool has = history_load(out, slug, &own, &damage) &&
                     history_load(other, slug, &others, &damage) &&
                     history_covers(&own, &others);
    history_free(&own);
    history_free(&others);
    text_free(&damage);
    return has;
}
