#include "kit/tutor/student.h"

#include <sys/stat.h>

void solve(const char *glob) {
    assert_status(in_kit("cp solutions/%s*.c exercises", glob), 0);
}

void write_step(const char *stem, const char *code) {
    scratch_file(
        path_of("kit/exercises/%s.c", stem).chars,
        path_of("#include \"life.h\"\n#include <stdio.h>\n#include <stdlib.h>\n"
                "#include <string.h>\n#include <unistd.h>\n%s\n",
                code)
            .chars);
}

void count_after(const char *statements) {
    write_step(
        "01_num_occurrences",
        path_of("size_t num_occurrences(slice list, const void *value) {\n"
                "    %s\n"
                "    size_t n = 0;\n"
                "    while (list.length-- > 0)\n"
                "        n += list.equal(value, slice_at(list, list.length));\n"
                "    return n;\n"
                "}",
                statements)
            .chars);
}

const char *state_in(const char *output, const char *step) {
    static path state;
    const char *at = strstr(output, step);
    ck_assert_msg(at != NULL, "%s is not in:\n%.2000s", step, output);
    at += strlen(step);
    at += strcspn(at, " ");
    at += strspn(at, " ");
    state = path_of("%.*s", (int)strcspn(at, "\n"), at);
    char *const next_column = strstr(state.chars, "  ");
    if (next_column != NULL) {
        *next_column = '\0';
    }
    return state.chars;
}

void assert_fits_the_screen(const char *output) {
    string_list lines = {0};
    strings_add_lines(&lines, output);
    ck_assert_msg(lines.length <= 23, "%zu lines:\n%.3000s", lines.length,
                  output);
    for (size_t i = 0; i < lines.length; i++) {
        ck_assert_msg(strlen(lines.items[i]) <= 80, "too wide: %s",
                      lines.items[i]);
    }
    strings_free(&lines);
}

void write_tool(const char *name, const char *script) {
    const path file = scratch_file(path_of("bin/%s", name).chars,
                                   path_of("#!/bin/sh\n%s\n", script).chars);
    ck_assert_int_eq(chmod(file.chars, 0755), 0);
}
