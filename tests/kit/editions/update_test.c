/* make update, on synthetic editions of a few one-word files. */
#include "kit/kit.h"
#include "tutor/update/update.h"

#define in_scratch(...)                                                        \
    shell("cd %s && { %s\n}", scratch_folder(), PATH(__VA_ARGS__))

/* `files` is "name=contents ...". It makes NAME/life-kit and NAME.tar.gz. */
static void make_edition(const char *name, unsigned day, unsigned step,
                         const char *files) {
    const path top = path_of("%s/%s/life-kit", scratch_folder(), name);
    manifest listed = {.first_step = step, .last_step = step};
    SET_STRING(listed.id, STRING("%u%u", day, step));
    SET_STRING(listed.made, STRING("2027-02-%02u 09:00:00 UTC", day));
    string_list words =
        split_words("Makefile=all harness/course/stubs/a.c=stub");
    strings_add_words(&words, files);
    for (size_t i = 0; i < words.length; i++) {
        char *contents = words.items[i];
        const char *const file = strsep(&contents, "=");
        scratch_file(PATH("%s/life-kit/%s", name, file),
                     STRING("%s\n", contents));
        ck_assert(manifest_add(&listed, top.chars, file));
    }
    text written = {0};
    manifest_write(&written, &listed);
    scratch_file(PATH("%s/life-kit/" MANIFEST_FILE, name), written.chars);
    assert_status(in_scratch("tar czf %s.tar.gz -C %s life-kit", name, name),
                  0);
    text_free(&written);
    strings_free(&words);
    manifest_free(&listed);
}

static void make_editions(void) {
    make_edition("old", 10, 3,
                 "exercises/a.c=stub exercises/b.c=stub exercises/c.c=stub "
                 "handouts/a.md=old "
                 "handouts/b.md=old harness/gone/gone.c=old tests/a.c=old");
    make_edition(
        "new", 20, 3,
        "exercises/a.c=mended exercises/b.c=mended exercises/c.c=stub "
        "exercises/d.c=stub "
        "handouts/a.md=new handouts/b.md=old tests/a.c=new tests/z/z.c=new");
    assert_status(in_scratch("cp -R old/life-kit mine && cd mine && printf "
                             "'stub\\r\\n' > exercises/a.c && "
                             "for file in exercises/b.c exercises/c.c "
                             "exercises/own.h handouts/a.md handouts/b.md; do "
                             "echo work > $file; done"),
                  0);
}

static shell_result update(const char *kit, const char *more) {
    return shell("make update INTO=%s/mine KIT='%s/%s' %s", scratch_folder(),
                 scratch_folder(), kit, more);
}

static const char *contents(void) {
    return in_scratch("cd mine && grep -r '' exercises handouts harness/gone* "
                      "tests 2> /dev/null | LC_ALL=C sort")
        .output;
}

static const char updated[] =
    "exercises/a.c:mended\nexercises/b.c:work\nexercises/c.c:work\nexercises/"
    "d.c:stub\n"
    "exercises/own.h:work\nhandouts/a.md.new:new\nhandouts/a.md:work\nhandouts/"
    "b.md:work\n"
    "tests/a.c:new\ntests/z/z.c:new\n";

static const char *const downloads[][2] = {
    {"true", "new.tar.gz"},
    {"mv new.tar.gz 'kit: $x (1).tar.gz'", "kit: $x (1).tar.gz"},
    {"gunzip < new.tar.gz > plain.tar.gz", "plain.tar.gz"},
    {"mv new.tar.gz download", "download"},
    {"true", "new"},
    {"true", "new/life-kit"},
};

KIT_LOOP_TEST(what_the_student_changed_is_kept_and_the_rest_is_new,
              COUNT_OF(downloads)) {
    assert_status(in_scratch("%s", downloads[_i][0]), 0);
    const shell_result run = update(downloads[_i][1], "");
    assert_status(run, 0);
    ck_assert_str_eq(contents(), updated);
    assert_contains(run.output, "New:\n  exercises/d.c\n");
    assert_contains(run.output,
                    "changed them:\n  exercises/c.c\n  handouts/b.md\n");
    assert_contains(run.output, "the new stub is harness/course/stubs/b.c");
    assert_contains(run.output, "the new one is handouts/a.md.new");
}

static const char *const wrong_downloads[][2] = {
    {"head -c 200 new.tar.gz > bad", "cut short"},
    {"head -c $(($(wc -c < new.tar.gz) - 3)) new.tar.gz > bad", "cut short"},
    {"tar cf bad -C new life-kit/Makefile life-kit/harness",
     "exercises/a.c is missing"},
    {"echo x >> new/life-kit/tests/a.c; mv new bad", "tests/a.c is changed"},
    {"echo 'file 0123456789abcdef ../x' >> new/life-kit/" MANIFEST_FILE
     "; mv new bad",
     "list of files cannot be read"},
    {": > bad", "is empty"},
    {"echo '<html>Log in' > bad", "is a web page"},
    {"printf 'PK\\3\\4' > bad", "is a zip file"},
    {"tar czf bad -C mine exercises", "holds work for handing in"},
    {"tar czf bad new.tar.gz", "not an edition of this kit"},
    {"mv new.tar.gz life-kit-student.tar", "Did you mean: make update KIT="},
    {"mkdir -p mine/solutions/mistakes; mv new bad", "this is the full kit"},
};

