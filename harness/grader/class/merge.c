#include "grader/class/class.h"

#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    run_record *whole;
    const char *shard; /* the folder of the one being read */
    scorecard *steps;  /* as the shards count them */
    text *notices, *error;
} shard_merger;

/* How many shards there should be, going by the names of their folders. */
static unsigned count_shards(const char *out, text *error) {
    string_list folders = files_in(out, "");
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

/* For a student of whom OUT has work that no shard has seen. */
static void keep_result(const shard_merger *merge, const result *old) {
    if (is_same_rubric(&old->card, merge->steps)) {
        text_addf(
            merge->notices,
            "%s: keeps their score, as no shard had all of their work. To "
            "regrade it, grade the download once without SHARD\n",
            old->who.name);
    } else {
        text_addf(merge->error,
                  "%s has work that no shard has graded by this rubric. Grade "
                  "the download once without SHARD.\n",
                  old->who.name);
    }
}

static void copy_result(const result *one, void *context) {
    const shard_merger *const merge = context;
    const char *const out = merge->whole->out.chars;
    const char *const slug = one->who.slug;
    strings_add(&merge->whole->slugs, slug);
    *merge->steps = one->card;
    if (!bring_back(out, slug, merge->error)) {
        return;
    }
    result old;
    result_load(out, slug, &old);
    if (!has_work_of(merge->shard, out, slug) ||
        (old.replaced != 0 && old.replaced == one->files.contents)) {
        keep_result(merge, &old);
    } else if (copy_student(merge->shard, out, slug, merge->error)) {
        result copy = *one;
        copy.reported = old.reported;
        copy.times =
            old.files.contents == one->files.contents ? old.times : one->times;
        result_save(&copy, NULL, out, merge->error);
    }
    result_free(&old);
}

static void keep_absent(const shard_merger *merge) {
    string_list slugs = {0};
    result old;
    list_results(merge->whole->out.chars, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        if (!strings_contain(&merge->whole->slugs, slugs.items[i]) &&
            result_load(merge->whole->out.chars, slugs.items[i], &old)) {
            if (!old.is_borrowed) {
                keep_result(merge, &old);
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

static bool gather(const course *all, run_record *whole, text *notices,
                   text *error) {
    const unsigned count = count_shards(whole->out.chars, error);
    scorecard steps = {0};
    shard_merger merge = {whole, .steps = &steps, .notices = notices,
                          .error = error};
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        check_shard(whole, (shard){i, count}, error);
    }
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        rubric_pass_on(all, shard_folder(whole, (shard){i, count}).chars,
                       whole->out.chars, error);
    }
    for (unsigned i = 1; i <= count && error->length == 0; i++) {
        run_record part;
        run_load(shard_folder(whole, (shard){i, count}).chars, &part);
        merge.shard = part.out.chars;
        each_result(&part, copy_result, &merge, error);
        run_free(&part);
    }
    if (error->length == 0) {
        keep_absent(&merge);
    }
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
        gather(all, &whole, &notices, error) &&
        apply_removals(argv, &whole, error) &&
        seed_record(whole.seed, PATH("%s/seed", whole.out.chars), error) &&
        run_save(&whole, error) &&
        write_reports(&whole, &class, allowed, text_string(&notices), error);
    text_free(&notices);
    cohort_close(&class);
    run_free(&whole);
    return ok;
}
