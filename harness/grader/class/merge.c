#include "grader/class/class.h"

#include "base/options.h"
#include "grader/class/seed.h"
#include "grader/class/stored.h"
#include "grader/report/reports.h"
#include "grader/results/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    run_record *whole;
    const char *shard; /* the folder of the one being read */
    scorecard *steps;  /* as the shards count them */
    text *notices, *error;
} merger;

/* How many shards there should be, going by the names of their folders. */
static unsigned count_shards(const char *out, text *error) {
    string_list folders = {0};
    folder_list(out, "", &folders);
    unsigned count = 0;
    for (size_t i = 0; i < folders.length && error->length == 0; i++) {
        const char *const name = base_name(folders.items[i]);
        const char *const tail = strstr(name, "-of-");
        if (!starts_with(name, "shard-") || tail == NULL) {
            continue;
        }
        const unsigned of = (unsigned)strtoul(tail + strlen("-of-"), NULL, 10);
        if (count != 0 && of != count) {
            text_addf(
                error,
                "%s holds shards of %u and of %u. Remove one of the sets.", out,
                count, of);
        }
        count = of;
    }
    if (count == 0) {
        text_addf(error, "%s holds no shard folders, such as " SHARD_FOLDER ".",
                  out, 1U, 4U);
    }
    strings_free(&folders);
    return count;
}

/* Shards do not grade added work, so it stays only while the rubric does. */
static bool stays(const merger *merge, const result *old,
                  const intake_notes *downloaded) {
    const bool is_kept =
        outlasts(old, downloaded) && is_same_rubric(&old->card, merge->steps);
    if (old->is_added) {
        text_addf(merge->notices,
                  "%s: shards do not grade work that was added, so it %s\n",
                  old->who.name,
                  is_kept ? "keeps its score until you add it again"
                          : "no longer counts");
    }
    return is_kept;
}

static void copy_result(const result *one, void *context) {
    const merger *const merge = context;
    const char *const out = merge->whole->out.chars;
    const char *const slug = one->who.slug;
    student who = one->who;
    strings_add(&merge->whole->slugs, slug);
    *merge->steps = one->card;
    if (!bring_back(out, &(roster){&who, .length = 1}, merge->error)) {
        return;
    }
    result old;
    result_load(out, slug, &old);
    if (!stays(merge, &old, &one->files) &&
        copy_code(code_folder(merge->shard, slug).chars,
                  code_folder(out, slug).chars, merge->error)) {
        result copy = *one;
        copy.reported = old.reported;
        result_save(&copy, NULL, out, merge->error);
    }
    result_free(&old);
}

static void keep_added(const merger *merge) {
    string_list slugs = {0};
    result old;
    list_results(merge->whole->out.chars, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        if (!strings_contain(&merge->whole->slugs, slugs.items[i]) &&
            result_load(merge->whole->out.chars, slugs.items[i], &old)) {
            if (stays(merge, &old, NULL)) {
                strings_add(&merge->whole->slugs, slugs.items[i]);
            }
            result_free(&old);
        }
    }
    strings_free(&slugs);
}

static const char *difference(const run_record *a, const run_record *b) {
    return a->seed != b->seed     ? "seed; give every shard the same SEED="
           : a->rules != b->rules ? "rubric or other hidden tests"
           : a->class != b->class ? "list of students"
                                  : NULL;
}

static path shard_folder(const run_record *whole, shard share) {
    return path_of("%s/" SHARD_FOLDER, whole->out.chars, share.number,
                   share.count);
}

/* The first shard says how the whole class was graded. */
static void check_shard(run_record *whole, shard share, text *error) {
    const path folder = shard_folder(whole, share);
    run_record part;
    if (!run_load(folder.chars, &part)) {
        text_addf(error, "%s is missing or unfinished. Grade with SHARD=%u/%u.",
                  folder.chars, share.number, share.count);
    } else if (share.number == 1) {
        *whole = (run_record){whole->out,           part.seed,
                              part.rules,           part.class,
                              .share = {1, 1},      .strays = part.strays,
                              .policy = part.policy};
        part.strays = (string_list){0};
    } else if (difference(&part, whole) != NULL) {
        text_addf(error, "Shards 1 and %u were graded with a different %s.",
                  share.number, difference(&part, whole));
    }
    run_free(&part);
}

static bool gather(run_record *whole, text *notices, text *error) {
    const unsigned count = count_shards(whole->out.chars, error);
    scorecard steps = {0};
    merger merge = {whole, .steps = &steps, .notices = notices, .error = error};
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        check_shard(whole, (shard){i, count}, error);
    }
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        run_record part;
        run_load(shard_folder(whole, (shard){i, count}).chars, &part);
        merge.shard = part.out.chars;
        each_result(&part, copy_result, &merge, error);
        run_free(&part);
    }
    keep_added(&merge);
    strings_sort(&whole->slugs);
    return error->length == 0;
}

bool merge_shards(const course *all, char *const *argv, text *error) {
    run_record whole = {.out = option_path(argv, "OUT", DEFAULT_OUT)};
    cohort class;
    replacing allowed;
    text notices = {0};
    umask(077); /* the shards closed their own folders, but not this one */
    const bool ok =
        cohort_open(&class, all, whole.out.chars, argv, error) &&
        read_replacing(argv, &allowed, error) &&
        gather(&whole, &notices, error) &&
        seed_record(whole.seed, path_of("%s/seed", whole.out.chars).chars,
                    error) &&
        run_save(&whole, error) &&
        write_reports(&whole, &class, allowed, text_string(&notices), error);
    text_free(&notices);
    cohort_close(&class);
    run_free(&whole);
    return ok;
}
