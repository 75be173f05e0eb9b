/* The two bundles that hold a copy of the kit, solutions and seed included. */
#include "grader/hosted/hosted.h"

#include "grader/class/class.h"
#include "grader/report/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define TEMPLATES "harness/grader/hosted"
#define PLACEHOLDER_IMAGE "your-account/" COURSE_NAME "-grader"

/* Files go into `zip`, or if that is NULL into the folder `out`. */
typedef struct {
    struct archive *zip;
    const char *out;
    const char *kit;    /* where in the bundle the kit goes */
    const char *folder; /* the part of the kit being copied */
    text *error;
    assignment task; /* set by pack_kit */
} packer;

/* Frees `contents`. After one failure it does nothing more. */
static void pack_text(packer *pack, const char *name, text *contents) {
    const mode_t mode = starts_with(text_string(contents), "#!") ? 0755 : 0644;
    const path file = path_of("%s/%s", pack->out, name);
    if (pack->error->length == 0 && pack->zip == NULL &&
        save_text(file.chars, contents, pack->error)) {
        chmod(file.chars, mode);
    } else if (pack->error->length == 0 &&
               !packing_add(pack->zip, name, contents, mode)) {
        text_addf(pack->error, "Cannot write %s in %s.", name, pack->out);
    }
    text_free(contents);
}

static void pack_file(packer *pack, const char *file, const char *name) {
    text contents = {0};
    if (!text_file_read(file, &contents) && pack->error->length == 0) {
        fail_to(pack->error, "read", file);
    }
    pack_text(pack, name, &contents);
}

static void pack_kit_entry(const entry *item, void *context) {
    packer *const pack = context;
    const path file = path_of("%s/%s", pack->folder, item->name);
    if (item->kind != ENTRY_FOLDER && strcmp(file.chars, DEFAULT_RUBRIC) != 0) {
        pack_file(pack, file.chars, PATH("%s/%s", pack->kit, file.chars));
    }
}

/* Returns what the assignment is worth. */
static points pack_kit(packer *pack, const course *all, char *const *argv) {
    static const char *const folders[] = {"include", "harness", "solutions",
                                          "tests"};
    rubric rules;
    uint64_t seed = 0;
    if (!rubric_given(argv, all, &rules, &pack->task, pack->error) ||
        !seed_choose(option(argv, "SEED", NULL), NULL, &seed, pack->error)) {
        return 0;
    }
    if (pack->zip != NULL && rules.policy.due != 0 &&
        rules.policy.zone[0] == '\0') {
        text_add(pack->error,
                 "Gradescope's clock is not yours, so beside due the rubric "
                 "needs a line such as: time-zone = America/New_York");
        return 0;
    }
    text made = {0};
    rubric_write(&made, all, &rules, &pack->task);
    pack_text(pack, PATH("%s/%s", pack->kit, DEFAULT_RUBRIC), &made);
    text_addf(&made, "%" PRIu64 "\n", seed);
    pack_text(pack, PATH("%s/%s", pack->kit, KIT_SEED_FILE), &made);
    pack_file(pack, "Makefile", PATH("%s/Makefile", pack->kit));
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        pack->folder = folders[i];
        if (!walk_source(folders[i], pack_kit_entry, pack, pack->error)) {
            text_addf(pack->error, ": %s/ is needed.", folders[i]);
        }
    }
    return rubric_total(&rules);
}

static void pack_template(packer *pack, const char *source, const char *name) {
    pack_file(pack, PATH(TEMPLATES "/%s", source), name);
}

/* Returns whether the zip is whole, and then sets `worth`. */
static bool write_autograder(FILE *to, packer *pack, const course *all,
                             char *const *argv, points *worth) {
    pack->zip = packing_open(to, ".zip");
    bool ok = pack->zip != NULL;
    if (ok) {
        pack_template(pack, "gradescope/setup.sh", "setup.sh");
        pack_template(pack, "gradescope/run_autograder.sh", "run_autograder");
        *worth = pack_kit(pack, all, argv);
        ok = packing_close(pack->zip);
    }
    return ok && pack->error->length == 0;
}

bool bundle_gradescope(const course *all, char *const *argv, text *error) {
    const path out = option_path(argv, "OUT", "build/gradescope");
    const path file = path_of("%s/autograder.zip", out.chars);
    packer pack = {NULL, out.chars, "kit", .error = error};
    points worth = 0;
    draft zip;
    bool ok = folder_make(out.chars) && draft_open(&zip, file.chars);
    if (ok && !write_autograder(zip.stream, &pack, all, argv, &worth)) {
        draft_discard(&zip);
        ok = false;
    }
    ok = ok && draft_publish(&zip);
    if (ok) {
        printf("Upload %s, and set the autograder's points to %s.\n"
               "It holds the solutions and the seed, so keep it private.\n",
               file.chars, points_numeral(worth).chars);
    } else if (error->length == 0) {
        fail_to(error, "write", file.chars);
    }
    return ok;
}

/* A question that is made again keeps its identity, and so its statistics. */
static short_string question_uuid(const char *info_file) {
    json_t *const old = json_load_file(info_file, 0, NULL);
    short_string uuid = string_of("%s", string_member(old, "uuid"));
    json_decref(old);
    string_list fresh = {0};
    if (uuid.chars[0] == '\0' &&
        file_read_lines("/proc/sys/kernel/random/uuid", &fresh)) {
        uuid = string_of("%s", fresh.items[0]);
    }
    strings_free(&fresh);
    return uuid;
}

static json_t *question_info(const char *uuid, const char *title,
                             const char *image) {
    return json_pack("{ss ss ss s[s] ss ss sb s{ss ss si}}", "uuid", uuid,
                     "title", *title != '\0' ? title : COURSE_TITLE, "topic",
                     "C", "tags", "C", "type", "v3", "gradingMethod",
                     "External", "singleVariant", true,
                     "externalGradingOptions", "image", image, "entrypoint",
                     "/grade/tests/entrypoint.sh", "timeout", 600);
}

bool bundle_prairielearn(const course *all, char *const *argv, text *error) {
    const path out_path = option_path(argv, "OUT", "build/prairielearn");
    const char *const out = out_path.chars;
    const char *const image = option(argv, "IMAGE", PLACEHOLDER_IMAGE);
    const path question = path_of("%s/" COURSE_NAME, out);
    const path info = path_of("%s/info.json", question.chars);
    packer pack = {NULL, question.chars, "tests/kit", .error = error};
    /* Else a hidden test that was withdrawn would stay in force. */
    remove_tree(PATH("%s/%s", question.chars, pack.kit));
    pack_kit(&pack, all, argv);
    pack_template(&pack, "prairielearn/entrypoint.sh", "tests/entrypoint.sh");
    pack_template(&pack, "prairielearn/question.html", "question.html");
    pack_template(&pack, "prairielearn/Dockerfile", "Dockerfile");
    if (error->length > 0 ||
        !document_save(question_info(question_uuid(info.chars).chars,
                                     pack.task.title, image),
                       info.chars, error)) {
        return false;
    }
    printf("Copy %s into your course's questions/ folder.\n"
           "It holds the solutions and the seed, so keep it private.\n"
           "Build its Dockerfile, and publish the image as %s%s.\n",
           question.chars, image,
           strcmp(image, PLACEHOLDER_IMAGE) == 0
               ? ",\nor name yours with IMAGE="
               : "");
    return true;
}
