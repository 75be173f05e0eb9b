#include "grader/results/binding.h"

#include <string.h>

#define FORMAT COURSE_NAME "-run"

path run_file(const char *out) {
    return path_of("%s/run.json", out);
}

/* The policy is kept as the lines of a rubric, so that people can read it. */
static void bind_run(binding in, run_record *run, string_list *policy_lines) {
    bind_digest(in, "seed", &run->seed);
    bind_digest(in, "rules", &run->rules);
    bind_digest(in, "class", &run->class);
    bind_count(in, "shard", &run->share.number);
    bind_count(in, "shards", &run->share.count);
    bind_strings(in, "students", &run->slugs);
    bind_strings(in, "not_understood", &run->strays);
    bind_strings(in, "deadline", policy_lines);
}

void run_save(run_record *run) {
    const binding made = {.json = document_start(FORMAT)};
    text written = {0};
    policy_write(&written, &run->policy);
    string_list lines = split_lines(text_string(&written));
    bind_run(made, run, &lines);
    strings_free(&lines);
    text_free(&written);
    document_save(made.json, run_file(run->out.chars).chars);
}

bool run_load(const char *out, run_record *loaded) {
    json_t *const from = document_load(run_file(out).chars, FORMAT);
    string_list lines = {0};
    text cause = {0};
    *loaded = (run_record){.out = path_of("%s", out)};
    bind_run((binding){from, .is_read = true}, loaded, &lines);
    for (size_t i = 0; i < lines.length; i++) {
        for (policy_key key = 0; key < POLICY_KEY_COUNT; key++) {
            const path start = path_of("%s = ", policy_key_names[key]);
            if (starts_with(lines.items[i], start.chars)) {
                policy_read(&loaded->policy, key,
                            lines.items[i] + strlen(start.chars), &cause);
            }
        }
    }
    const bool ok = cause.length == 0 && loaded->share.count > 0;
    text_free(&cause);
    strings_free(&lines);
    json_decref(from);
    return ok;
}

void run_free(run_record *owned) {
    strings_free(&owned->slugs);
    strings_free(&owned->strays);
    text_free(&owned->notices);
}
