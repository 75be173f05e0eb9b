/* The two bundles that hold a copy of the kit, solutions and seed included. */
#include "grader/hosted/hosted.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define TEMPLATES "harness/grader/hosted"
#define PLACEHOLDER_IMAGE "your-account/" COURSE_NAME "-grader"

/* Files go into `zip`, or if that is NULL into `folder`. */
typedef struct {
    struct archive *zip;
    const char *folder;
} bundle;

/* Frees `contents`. */
static void pack_text(bundle to, const char *name, text *contents) {
    if (to.zip != NULL) {
        packing_add(to.zip, name, contents);
        return;
    }
    const mode_t mode = starts_with(text_string(contents), "#!") ? 0755 : 0644;
    output_text(PATH("%s/%s", to.folder, name), contents);
    chmod(PATH("%s/%s", to.folder, name), mode);
}

static void pack_file(bundle to, const char *file, const char *name) {
    text contents = {0};
    must_be_able(text_file_read(file, &contents), "read", file);
    pack_text(to, name, &contents);
}

/* `kit` is where in the bundle it goes. */
static rubric pack_kit(bundle to, const char *kit, const course *all,
                       char *const *argv) {
    static const char *const folders[] = {"include", "harness", "solutions",
                                          "tests"};
    rubric rules;
    must(rubric_given(argv, all, &rules, &failure) &&
         rules_are_sound(all, rules.on_code, true, &failure));
    text made = text_of("%" PRIu64 "\n", seed_choose(argv, KIT_SEED_FILE));
    pack_text(to, PATH("%s/" KIT_SEED_FILE, kit), &made);
    rubric_write(&made, all, &rules);
    pack_text(to, PATH("%s/" DEFAULT_RUBRIC, kit), &made);
    string_list files = split_words("Makefile");
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        must(is_folder(folders[i]) ||
             fail_with(&failure, "%s/ is needed.", folders[i]));
        folder_list_deep(folders[i], "", &files);
    }
    for (size_t i = 0; i < files.length; i++) {
        const char *const file = files.items[i];
        if (strcmp(file, DEFAULT_RUBRIC) != 0 &&
            !starts_with(file, "tests/kit/")) {
            pack_file(to, file, PATH("%s/%s", kit, file));
        }
    }
    strings_free(&files);
    return rules;
}

void bundle_gradescope(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", "build/gradescope");
    const path file = path_of("%s/autograder.zip", out.chars);
    text packed = {0};
    const bundle to = {.zip = packing_open(&packed, ".zip")};
    pack_file(to, TEMPLATES "/gradescope/setup.sh", "setup.sh");
    pack_file(to, TEMPLATES "/gradescope/run_autograder.sh", "run_autograder");
    const rubric rules = pack_kit(to, "kit", all, argv);
    packing_close(to.zip);
    if (rules.policy.due != 0 && rules.policy.zone[0] == '\0') {
        die("Gradescope's clock is not yours, so beside due the rubric "
            "needs a line such as: time-zone = America/New_York");
    }
    output_text(file.chars, &packed);
    printf("Upload %s, and set the autograder's points to %s.\n"
           "It holds the solutions and the seed, so keep it private.\n",
           file.chars, POINTS(rubric_total(&rules)));
}

/* A question that is made again keeps its identity, and so its statistics. */
static void write_question(const char *file, const char *title,
                           const char *image) {
    json_t *const old = json_load_file(file, 0, NULL);
    text uuid = text_of("%s", string_member(old, "uuid"));
    if (uuid.length == 0) {
        file_read("/proc/sys/kernel/random/uuid", &uuid);
    }
    document_save(json_pack("{ss ss ss s[s] ss ss sb s{ss ss si}}", "uuid",
                            uuid.length > 0 ? trim(uuid.chars) : "", "title",
                            *title != '\0' ? title : COURSE_TITLE, "topic", "C",
                            "tags", "C", "type", "v3", "gradingMethod",
                            "External", "singleVariant", true,
                            "externalGradingOptions", "image", image,
                            "entrypoint", "/grade/tests/entrypoint.sh",
                            "timeout", 600),
                  file);
    text_free(&uuid);
    json_decref(old);
}

void bundle_prairielearn(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", "build/prairielearn");
    const char *const image = option(argv, "IMAGE", PLACEHOLDER_IMAGE);
    const path question = path_of("%s/" COURSE_NAME, out.chars);
    const bundle to = {.folder = question.chars};
    /* Else a hidden test that was withdrawn would stay in force. */
    remove_tree(PATH("%s/tests/kit", question.chars));
    const rubric rules = pack_kit(to, "tests/kit", all, argv);
    pack_file(to, TEMPLATES "/prairielearn/entrypoint.sh",
              "tests/entrypoint.sh");
    pack_file(to, TEMPLATES "/prairielearn/question.html", "question.html");
    pack_file(to, TEMPLATES "/prairielearn/Dockerfile", "Dockerfile");
    write_question(PATH("%s/info.json", question.chars), rules.title, image);
    printf("Copy %s into your course's questions/ folder.\n"
           "It holds the solutions and the seed, so keep it private.\n"
           "Build its Dockerfile, and publish the image as %s%s.\n",
           question.chars, image,
           strcmp(image, PLACEHOLDER_IMAGE) == 0
               ? ",\nor name yours with IMAGE="
               : "");
}
