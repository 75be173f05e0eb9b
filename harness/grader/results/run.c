#include "grader/results/run.h"

#include "grader/results/document.h"

#define FORMAT "life-run"

static path run_file(const char *out) {
    return path_of("%s/run.json", out);
}

bool run_save(const run_record *run, text *error) {
    return document_save(
        json_pack("{ss si so so so si si so so}", "format", FORMAT, "version",
                  FORMAT_VERSION, "seed", json_of_digest(run->seed), "rules",
                  json_of_digest(run->rules), "class",
                  json_of_digest(run->class), "shard", (int)run->share.number,
                  "shards", (int)run->share.count, "students",
                  json_of_strings(&run->slugs), "not_understood",
                  json_of_strings(&run->strays)),
        run_file(run->out.chars).chars, error);
}

bool run_load(const char *out, run_record *loaded) {
    json_t *const from = document_load(run_file(out).chars, FORMAT);
    *loaded = (run_record){
        .out = path_of("%s", out),
        .seed = digest_member(from, "seed"),
        .rules = digest_member(from, "rules"),
        .class = digest_member(from, "class"),
        .share = {count_member(from, "shard"), count_member(from, "shards")}};
    strings_member(from, "students", &loaded->slugs);
    strings_member(from, "not_understood", &loaded->strays);
    json_decref(from);
    return loaded->share.count > 0;
}

void run_forget(const char *out) {
    remove_tree(run_file(out).chars);
}

void run_free(run_record *owned) {
    strings_free(&owned->slugs);
    strings_free(&owned->strays);
}

bool each_result(const run_record *run, result_fn visit, void *context,
                 text *error) {
    result one;
    for (size_t i = 0; i < run->slugs.length; i++) {
        if (!result_load(run->out.chars, run->slugs.items[i], &one)) {
            text_addf(error,
                      "%s/students/%s.json is missing or damaged. Grade again "
                      "to remake it.",
                      run->out.chars, run->slugs.items[i]);
            return false;
        }
        visit(&one, context);
        result_free(&one);
    }
    return true;
}
