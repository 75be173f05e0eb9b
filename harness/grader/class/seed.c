#include "grader/class/class.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_seed(uint64_t seed, const char *name, bool keeps_existing) {
    draft file;
    const mode_t usual = umask(077);
    const bool is_open = draft_open(&file, name);
    umask(usual);
    file.keeps_existing = keeps_existing;
    return is_open && fprintf(file.stream, "%" PRIu64 "\n", seed) > 0 &&
           draft_publish(&file);
}

void seed_record(uint64_t seed, const char *out) {
    const path file = path_of("%s/seed", out);
    must_be_able(folder_make(out) && write_seed(seed, file.chars, false),
                 "write", file.chars);
}

uint64_t seed_choose(char *const *argv, const char *recorded) {
    const char *const given = option(argv, "SEED", NULL);
    const char *const file = file_exists(recorded) ? recorded : KIT_SEED_FILE;
    uint64_t seed = 0;
    if (given != NULL) {
        must(option_number("SEED", given, &seed, &failure));
        return seed;
    }
    if (!file_exists(file)) {
        must_be_able(getentropy(&seed, sizeof seed) == 0, "draw",
                     "a seed in place of SEED=");
        /* The first offer stands, so shards that start together agree. A kit
         * that cannot be written is no error: the run records its seed too. */
        write_seed(seed, file, true);
    }
    if (file_exists(file)) {
        text line = {0};
        must_be_able(text_file_read(file, &line), "read", file);
        text_add(&line, "\n");
        must(option_number(file, trim(line.chars), &seed, &failure));
        text_free(&line);
    }
    return seed;
}
