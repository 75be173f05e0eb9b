#include "kit/grader/support.h"

#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

const course *the_course(void) {
    static course all;
    text error = {0};
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
    /* Steps that an instructor has added would change the totals. */
    all.length = course_find(&all, "11")->index + 1;
    return &all;
}

path in_scratch(const char *name) {
    return path_of("%s/%s", scratch_folder(), name);
}

const char *scratch_text(const char *name) {
    static string_list kept;
    text contents = {0};
    ck_assert_msg(file_read(in_scratch(name).chars, &contents), "no %s", name);
    strings_add(&kept, text_string(&contents));
    text_free(&contents);
    return kept.items[kept.length - 1];
}

/* Asks the machine and not the grader, so that a broken sandbox fails its tests
 * and does not just skip them. */
static bool can_have(sandbox_mode mode) {
    if (mode == SANDBOX_NAMESPACES) {
        return shell("%s bwrap --unshare-all --unshare-user --ro-bind / / "
                     "--proc /proc true",
                     geteuid() == 0 ? "setpriv --reuid 65534" : "")
                   .status == 0;
    }
    const bool has_landlock =
        syscall(SYS_landlock_create_ruleset, NULL, 0, 1) > 0;
    return geteuid() == 0 && (mode == SANDBOX_BARE_USER || has_landlock);
}

bool sandbox_is_offered(sandbox_mode mode) {
    const bool offered = can_have(mode);
    if (!offered) {
        printf("     not tried: the sandbox \"%s\" cannot be had here\n",
               sandbox_names[mode]);
        fflush(stdout);
        count_as_skipped();
    }
    return offered;
}

shell_result grade_class_with(const char *more) {
    return shell("build/grader grade-class %s SUBMISSIONS=%s OUT=%s STEP=02 "
                 "SEED=424242 %s",
                 more, in_scratch("class").chars, in_scratch("out").chars,
                 can_have(SANDBOX_NAMESPACES) || can_have(SANDBOX_USER)
                     ? ""
                     : "SANDBOX=none");
}

path rubric_for_code(const char *slip) {
    const char *const said =
        shell("SCRATCH=%s; . tests/kit/grader/helpers.sh; for_code %s",
              scratch_folder(), slip)
            .output;
    return string_of("%.*s", (int)strcspn(said, "\n"), said);
}

const result *result_of(const char *slug) {
    static result loaded;
    result_free(&loaded);
    ck_assert_msg(result_load(in_scratch("out").chars, slug, &loaded),
                  "no result for %s", slug);
    return &loaded;
}

points total_of(const char *slug) {
    const result *const loaded = result_of(slug);
    ck_assert_msg(is_graded(loaded), "%s: %s", slug, loaded->fault);
    return total_earned(&loaded->card);
}
