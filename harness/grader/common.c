#include "grader/common.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

text failure;
short_string *shared_cause;

/* A worker inherits these, but they are not its to remove. */
static string_list temporaries;
static pid_t their_owner;

void remove_on_failure(const char *name) {
    their_owner = getpid();
    strings_add(&temporaries, name);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&failure, format, arguments);
    va_end(arguments);
    static text shown;
    text_add_printable(&shown, failure.chars, failure.length);
    fflush(stdout);
    if (shared_cause != NULL) {
        *shared_cause = one_line(text_string(&shown));
    } else {
        fprintf(stderr, "%s%s", text_string(&shown),
                ends_with(text_string(&shown), "\n") ? "" : "\n");
    }
    for (size_t i = 0; their_owner == getpid() && i < temporaries.length; i++) {
        remove_tree(temporaries.items[i]);
    }
    exit(EXIT_FAILURE);
}

void must(bool holds) {
    if (!holds) {
        die("%s", "");
    }
}

void must_be_able(bool succeeded, const char *action, const char *name) {
    must(succeeded || fail_to(&failure, action, name));
}

FILE *output_open(draft *file, const char *name) {
    must_be_able(draft_open(file, name), "write", name);
    remove_on_failure(file->temporary.chars);
    return file->stream;
}

void output_close(draft *file) {
    must_be_able(draft_publish(file), "write", file->name.chars);
}

void output_text(const char *name, text *contents) {
    must_be_able(text_file_write(name, contents), "write", name);
    text_free(contents);
}

short_string one_line(const char *string) {
    text printable = {0};
    text_add_printable(&printable, string, strlen(string));
    short_string line;
    SET_STRING(line.chars, text_string(&printable));
    text_free(&printable);
    for (char *at = line.chars; (at = strpbrk(at, "\n\t")) != NULL;) {
        *at = ' ';
    }
    return line;
}

short_string trimmed_span(const char *start, const char *end) {
    short_string part = string_of("%.*s", (int)(end - start), start);
    return string_of("%s", trim(part.chars));
}