KIT_LOOP_TEST(a_wrong_download_is_named_and_changes_nothing,
              COUNT_OF(wrong_downloads)) {
    assert_status(in_scratch("%s; cp -R mine before", wrong_downloads[_i][0]),
                  0);
    const shell_result run = update("bad", "");
    assert_status(run, 2);
    assert_contains(run.output, wrong_downloads[_i][1]);
    assert_status(in_scratch("diff -r before mine"), 0);
}

KIT_TEST(it_goes_back_only_when_told_to) {
    const char *const before = contents();
    make_edition("earlier", 5, 3, "");
    make_edition("last-week-mended", 25, 2, "");
    make_edition("next-week-made-first", 1, 4, "");
    assert_contains(update("old", "").output, "the same edition already");
    assert_contains(update("earlier", "").output, "older than yours");
    assert_contains(update("last-week-mended", "").output, "older than yours");
    ck_assert_str_eq(contents(), before);
    assert_status(update("next-week-made-first", ""), 0);
    assert_status(update("earlier", "ANYWAY=1"), 0);
    ck_assert_str_eq(contents(),
                     "exercises/b.c:work\nexercises/c.c:work\nexercises/"
                     "own.h:work\nhandouts/a.md:work\nhandouts/b.md:work\n");
}

KIT_TEST(an_update_that_stopped_is_finished_even_by_a_later_edition) {
    make_edition("between", 15, 3,
                 "exercises/a.c=between exercises/e.c=stub tests/a.c=between "
                 "tests/z/z.c=between");
    assert_status(in_scratch("touch mine/tests/z"), 0);
    const shell_result run = update("between", "");
    assert_status(run, 2);
    assert_contains(run.output, "not finished");
    assert_status(in_scratch("rm mine/tests/z && grep -q between "
                             "mine/tests/a.c && test -f mine/" UNFINISHED_FILE),
                  0);
    assert_status(update("new", ""), 0);
    ck_assert_str_eq(contents(), updated);
    assert_status(in_scratch("test ! -e mine/" UNFINISHED_FILE), 0);
}

KIT_TEST(an_edition_with_no_version_loses_nothing) {
    assert_status(in_scratch("rm mine/" MANIFEST_FILE), 0);
    assert_contains(update("new.tar.gz", "").output,
                    "Moved to .backups/kit.1/");
    ck_assert_str_eq(contents(),
                     "exercises/a.c:mended\nexercises/b.c:work\nexercises/"
                     "c.c:work\nexercises/d.c:stub\n"
                     "exercises/own.h:work\nhandouts/a.md:new\nhandouts/"
                     "b.md:old\ntests/a.c:new\ntests/z/z.c:new\n");
    ck_assert_str_eq(
        in_scratch("cd mine/.backups/kit.1 && cat handouts/* harness/gone/*")
            .output,
        "work\nwork\nold\n");
}

/* The release's own updater does the work, so it is taken from the history. */
KIT_TEST(an_edition_of_the_last_release_updates_itself) {
    const path old = path_of("%s/released", scratch_folder());
    if (shell("mkdir %s && git archive c0280ff Makefile README.md exercises "
              "handouts harness include tests | tar xf - -C %s",
              old.chars, old.chars)
            .status != 0) {
        count_as_skipped();
        return;
    }
    string_list names = {0};
    manifest listed = {.id = "1", .made = "2000-01-01 00:00:00 UTC"};
    list_tree(old.chars, ".", &names);
    for (size_t i = 0; i < names.length; i++) {
        manifest_add(&listed, old.chars, names.items[i] + strlen("./"));
    }
    text listing = {0};
    manifest_write(&listing, &listed);
    scratch_file("released/" MANIFEST_FILE, listing.chars);
    text_free(&listing);
    manifest_free(&listed);
    strings_free(&names);

    make_kit_copy();
    const shell_result run = in_kit(
        "make dist && cd ../released && cp ../kit/solutions/02*.c exercises "
        "&& echo notes | tee -a handouts/00* && "
        "make update KIT=../kit/build/dist/life-kit-student.tar.gz"
        " && test ! -e harness/course/hints && grep -qx notes "
        "handouts/00*.md && "
        "rm -r build && cp -RP ../kit/build . && make test STEP=2 && "
        "make hint STEP=0");
    assert_status(run, 0);
    assert_contains(run.output, "Hint 1 of 3");
}

KIT_FIXTURE(make_editions, NULL)
