#include "grader/intake/roster.h"

#include "base/digest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

path one_line(const char *string) {
    text printable = {0};
    text_add_printable(&printable, string, strlen(string));
    path line;
    SET_STRING(line.chars, text_string(&printable));
    text_free(&printable);
    for (char *at = line.chars; (at = strpbrk(at, "\n\t")) != NULL;) {
        *at = ' ';
    }
    return line;
}

/* A name that had to be changed gains a digest, to stay unlike all others. */
static path slug_of(const upload *from) {
    enum { READABLE = 64 };
    const path key = path_of("%s%s%s", from->name,
                             from->name[0] && from->id[0] ? "_" : "", from->id);
    char plain[READABLE] = "";
    size_t length = 0;
    for (const char *at = key.chars; *at && length + 1 < READABLE; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte < 0x80 && (isalnum(byte) || byte == '_')) {
            plain[length++] = (char)tolower(byte);
        } else if (length > 0 && plain[length - 1] != '-') {
            plain[length++] = '-';
        }
    }
    return length > 0 && strcmp(plain, key.chars) == 0
               ? key
               : path_of("%s+%08x", plain,
                         (unsigned)(digest_string(0, key.chars) >> 32) ^
                             (unsigned)digest_string(0, key.chars));
}

student *roster_enroll(roster *class, const upload *from) {
    const path slug = slug_of(from);
    for (size_t i = class->length; i-- > 0;) {
        if (strcmp(class->students[i].slug, slug.chars) == 0) {
            class->students[i].late |= from->late;
            return &class->students[i];
        }
    }
    class->students =
        must_realloc(class->students, class->length + 1, sizeof(student));
    student *const added = &class->students[class->length++];
    *added = (student){.platform = from->platform, .late = from->late};
    SET_STRING(added->name,
               one_line(from->name[0] != '\0' ? from->name : from->id).chars);
    SET_STRING(added->id, one_line(from->id).chars);
    SET_STRING(added->slug, slug.chars);
    return added;
}

static int compare_students(const void *a, const void *b) {
    return strcmp(((const student *)a)->slug, ((const student *)b)->slug);
}

static void add_id_to_name(student *who, const char *name) {
    SET_STRING(who->name, path_of("%s (%s)", name,
                                  who->id[0] != '\0' ? who->id : who->slug)
                              .chars);
}

static void tell_namesakes_apart(roster *class) {
    for (size_t i = 0; i < class->length; i++) {
        char name[sizeof class->students[i].name];
        SET_STRING(name, class->students[i].name);
        for (size_t j = i + 1; j < class->length; j++) {
            if (strcmp(class->students[j].name, name) == 0) {
                add_id_to_name(&class->students[i], name);
                add_id_to_name(&class->students[j], name);
            }
        }
    }
}

void roster_finish(roster *class) {
    if (class->length > 0) {
        qsort(class->students, class->length, sizeof(student),
              compare_students);
    }
    tell_namesakes_apart(class);
}

void roster_free(roster *owned) {
    free(owned->students);
    strings_free(&owned->strays);
    *owned = (roster){0};
}
