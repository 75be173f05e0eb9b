/* A value on its way from the keyboard, through make, to a program. */
#include "kit/kit.h"

#include "base/options.h"

#include <stdlib.h>

static const char *const awkward[] = {
    "a$b $$c $(d) ${e} $",   "$(shell touch ran)`touch ran`$(touch ran)",
    "it's \"so\"  \\ \\\\ ", "#1, 100% (x=y); *",
    "~x/ é\tand\nso on",
};

KIT_LOOP_TEST(a_quoted_value_comes_through_the_shell_unchanged,
              COUNT_OF(awkward)) {
    const shell_result ran = shell("cd %s && printf %%s %s", scratch_folder(),
                                   shell_quoted(awkward[_i]).chars);
    ck_assert_str_eq(ran.output, awkward[_i]);
}

KIT_TEST(only_what_needs_quotes_gets_them) {
    const short_string all =
        string_of("%s %s %s", shell_quoted("../my_work/v1.2").chars,
                  shell_quoted("").chars, shell_quoted("~/it's").chars);
    ck_assert_str_eq(all.chars, "../my_work/v1.2 '' '~/it'\\''s'");
}

/* Shows the words that a recipe gets, and those that a second make's gets. */
static shell_result show_words(const char *before, const char *after) {
    scratch_file("Makefile",
                 "include options.mk\n"
                 "$(call takes,outer inner,OUT)\n"
                 "outer:\n"
                 "\t@printf '[%s]' $(OPTION_WORDS) \"$$SANDBOX_SHOW\"\n"
                 "\t@$(MAKE) -s inner\n"
                 "inner:\n"
                 "\t@printf '[%s]' $(OPTION_WORDS) \"$$SANDBOX_SHOW\"\n");
    return shell(
        "cp harness/make/options.mk %s && cd %s && "
        "env -i SEED=unused PATH=\"$PATH\" HOME='/my $home' %s make -s %s && "
        "test ! -e ran",
        scratch_folder(), scratch_folder(), before, after);
}

static void check_shown_twice(shell_result ran, const char *once) {
    const short_string twice = string_of("%s%s", once, once);
    assert_status(ran, 0);
    ck_assert_str_eq(ran.output, twice.chars);
}

KIT_LOOP_TEST(make_passes_a_value_on_as_it_was_typed, COUNT_OF(awkward)) {
    const short_string value = shell_quoted(awkward[_i]);
    const short_string given =
        string_of("OUT=%s SANDBOX_SHOW=%s", value.chars, value.chars);
    const short_string wanted =
        string_of("[OUT=%s][%s]", awkward[_i], awkward[_i]);
    check_shown_twice(show_words("", given.chars), wanted.chars);
    check_shown_twice(show_words(given.chars, ""), wanted.chars);
}

static const char *const at_home[][2] = {
    {"~", "/my $home"}, {"~/a  b/~/c", "/my $home/a  b/~/c"},
    {"~a", "~a"},       {"a ~/b", "a ~/b"},
    {"./~/a", "./~/a"},
};

KIT_LOOP_TEST(a_leading_tilde_is_the_home_folder, COUNT_OF(at_home)) {
    const char *const typed = at_home[_i][0];
    check_shown_twice(
        show_words("", STRING("SANDBOX_SHOW=%s", shell_quoted(typed).chars)),
        PATH("[%s]", at_home[_i][1]));

    setenv("HOME", "/my $home", true);
    short_string word = string_of("OUT=%s", typed);
    const path got = option_path((char *[]){word.chars, NULL}, "OUT", NULL);
    ck_assert_str_eq(got.chars, at_home[_i][1]);
}

KIT_TEST(the_first_word_of_a_name_counts_and_an_empty_one_is_none) {
    string_list argv = split_words("test OUTER=1 OUT=a=b OUT=c STEP=");
    ck_assert_str_eq(option(argv.items, "OUT", ""), "a=b");
    ck_assert_str_eq(option(argv.items, "STEP", "all"), "all");
    ck_assert_ptr_null(option(argv.items, "SEED", NULL));
    strings_free(&argv);
}

KIT_TEST(the_kits_commands_take_awkward_paths) {
    make_kit_copy();
    assert_status(in_kit("mkdir home && cp -R exercises \"home/it's \\$x\" && "
                         "echo 3o! > 'home/$p.rle'"),
                  0);
    assert_status(in_kit("HOME=$PWD/home make submit OUT='~/$o.tgz' && "
                         "test -s 'home/$o.tgz' && test ! -e '~'"),
                  0);
    assert_contains(
        in_kit("HOME=$PWD/home make explain PATTERN='~/$p.rle'").output,
        "lists 24 cells");
    assert_contains(
        in_kit("HOME=home make hint STEP=02 FROM=\"~/it's \\$x\"").output,
        "FROM='home/it'\\''s $x'");
}
