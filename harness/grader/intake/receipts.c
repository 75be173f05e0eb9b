/* The labels of a receipt may be in any language, so only its shape counts. */
#include "grader/intake/parts.h"

#include <string.h>

/* "Name: Ada Okoye (aokoye)" */
static void read_person(receipts *known, const char *start, char *line) {
    match found;
    if (matches(trim(line), "^[^:]*:(.*)\\(([^(]*)\\)$", &found)) {
        const char *const username = found.group[2];
        strings_add(&known->people, start);
        strings_add(&known->people, trim(found.group[1]));
        strings_add(&known->people, username);
        if (ends_with(start, STRING("_%s", username))) {
            copy_string(known->title, strlen(start) - strlen(username) + 1,
                        start);
        }
    }
}

/* The files come last, as pairs of indented lines. What is above them may be a
 * student's comment, which must not be able to claim a file. */
static void read_files(receipts *known, const char *receipt,
                       const string_list *lines) {
    size_t first = lines->length;
    while (first > 1 && strchr("\t", lines->items[first - 1][0]) != NULL) {
        first--;
    }
    const char *original = NULL;
    for (size_t i = first; i < lines->length; i++) {
        char *const colon = strchr(lines->items[i], ':');
        const char *const value = colon == NULL ? "" : trim(colon + 1);
        if (value[0] != '\0' && original != NULL) {
            strings_add(&known->files, value);
            strings_add(&known->files, base_name(original));
            strings_add(&known->files, receipt);
            original = NULL;
        } else if (value[0] != '\0') {
            original = value;
        }
    }
}

void receipts_add(receipts *known, const char *name, const upload *sent,
                  const walker *item) {
    text contents = {0};
    const bool is_read = walk_read(item, MAX_HANDIN_BYTES, &contents);
    make_plain(&contents);
    string_list lines = split_lines(text_string(&contents));
    if (is_read && lines.length > 0) {
        read_person(known, sent->name, lines.items[0]);
        read_files(known, name, &lines);
    }
    strings_free(&lines);
    text_free(&contents);
}

/* A name that says whose it is can be claimed by that student alone. Any other
 * goes to the one receipt that lists it. */
static void find_claim(const receipts *known, const char *top, upload *read) {
    const upload named = *read;
    for (size_t i = 0; i < known->files.length; i += 3) {
        char *const *const claim = &known->files.items[i];
        upload owner;
        if (strcmp(claim[0], top) != 0 ||
            !read_upload_name(claim[2], false, &owner)) {
            continue;
        }
        if (read->platform == PLATFORM_NONE) {
            *read = owner;
        }
        if (strcmp(read->name, owner.name) == 0) {
            SET_STRING(read->file, claim[1]);
        } else if (named.platform == PLATFORM_NONE) {
            *read = named;
            return;
        }
    }
}

bool receipts_identify(const receipts *known, const char *top, bool is_a_folder,
                       upload *read) {
    read_upload_name(top, is_a_folder, read);
    if (!is_a_folder) {
        find_claim(known, top, read);
    }
    if (read->platform != PLATFORM_BLACKBOARD) {
        return read->platform != PLATFORM_NONE;
    }
    for (size_t i = 0; i < known->people.length; i += 3) {
        if (strcmp(known->people.items[i], read->name) == 0) {
            SET_STRING(read->name, known->people.items[i + 1]);
            SET_STRING(read->id, known->people.items[i + 2]);
            return true;
        }
    }
    if (known->title[0] != '\0' && starts_with(read->name, known->title)) {
        SET_STRING(read->id, read->name + strlen(known->title));
        SET_STRING(read->name, read->id);
    }
    return true;
}
