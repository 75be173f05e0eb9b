#include "grader/author/author.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SKELETON_FOLDER "harness/grader/author/skeleton"
#define LAST_NUMBER 99

static const struct {
    const char *skeleton, *folder, *suffix;
    const char *advice;
} parts[] = {
    {"stub", EXERCISES_FOLDER, ".c", "the stub"},
    {"reference", SOLUTIONS_FOLDER, ".c", "the reference"},
    {"suite", "tests", "_test.c", "examples and edge cases"},
    {"handout", "handouts", ".md", "the handout, with its hints"},
};

static path part_file(size_t part, const char *stem) {
    return path_of("%s/%s%s", parts[part].folder, stem, parts[part].suffix);
}

static const char *function_of(const char *stem) {
    return stem + strlen("00_");
}

void list_unwritten(const course_step *step, string_list *files) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const path file = part_file(i, step->stem);
        if (is_unwritten(file.chars)) {
            strings_add(files, file.chars);
        }
    }
}

/* The compiler knows C's own words, and all that a step's files include. */
static bool is_free_in_c(const char *name) {
    string_list argv = shell_argv(
        "echo \"int main(void); enum { $0 = 1 }; _Static_assert($0, "
        "\\\"\\\");\" | "
        "${CC:-cc} -Iinclude -include " COURSE_HEADER " -include math.h "
        "-include stdio.h -include stdlib.h "
        "-include string.h -include time.h -include unistd.h "
        "-fsyntax-only -x c -");
    strings_add(&argv, name);
    process_result ran = process_run(&(command){.argv = argv.items});
    const bool is_free = process_succeeded(&ran);
    process_result_free(&ran);
    strings_free(&argv);
    return is_free;
}

/* "12_population", for that or for "Population". */
static bool choose_stem(const course *all, const char *typed, path *stem,
                        text *report) {
    const unsigned long last =
        strtoul(all->steps[all->length - 1].stem, NULL, 10);
    const size_t digits = strspn(typed, DIGITS);
    const bool is_numbered = digits > 0 && typed[digits] != '\0' &&
                             strchr("_- ", typed[digits]) != NULL;
    const unsigned long number =
        is_numbered ? strtoul(typed, NULL, 10) : last + 1;
    short_string name = string_of("%s", typed + (is_numbered ? digits + 1 : 0));
    name.chars[strlen(name.chars) - (ends_with(name.chars, ".c") ? 2 : 0)] =
        '\0';
    for (char *at = name.chars; *at != '\0'; at++) {
        *at = (char)(*at == '-' || *at == ' ' ? '_'
                                              : tolower((unsigned char)*at));
    }
    *stem = path_of("%02lu_%s", number, name.chars);
    const course_step *const namesake = course_find(all, name.chars);
    if (!islower((unsigned char)name.chars[0]) ||
        strlen(stem->chars) >= NAME_SIZE ||
        name.chars[strspn(name.chars,
                          "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
        text_add(report,
                 "NAME takes the name of a C function, of up to 60 letters, "
                 "digits and _, as in:\n  make new-step NAME=population\n");
    } else if (namesake != NULL) {
        text_addf(report, "Step %s already has the name %s.\n", namesake->stem,
                  name.chars);
    } else if (all->length == MAX_STEPS) {
        text_addf(report, "A course can have at most %d steps.\n", MAX_STEPS);
    } else if (number <= last || number > LAST_NUMBER) {
        text_addf(report,
                  "A new step's number comes after %02lu, and is at most %d.\n",
                  last, LAST_NUMBER);
    } else if (!is_free_in_c(name.chars)) {
        text_addf(report,
                  "C, its library or the kit already has the name %s. Choose "
                  "another.\n",
                  name.chars);
    }
    return report->length == 0;
}

static bool add_skeleton(text *to, const char *skeleton, const char *stem) {
    const short_string number = string_of("%.2s", stem);
    const char *const fields[][2] = {
        {"@STEM@", stem},
        {"@NAME@", function_of(stem)},
        {"@NUMBER@", number.chars},
        {"@HEADER@", COURSE_HEADER},
        {"@PROVIDED@",
         COURSE_PROVIDED[0] != '\0' ? COURSE_PROVIDED "/*.c " : ""}};
    text source = {0};
    const bool ok =
        file_read(PATH(SKELETON_FOLDER "/%s.txt", skeleton), &source);
    for (const char *at = text_string(&source); *at != '\0';) {
        size_t field = 0;
        while (field < COUNT_OF(fields) && !starts_with(at, fields[field][0])) {
            field++;
        }
        if (field < COUNT_OF(fields)) {
            text_add(to, fields[field][1]);
            at += strlen(fields[field][0]);
        } else {
            text_add_bytes(to, at++, 1);
        }
    }
    text_free(&source);
    return ok;
}

static bool write_part(size_t part, const char *stem) {
    text contents = {0};
    draft file;
    bool ok = add_skeleton(&contents, parts[part].skeleton, stem) &&
              folder_make(parts[part].folder) &&
              draft_open(&file, part_file(part, stem).chars);
    if (ok) {
        file.keeps_existing = true;
        fputs(text_string(&contents), file.stream);
        ok = draft_publish(&file);
    }
    text_free(&contents);
    return ok;
}

/* Before the #endif of the header's guard. */
static bool declare(const char *stem) {
    text header = {0};
    text grown = {0};
    bool ok = file_read(COURSE_FILE, &header);
    const char *const start = text_string(&header);
    const char *end = start + header.length;
    for (const char *at = start; (at = strstr(at, "\n#endif")) != NULL;) {
        end = ++at;
    }
    text_add_bytes(&grown, start, (size_t)(end - start));
    ok = ok && add_skeleton(&grown, "declaration", stem);
    text_add(&grown, end);
    ok = ok && text_file_write(COURSE_FILE, &grown);
    text_free(&grown);
    text_free(&header);
    return ok;
}

/* All of it, or none. */
static bool write_step(const char *stem, text *report) {
    size_t written = 0;
    while (written < COUNT_OF(parts) && write_part(written, stem)) {
        written++;
    }
    if (written == COUNT_OF(parts) && declare(stem)) {
        return true;
    }
    const char *const cause = strerror(errno);
    text_addf(report, "Cannot write %s: %s.\n",
              written < COUNT_OF(parts) ? part_file(written, stem).chars
                                        : COURSE_FILE,
              cause);
    while (written-- > 0) {
        remove(part_file(written, stem).chars);
    }
    return false;
}

static void add_directions(text *to, const char *stem) {
    text_addf(to,
              "%s works as it stands, with a function that counts digits.\n"
              "Make it yours wherever these say " UNWRITTEN_MARK
              ":\n\n  %-36s %s\n",
              stem, COURSE_FILE, "the contract and the points");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        text_addf(to, "  %-36s %s\n", part_file(i, stem).chars,
                  parts[i].advice);
    }
    text_addf(to,
              "\nThen try it. handouts/authoring.md has the rest.\n"
              "  make test STEP=%.2s                   should be to do\n"
              "  make test STEP=%.2s FROM=solutions    should be done\n",
              stem, stem);
}

bool author_new_step(const course *all, char *const *argv, text *report) {
    path stem;
    if (!choose_stem(all, option(argv, "NAME", ""), &stem, report) ||
        !write_step(stem.chars, report)) {
        text_add(report, "Nothing was changed.");
        return false;
    }
    add_directions(report, stem.chars);
    return true;
}
