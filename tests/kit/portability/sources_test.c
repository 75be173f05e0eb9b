/* What macOS's make, tools and regcomp would refuse, as far as the text of the
 * kit can show it. make portability does the compiling and linking. */
#include "explain/advice.h"
#include "kit/kit.h"

#include <ctype.h>

#define RULES "Makefile $(find harness -name '*.mk')"

static void assert_no_line(const char *pattern, const char *files) {
    const path saved = scratch_file("pattern", pattern);
    assert_status(shell("grep -nE -f %s %s", saved.chars, files), 1);
}

KIT_TEST(the_rules_keep_to_make_3_81) {
    assert_no_line("\\$\\((file|let|intcmp|guile) |^[^\t#= ][^#=]*(!=|::=|&:)|"
                   "\\.(ONESHELL|RECIPEPREFIX|SHELLFLAGS|SHELLSTATUS|WAIT|"
                   "EXTRA_PREREQS)|^undefine |: private |^define .*=|"
                   "^[^\t#]*\\$\\(shell [^)]*[^\\]#|--output-sync",
                   RULES);
}

KIT_TEST(the_rules_and_scripts_keep_to_options_that_bsd_has) {
    assert_no_line(
        "^[^#]*\\b(objcopy|nproc|tac|sed -[a-z]*[irz]|grep -[a-zA-Z]*P|"
        "stat -c|date -d|readlink -f|cp -[a-zA-Z]*[uT]|xargs -[rd]|"
        "find .* -printf|echo -[en])\\b",
        RULES " $(find harness/make -name '*.sh')");
}

/* Returns the closing bracket. */
static const char *end_of_set(const char *at) {
    at += 1 + (at[1] == '^');
    for (at++; *at != ']' && *at != '\0'; at++) {
        at = starts_with(at, "[:") ? strstr(at, ":]") + 1 : at;
    }
    return at;
}

/* glibc takes an empty branch, a repeat of a repeat and any escape. macOS
 * refuses the first, and reads the others in ways of its own. */
static bool is_portable(const char *regex) {
    char last = '|';
    for (const char *at = regex; *at != '\0'; at++) {
        const bool starts_branch = last == '|' || last == '(';
        const bool is_bound = *at == '{' && strchr(",0123456789", at[1]);
        const bool is_repeat = is_bound || strchr("*+?", *at) != NULL;
        if ((starts_branch && (is_repeat || *at == '|')) ||
            (last == '|' && *at == ')') || (last == '*' && is_repeat) ||
            starts_with(at, "{,") ||
            (*at == '\\' &&
             (isalnum((unsigned char)at[1]) || strchr("<>`'", at[1])) &&
             at[1] != 'w' && at[1] != 'b')) {
            return false;
        }
        last = (char)(is_repeat ? '*' : *at);
        at = *at == '\\'  ? at + 1
             : *at == '[' ? end_of_set(at)
             : is_bound   ? strchr(at, '}')
                          : at;
    }
    return last != '|';
}

KIT_TEST(the_tables_of_advice_keep_to_regexes_that_macos_has) {
    static const char *const unportable[] = {"(a|)", "(|a)", "a|",   "a*?",
                                             "\\s",  "\\<a", "a{,2}"};
    for (size_t i = 0; i < COUNT_OF(unportable); i++) {
        ck_assert_msg(!is_portable(unportable[i]), "%s", unportable[i]);
    }
    string_list files = files_in(ADVICE_FOLDER, ".advice");
    for (size_t i = 0; i < TABLE_COUNT * files.length; i++) {
        const char *const name = base_name(files.items[i / TABLE_COUNT]);
        row_list rows =
            rows_read(i % TABLE_COUNT, ADVICE_FOLDER,
                      STRING("%.*s", (int)strcspn(name, "."), name));
        ck_assert_uint_gt(rows.length, 20);
        for (const table_row *row = rows.items; row < rows.items + rows.length;
             row++) {
            for (size_t k = 0; k < row->entries.length; k++) {
                const char *const entry = row->entries.items[k];
                if (starts_with(entry, "if ") || starts_with(entry, "or ") ||
                    starts_with(entry, "unless ")) {
                    ck_assert_msg(is_portable(strchr(entry, ':') + 2),
                                  "%s:%u: %s", row->file, row->line, entry);
                }
            }
        }
        rows_free(&rows);
    }
    strings_free(&files);
}
