#include "kit/grader/support.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CHECKED_REFERENCE "build/check/grader/reference.json"

const course *the_course(void) {
    static course all;
    text error = {0};
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
    /* Steps that an instructor has added would change the totals. */
    all.length = course_find(&all, "10")->index + 1;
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

static void add_entry(struct archive *to, const char *name, const char *what) {
    struct archive_entry *const header = archive_entry_new();
    text contents = {0};
    archive_entry_set_pathname(header, name);
    archive_entry_set_mode(header, AE_IFREG | 0644);
    if (starts_with(what, "->")) {
        archive_entry_set_filetype(header, AE_IFLNK);
        archive_entry_set_symlink(header, what + strlen("->"));
    } else if (what[0] == '@') {
        ck_assert(file_read(in_scratch(what + 1).chars, &contents));
    } else {
        text_add(&contents, what);
    }
    archive_entry_set_size(header, (la_int64_t)contents.length);
    ck_assert_int_ge(archive_write_header(to, header), ARCHIVE_WARN);
    archive_write_data(to, text_string(&contents), contents.length);
    text_free(&contents);
    archive_entry_free(header);
}

path scratch_archive(const char *name, const char *const *entries) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const path file = scratch_file(name, "");
    struct archive *const to = archive_write_new();
    ck_assert_int_eq(archive_write_set_format_filter_by_ext(to, name), 0);
    ck_assert_int_eq(archive_write_open_filename(to, file.chars), ARCHIVE_OK);
    for (; *entries != NULL; entries += 2) {
        add_entry(to, entries[0], entries[1]);
    }
    ck_assert_int_eq(archive_write_free(to), ARCHIVE_OK);
    return file;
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

const char *sandbox_if_need_be(void) {
    return can_have(SANDBOX_NAMESPACES) || can_have(SANDBOX_USER)
               ? ""
               : "SANDBOX=none";
}

shell_result grade_class_with(const char *more) {
    /* The check of solutions/ is lent from test to test. Its fingerprints tell
     * the grader whether it still holds. */
    const path checked = in_scratch("out/reference/students/solutions.json");
    const bool is_first = !file_exists(checked.chars);
    if (is_first) {
        file_copy(CHECKED_REFERENCE, checked.chars);
    }
    const shell_result ran =
        shell("build/grader grade-class %s SUBMISSIONS=%s OUT=%s STEP=02 "
              "SEED=424242 %s",
              more, in_scratch("class").chars, in_scratch("out").chars,
              sandbox_if_need_be());
    if (is_first && more[0] == '\0' && ran.status == 0) {
        file_copy(checked.chars, CHECKED_REFERENCE);
    }
    return ran;
}

path rubric_with_slip(const char *slip) {
    const path file = in_scratch("slip.ini");
    assert_status(shell("sed 's/^slip = .*/slip = %s/' " DEFAULT_RUBRIC " > %s",
                        slip, file.chars),
                  0);
    return string_of("RUBRIC=%s", file.chars);
}

path rubric_for_code(const char *slip) {
    const path option = rubric_with_slip(slip);
    const course *const all = the_course();
    FILE *const file = fopen(strchr(option.chars, '=') + 1, "a");
    ck_assert_ptr_nonnull(file);
    for (size_t i = 0; i < all->length; i++) {
        fprintf(file, "[%s]\nown-tests = 0\n", all->steps[i].stem);
    }
    fclose(file);
    return option;
}

void share_build(const char *kit) {
    assert_status(shell("kit=%s; mkdir $kit/build && "
                        "ln -s \"$PWD/build/cache\" $kit/build && "
                        "find build/obj -path '*/fast/*.o' | tar cf - -T - | "
                        "tar xmf - -C $kit",
                        kit),
                  0);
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
