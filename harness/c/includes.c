#include "c/c.h"

#include "this_course.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Two headers that include each other through ".." have endless names. */
#define MOST_FILES 200

static digest follow(digest sum, const char *from, const char *operand,
                     const char *folders, string_list *files) {
    if ((*operand != '"' && *operand != '<') || files->length > MOST_FILES) {
        return digest_number(sum, (uint64_t)getpid() << 32 ^
                                      (uint64_t)clock_seconds());
    }
    const short_string name =
        string_of("%.*s", (int)strcspn(operand + 1, "\">\n"), operand + 1);
    const int beside = name.chars[0] == '/' ? 0 : (int)(base_name(from) - from);
    path found = *operand == '"' ? path_of("%.*s%s", beside, from, name.chars)
                                 : (path){""};
    string_list searched = split_words(folders);
    for (size_t i = 0; i < searched.length && !file_exists(found.chars); i++) {
        found = path_of("%s/%s", searched.items[i], name.chars);
    }
    strings_free(&searched);
    return digest_with_includes(sum, found.chars, folders, files);
}

/* Every command reads every header, so no more is tokenized than matters. */
static token_list tokens_to_last_include(const char *chars) {
    const char *end = chars;
    for (const char *at = chars; (at = strstr(at, "include")) != NULL;) {
        end = at += strcspn(at, "\n");
    }
    return tokens_read(chars, (size_t)(end - chars));
}

digest digest_with_includes(digest sum, const char *file, const char *folders,
                            string_list *files) {
    text code = {0};
    if (strings_contain(files, file) || !text_file_read(file, &code)) {
        return sum;
    }
    strings_add(files, file);
    sum = digest_bytes(sum, code.chars, code.length);
    const token_list tokens = tokens_to_last_include(text_string(&code));
    for (size_t i = 1; i < tokens.length; i++) {
        if (token_is(&tokens.items[i], "#include")) {
            const char *const end =
                strstr(code.chars + tokens.items[i].offset, "include") +
                strlen("include");
            sum = follow(sum, file, end + strspn(end, " \t"), folders, files);
        }
    }
    free(tokens.items);
    text_free(&code);
    return sum;
}

text source_read(const char *file) {
    text code = {0};
    text_file_read(file, &code);
    return code;
}

void list_own_headers(const char *folder, string_list *headers) {
    static const char reserved[] =
        " alloca.h assert.h check.h complex.h ctype.h errno.h fcntl.h fenv.h"
        " float.h inttypes.h iso646.h limits.h locale.h malloc.h math.h"
        " pthread.h setjmp.h signal.h stdalign.h stdarg.h stdatomic.h stdbool.h"
        " stddef.h stdint.h stdio.h stdlib.h stdnoreturn.h string.h strings.h"
        " tgmath.h threads.h time.h uchar.h unistd.h wchar.h wctype.h ";
    string_list all = files_in(folder, ".h");
    for (size_t i = 0; i < all.length; i++) {
        const char *const name = base_name(all.items[i]);
        struct stat status;
        if (lstat(all.items[i], &status) == 0 && S_ISREG(status.st_mode) &&
            strcasestr(reserved, STRING(" %s ", name)) == NULL &&
            !file_exists(PATH("include/%s", name))) {
            strings_add(headers, all.items[i]);
        }
    }
    strings_free(&all);
}

text provided_headers(void) {
    string_list files = {0};
    text all = {0};
    digest_with_includes(0, "include/" COURSE_HEADER, "include", &files);
    for (size_t i = 0; i < files.length; i++) {
        text_file_read(files.items[i], &all);
    }
    strings_free(&files);
    return all;
}
