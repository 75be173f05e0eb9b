#include "grader/class/class.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_seed(const char *file, uint64_t *seed, text *error) {
    text contents = {0};
    bool ok = text_file_read(file, &contents) || fail_to(error, "read", file);
    text_add(&contents, "\n");
    ok = ok && option_number(file, trim(contents.chars), seed, error);
    text_free(&contents);
    return ok;
}

bool seed_record(uint64_t seed, const char *file, text *error) {
    text line = {0};
    text_addf(&line, "%" PRIu64 "\n", seed);
    const mode_t usual = umask(077);
    const bool ok = save_text(file, &line, error);
    umask(usual);
    text_free(&line);
    return ok;
}

/* The first offer stands, so shards that start together agree. A kit that
 * cannot be written is no error: the run records its seed too. */
static void offer_kit_seed(uint64_t seed) {
    draft file;
    const mode_t usual = umask(077);
    if (draft_open(&file, KIT_SEED_FILE)) {
        file.keeps_existing = true;
        fprintf(file.stream, "%" PRIu64 "\n", seed);
        draft_publish(&file);
    }
    umask(usual);
}

bool seed_choose(const char *given, const char *recorded, uint64_t *seed,
                 text *error) {
    if (given != NULL) {
        return option_number("SEED", given, seed, error);
    }
    if (recorded != NULL && file_exists(recorded)) {
        return read_seed(recorded, seed, error);
    }
    if (getentropy(seed, sizeof *seed) != 0) {
        return fail_with(error,
                         "Cannot draw a seed (%s), so give one with SEED=.",
                         strerror(errno));
    }
    if (!file_exists(KIT_SEED_FILE)) {
        offer_kit_seed(*seed);
    }
    return !file_exists(KIT_SEED_FILE) || read_seed(KIT_SEED_FILE, seed, error);
}
