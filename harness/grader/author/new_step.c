#include "grader/author/author.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SKELETON_FOLDER "harness/grader/author/skeleton"
#define LAST_NUMBER 99
#define UNCHANGED "\nNothing was changed."

static const struct {
    const char *skeleton, *folder, *suffix;
    const char *advice;
} parts[] = {
    {"stub", EXERCISES_FOLDER, ".c", "the stub"},
    {"reference", SOLUTIONS_FOLDER, ".c", "the reference"},
    {"suite", "tests", "_test.c", "examples and edge cases"},
    {"handout", "handouts", ".md", "the handout; link to it from the index"},
};

static path part_file(size_t part, const char *stem) {
    return path_of("%s/%s%s", parts[part].folder, stem, parts[part].suffix);
}

void mention_unwritten(const course_step *step) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const path file = part_file(i, step->stem);
        if (is_unwritten(file.chars)) {
            printf("Note: %s still says " UNWRITTEN_MARK ".\n", file.chars);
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
static path choose_stem(const course *all, const char *typed) {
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
    const path stem = path_of("%02lu_%s", number, name.chars);
    const course_step *const namesake = course_find(all, name.chars);
    if (!islower((unsigned char)name.chars[0]) ||
        strlen(stem.chars) >= NAME_SIZE ||
        name.chars[strspn(name.chars,
                          "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
        die("NAME takes the name of a C function, of up to 60 letters, "
            "digits and _, as in:\n  make new-step NAME=population" UNCHANGED);
    } else if (namesake != NULL) {
        die("Step %s already has the name %s." UNCHANGED, namesake->stem,
            name.chars);
    } else if (all->length == MAX_STEPS) {
        die("A course can have at most %d steps." UNCHANGED, MAX_STEPS);
    } else if (number <= last || number > LAST_NUMBER) {
        die("A new step's number comes after %02lu, and is at most "
            "%d." UNCHANGED,
            last, LAST_NUMBER);
    } else if (!is_free_in_c(name.chars)) {
        die("C, its library or the kit already has the name %s. Choose "
            "another." UNCHANGED,
            name.chars);
    }
    return stem;
}

static void add_skeleton(text *to, const char *skeleton, const char *stem) {
    const short_string number = string_of("%.2s", stem);
    const char *const fields[][2] = {
        {"@STEM@", stem},
        {"@NAME@", stem + strlen("00_")},
        {"@NUMBER@", number.chars},
        {"@HEADER@", COURSE_HEADER},
        {"@PROVIDED@",
         COURSE_PROVIDED[0] != '\0' ? COURSE_PROVIDED "/*.c " : ""}};
    text source = {0};
    const path file = path_of(SKELETON_FOLDER "/%s.txt", skeleton);
    must_be_able(file_read(file.chars, &source), "read", file.chars);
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
}

static void check_written(bool is_written, const char *file) {
    if (!is_written) {
        die("Cannot write %s: %s." UNCHANGED, file, strerror(errno));
    }
}

/* It stays only if the whole step is written. */
static void write_part(size_t part, const char *stem) {
    const path name = part_file(part, stem);
    text contents = {0};
    draft file;
    add_skeleton(&contents, parts[part].skeleton, stem);
    check_written(folder_make(parts[part].folder) &&
                      draft_open(&file, name.chars),
                  name.chars);
    file.keeps_existing = true;
    fputs(text_string(&contents), file.stream);
    check_written(draft_publish(&file), name.chars);
    remove_on_failure(name.chars);
    text_free(&contents);
}

/* Before the #endif of the header's guard. */
static void declare(const char *stem) {
    text header = {0};
    text grown = {0};
    check_written(file_read(COURSE_FILE, &header), COURSE_FILE);
    const char *const start = text_string(&header);
    const char *end = start + header.length;
    for (const char *at = start; (at = strstr(at, "\n#endif")) != NULL;) {
        end = ++at;
    }
    text_add_bytes(&grown, start, (size_t)(end - start));
    add_skeleton(&grown, "declaration", stem);
    text_add(&grown, end);
    check_written(text_file_write(COURSE_FILE, &grown), COURSE_FILE);
    text_free(&grown);
    text_free(&header);
}

void author_new_step(const course *all, char *const *argv) {
    const path chosen = choose_stem(all, option(argv, "NAME", ""));
    const char *const stem = chosen.chars;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        write_part(i, stem);
    }
    declare(stem);
    printf("%s works as it stands, with a function that counts digits.\n"
           "Make it yours wherever these say " UNWRITTEN_MARK
           ":\n\n  %-36s %s\n",
           stem, COURSE_FILE, "the contract and the points");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        printf("  %-36s %s\n", part_file(i, stem).chars, parts[i].advice);
    }
    printf("\nThen try it. handouts/authoring.md has the rest.\n"
           "  make test STEP=%.2s                   should be to do\n"
           "  make test STEP=%.2s FROM=solutions    should be done\n",
           stem, stem);
}
