/* `make grade-merge`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

#include <stdlib.h>
#include <sys/stat.h>

/* How many shards there should be, going by the names of their folders. */
static unsigned count_shards(const char *out) {
    string_list folders = files_in(out, "");
    unsigned count = 0;
    for (size_t i = 0; i < folders.length; i++) {
        match found;
        if (!matches(folders.items[i], "/shard-[0-9]+-of-([0-9]+)$", &found)) {
            continue;
        }
        const unsigned of = (unsigned)strtoul(found.group[1], NULL, 10);
        if (count != 0 && of != count) {
            die("%s holds shards of %u and of %u. Remove one of the sets.", out,
                count, of);
        }
        count = of;
    }
    if (count == 0) {
        die("%s holds no shard folders, such as shard-1-of-4.", out);
    }
    strings_free(&folders);
    return count;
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

/* For a student of whom OUT has work that no shard has seen. */
static void keep_result(run_record *whole, const result *old,
                        const scorecard *steps) {
    if (!is_same_rubric(&old->card, steps)) {
        die("%s has work that no shard has graded by this rubric. Grade "
            "the download once without SHARD.",
            old->who.name);
    }
    text_addf(&whole->notices,
              "%s: keeps their score, as no shard had all of their work. To "
              "regrade it, grade the download once without SHARD\n",
              old->who.name);
}

/* Leaves the shard's result in `one`, which is to be freed. */
static void copy_result(run_record *whole, const char *part, const char *slug,
                        result *one) {
    const char *const out = whole->out.chars;
    result old;
    result_require(part, slug, one);
    strings_add(&whole->slugs, slug);
    bring_back(out, slug);
    result_load(out, slug, &old);
    if (!has_work_of(part, out, slug) ||
        (old.replaced != 0 && old.replaced == one->files.contents)) {
        keep_result(whole, &old, &one->card);
    } else {
        one->reported = old.reported;
        one->times =
            old.files.contents == one->files.contents ? old.times : one->times;
        copy_student(part, out, slug);
        result_save(one, NULL, out);
    }
    result_free(&old);
}

static void keep_absent(run_record *whole, const scorecard *steps) {
    string_list slugs = slugs_in(whole->out.chars);
    for (size_t i = 0; i < slugs.length; i++) {
        result old;
        if (result_load(whole->out.chars, slugs.items[i], &old) &&
            !old.is_borrowed && !strings_contain(&whole->slugs, old.who.slug)) {
            keep_result(whole, &old, steps);
            strings_add(&whole->slugs, old.who.slug);
        }
        result_free(&old);
    }
    strings_free(&slugs);
}

void merge_shards(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const unsigned count = count_shards(out.chars);
    run_record *const parts = read_shards(out.chars, count);
    run_record whole = {out,          parts->seed,     parts->rules,
                        parts->class, .share = {1, 1}, .policy = parts->policy};
    result last = {0};
    strings_add_all(&whole.strays, &parts->strays);
    umask(077); /* the shards closed their own folders, but not this one */
    for (run_record *part = parts; part < parts + count; part++) {
        rubric_pass_on(all, part->out.chars, out.chars);
        for (size_t i = 0; i < part->slugs.length; i++) {
            result_free(&last);
            copy_result(&whole, part->out.chars, part->slugs.items[i], &last);
        }
        run_free(part);
    }
    free(parts);
    keep_absent(&whole, &last.card);
    result_free(&last);
    strings_sort(&whole.slugs);
    apply_removals(argv, &whole);
    seed_record(whole.seed, out.chars);
    run_save(&whole);
    write_reports(&whole, cohort_of_run(all, &whole, argv));
}
