#include "grader/class/class.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    IS_CURRENT,
    IS_STALE, /* their result is a fault, or is by other points */
    IS_SENT,  /* they are in the download */
    IS_REMOVED,
} standing;

typedef struct {
    roster everyone;
    standing *standings; /* beside them */
} stored_class;

bool is_same_rubric(const scorecard *a, const scorecard *b) {
    bool same = a->length == b->length;
    for (size_t i = 0; same && i < a->length; i++) {
        const step_score *const one = &a->steps[i];
        const step_score *const other = &b->steps[i];
        same = strcmp(one->stem, other->stem) == 0 &&
               strcmp(one->rules.words, other->rules.words) == 0 &&
               one->rule_share == other->rule_share &&
               memcmp(one->prices, other->prices, sizeof one->prices) == 0 &&
               memcmp(one->worth, other->worth, sizeof one->worth) == 0;
    }
    return same;
}

/* Unless `download` is NULL, it must make good each result that is damaged. */
static void read_stored(const char *folder, const scorecard *steps,
                        const roster *download, stored_class *into) {
    string_list slugs = slugs_in(folder);
    for (size_t i = 0; i < slugs.length; i++) {
        const char *const slug = slugs.items[i];
        result one;
        const bool is_whole = result_load(folder, slug, &one);
        if (!is_whole && download != NULL && !roster_find(download, slug)) {
            die("%s is damaged, and that student is not in this download. "
                "Grade one that has them, or delete the file.",
                result_file(folder, slug).chars);
        }
        if (is_whole && !one.is_borrowed &&
            !roster_find(&into->everyone, slug)) {
            size_t count = into->everyone.length;
            const bool holds =
                steps && is_graded(&one) && is_same_rubric(&one.card, steps);
            APPEND(into->standings, count, holds ? IS_CURRENT : IS_STALE);
            roster_add(&into->everyone, &one.who);
        }
        result_free(&one);
    }
    strings_free(&slugs);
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

static void read_removals(char *const *argv, const char *out,
                          stored_class *in) {
    short_string names = string_of("%s", option(argv, "REMOVE", ""));
    char *rest = names.chars[0] != '\0' ? names.chars : NULL;
    /* One name may have a comma in it. */
    const bool is_one = rest != NULL && only_one_called(&in->everyone, rest);
    for (char *name; (name = strsep(&rest, is_one ? "" : ",")) != NULL;) {
        const student *const who = only_one_called(&in->everyone, trim(name));
        if (who == NULL) {
            die("REMOVE: \"%s\" is not the name or id of exactly one "
                "student with work in %s. Nothing was changed.",
                trim(name), out);
        }
        in->standings[who - in->everyone.students] = IS_REMOVED;
    }
}

void apply_removals(char *const *argv, run_record *run) {
    stored_class stored = {0};
    string_list staying = {0};
    if (option(argv, "REMOVE", NULL) == NULL) {
        return;
    }
    read_stored(run->out.chars, NULL, NULL, &stored);
    read_removals(argv, run->out.chars, &stored);
    for (size_t i = 0; i < run->slugs.length; i++) {
        const student *const who =
            roster_find(&stored.everyone, run->slugs.items[i]);
        if (!who ||
            stored.standings[who - stored.everyone.students] != IS_REMOVED) {
            strings_add(&staying, run->slugs.items[i]);
        }
    }
    strings_free(&run->slugs);
    run->slugs = staying;
    roster_free(&stored.everyone);
    free(stored.standings);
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

static void add_sent(const marker *self, const roster *download, student *sent,
                     stored_class *stored, intake_plan *plan) {
    const student *const known = recognize(&stored->everyone, download, sent);
    bool is_wanted = in_shard(sent, plan->share);
    if (known != NULL) {
        standing *const its =
            &stored->standings[known - stored->everyone.students];
        is_wanted &= *its != IS_REMOVED;
        *its = *its == IS_REMOVED ? IS_REMOVED : IS_SENT;
        rename(spool_of(self, sent->slug).chars,
               spool_of(self, known->slug).chars);
        if (sent->platform == PLATFORM_NONE) {
            *sent = *known;
        } else {
            SET_STRING(sent->slug, known->slug);
            student_recall(sent, known);
        }
    }
    if (is_wanted) {
        roster_add(&plan->class, sent);
    }
}

/* Those of the first `count` stored who stand so. */
static void add_absent(intake_plan *plan, const stored_class *stored,
                       size_t count, standing wanted) {
    for (size_t i = 0; i < count; i++) {
        const student *const one = &stored->everyone.students[i];
        if (stored->standings[i] == wanted && in_shard(one, plan->share)) {
            roster_add(&plan->class, one);
            plan->absent++;
        }
    }
}

void join_stored(const marker *self, char *const *argv, roster *download,
                 intake_plan *plan) {
    const char *const out = plan->whole.chars;
    stored_class stored = {0};
    read_stored(out, &self->steps, download, &stored);
    read_removals(argv, out, &stored);
    const size_t current = stored.everyone.length;
    read_stored(left_folder(out).chars, &self->steps, NULL, &stored);
    for (size_t i = 0; i < download->length; i++) {
        add_sent(self, download, &download->students[i], &stored, plan);
    }
    const size_t count = plan->takes_left ? stored.everyone.length : current;
    add_absent(plan, &stored, count, IS_STALE);
    plan->marked = plan->class.length;
    add_absent(plan, &stored, count, IS_CURRENT);
    roster_free(&stored.everyone);
    free(stored.standings);
}

void bring_back(const char *out, const char *slug) {
    const path left = left_folder(out);
    if (file_exists(result_file(left.chars, slug).chars)) {
        move_student(left.chars, out, slug);
    }
}

bool has_work_of(const char *out, const char *other, const char *slug) {
    history own = {0};
    history others = {0};
    const bool has = history_load(out, slug, &own) &&
                     history_load(other, slug, &others) &&
                     history_covers(&own, &others);
    history_free(&own);
    history_free(&others);
    return has;
}
