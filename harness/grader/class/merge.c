#include "grader/class/class.h"

#include "base/options.h"
#include "grader/class/seed.h"
#include "grader/report/reports.h"
#include "grader/results/changes.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    run_record *whole;
    string_list *changes;
    text *error;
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

static void copy_result(const result *one, void *context) {
    const merger *const merge = context;
    strings_add(&merge->whole->slugs, one->who.slug);
    if (merge->error->length == 0) {
        const char *const out = merge->whole->out.chars;
        const stored_total before = stored_total_of(out, one->who.slug);
        result_save(one, out, merge->error);
        compare_totals(merge->changes, &one->who, before,
                       stored_total_of(out, one->who.slug));
    }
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
        *whole =
            (run_record){whole->out, part.seed,       part.rules,
                         part.class, .share = {1, 1}, .strays = part.strays};
        part.strays = (string_list){0};
    } else if (difference(&part, whole) != NULL) {
        text_addf(error, "Shards 1 and %u were graded with a different %s.",
                  share.number, difference(&part, whole));
    }
    run_free(&part);
}

static bool gather(run_record *whole, text *error) {
    const unsigned count = count_shards(whole->out.chars, error);
    string_list changes = {0};
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        check_shard(whole, (shard){i, count}, error);
    }
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        run_record part;
        run_load(shard_folder(whole, (shard){i, count}).chars, &part);
        each_result(&part, copy_result, &(merger){whole, &changes, error},
                    error);
        run_free(&part);
    }
    strings_sort(&whole->slugs);
    if (error->length == 0 || changes.length > 0) {
        report_changes(&changes, whole->out.chars, error);
    }
    strings_free(&changes);
    return error->length == 0;
}

bool merge_shards(const course *all, char *const *argv, text *error) {
    (void)all;
    run_record whole = {.out = option_path(argv, "OUT", DEFAULT_OUT)};
    gradebook book = {0};
    umask(077); /* the shards closed their own folders, but not this one */
    const bool ok =
        gradebook_open(&book, argv, error) && gather(&whole, error) &&
        seed_record(whole.seed, path_of("%s/seed", whole.out.chars).chars,
                    error) &&
        run_save(&whole, error) && write_reports(&whole, &book, error);
    gradebook_close(&book);
    run_free(&whole);
    return ok;
}
