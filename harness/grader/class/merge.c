/* `make grade-merge`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    run_record whole;
    scorecard steps; /* as the shards count them */
    text notices;
} merger;

/* How many shards there should be, going by the names of their folders. */
static unsigned count_shards(const char *out) {
    string_list folders = files_in(out, "");
    unsigned count = 0;
    for (size_t i = 0; i < folders.length; i++) {
        const char *const name = base_name(folders.items[i]);
        const char *const tail = strstr(name, "-of-");
        if (!starts_with(name, "shard-") || tail == NULL) {
            continue;
        }
        const unsigned of = (unsigned)strtoul(tail + strlen("-of-"), NULL, 10);
        if (count != 0 && of != count) {
            die("%s holds shards of %u and of %u. Remove one of the sets.", out,
                count, of);
        }
        count = of;
    }
    if (count == 0) {
        die("%s holds no shard folders, such as " SHARD_FOLDER ".", out, 1U,
            4U);
    }
    strings_free(&folders);
    return count;
}

/* For a student of whom OUT has work that no shard has seen. */
static void keep_result(merger *merge, const result *old) {
    if (!is_same_rubric(&old->card, &merge->steps)) {
        die("%s has work that no shard has graded by this rubric. Grade "
            "the download once without SHARD.",
            old->who.name);
    }
    text_addf(&merge->notices,
              "%s: keeps their score, as no shard had all of their work. To "
              "regrade it, grade the download once without SHARD\n",
              old->who.name);
}

static void copy_result(merger *merge, const char *part, const char *slug) {
    const char *const out = merge->whole.out.chars;
    result one;
    result old;
    must(result_require(part, slug, &one, &failure));
    strings_add(&merge->whole.slugs, slug);
    merge->steps = one.card;
    bring_back(out, slug);
    result_load(out, slug, &old);
    if (!has_work_of(part, out, slug) ||
        (old.replaced != 0 && old.replaced == one.files.contents)) {
        keep_result(merge, &old);
    } else {
        one.reported = old.reported;
        one.times =
            old.files.contents == one.files.contents ? old.times : one.times;
        must(copy_student(part, out, slug, &failure) &&
             result_save(&one, NULL, out, &failure));
    }
    result_free(&old);
    result_free(&one);
}

static void keep_absent(merger *merge) {
    run_record *const whole = &merge->whole;
    string_list slugs = {0};
    result old;
    list_results(whole->out.chars, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        if (result_load(whole->out.chars, slugs.items[i], &old) &&
            !old.is_borrowed &&
            !strings_contain(&whole->slugs, slugs.items[i])) {
            keep_result(merge, &old);
            strings_add(&whole->slugs, slugs.items[i]);
        }
        result_free(&old);
    }
    strings_free(&slugs);
}

static run_record *read_shards(const char *out, unsigned count) {
    run_record *const parts = must_calloc(count, sizeof *parts);
    for (unsigned i = 0; i < count; i++) {
        const path folder = path_of("%s/" SHARD_FOLDER, out, i + 1, count);
        if (!run_load(folder.chars, &parts[i])) {
            die("%s is missing or unfinished. Grade with SHARD=%u/%u.",
                folder.chars, i + 1, count);
        }
        const char *const difference =
            parts[i].seed != parts->seed
                ? "seed; give every shard the same SEED="
            : parts[i].rules != parts->rules ? "rubric or other hidden tests"
            : parts[i].class != parts->class ? "list of students"
                                             : NULL;
        if (difference != NULL) {
            die("Shards 1 and %u were graded with a different %s.", i + 1,
                difference);
        }
    }
    return parts;
}

void merge_shards(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const unsigned count = count_shards(out.chars);
    run_record *const parts = read_shards(out.chars, count);
    merger merge = {.whole = {out, parts->seed, parts->rules, parts->class,
                              .share = {1, 1}, .policy = parts->policy}};
    run_record *const whole = &merge.whole;
    strings_add_all(&whole->strays, &parts->strays);
    umask(077); /* the shards closed their own folders, but not this one */
    for (run_record *part = parts; part < parts + count; part++) {
        rubric_pass_on(all, part->out.chars, out.chars);
        for (size_t i = 0; i < part->slugs.length; i++) {
            copy_result(&merge, part->out.chars, part->slugs.items[i]);
        }
        run_free(part);
    }
    free(parts);
    keep_absent(&merge);
    strings_sort(&whole->slugs);
    apply_removals(argv, whole);
    seed_record(whole->seed, out.chars);
    must(run_save(whole, &failure));
    write_reports(whole, cohort_of_run(all, whole, argv),
                  text_string(&merge.notices));
    text_free(&merge.notices);
    run_free(whole);
}
