#include "grader/results/results.h"

#include <string.h>

#define FORMAT COURSE_NAME "-run"

static path run_file(const char *out) {
    return path_of("%s/run.json", out);
}

/* As the lines of a rubric, so that people can read it too. */
static json_t *json_of_policy(const policy *rules) {
    text written = {0};
    policy_write(&written, rules);
    string_list lines = split_lines(text_string(&written));
    json_t *const array = json_of_strings(&lines);
    strings_free(&lines);
    text_free(&written);
    return array;
}

static bool read_policy(const json_t *from, policy *into) {
    string_list lines = {0};
    text cause = {0};
    strings_member(from, "deadline", &lines);
    for (size_t i = 0; i < lines.length; i++) {
        for (policy_key key = 0; key < POLICY_KEY_COUNT; key++) {
            const short_string start =
                string_of("%s = ", policy_key_names[key]);
            if (starts_with(lines.items[i], start.chars)) {
                policy_read(into, key, lines.items[i] + strlen(start.chars),
                            &cause);
            }
        }
    }
    const bool ok = cause.length == 0;
    text_free(&cause);
    strings_free(&lines);
    return ok;
}

bool run_save(const run_record *run, text *error) {
    return document_save(
        json_pack("{ss si so so so si si so so so}", "format", FORMAT,
                  "version", FORMAT_VERSION, "seed", json_of_digest(run->seed),
                  "rules", json_of_digest(run->rules), "class",
                  json_of_digest(run->class), "shard", (int)run->share.number,
                  "shards", (int)run->share.count, "students",
                  json_of_strings(&run->slugs), "not_understood",
                  json_of_strings(&run->strays), "deadline",
                  json_of_policy(&run->policy)),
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
    const bool ok = read_policy(from, &loaded->policy);
    json_decref(from);
    return ok && loaded->share.count > 0;
}

bool run_is_finished(const char *out) {
    return file_exists(run_file(out).chars);
}

void run_forget(const char *out) {
    remove_tree(run_file(out).chars);
}

void run_free(run_record *owned) {
    strings_free(&owned->slugs);
    strings_free(&owned->strays);
}
