#include "grader/intake/receipts.h"

#include "base/encoding.h"

#include <string.h>

/* The labels may be in any language, so only the shape of a line counts. */
static char *after_label(char *line) {
    char *const colon = strchr(line, ':');
    return trim(colon == NULL ? strchr(line, '\0') : colon + 1);
}

/* "Name: Ada Okoye (aokoye)" */
static void read_person(receipts *known, const upload *receipt, char *line) {
    char *const name = after_label(line);
    char *const bracket = strrchr(name, '(');
    if (bracket != NULL && ends_with(name, ")")) {
        name[strlen(name) - 1] = '\0';
        *bracket = '\0';
        strings_add(&known->people, receipt->name);
        strings_add(&known->people, trim(name));
        strings_add(&known->people, bracket + 1);
    }
}

/* A student's comments are in the receipt too, and must not be able to rename
 * the files of another. */
static void read_renames(receipts *known, const upload *receipt,
                         const string_list *lines) {
    const char *original = "";
    for (size_t i = 1; i < lines->length; i++) {
        if (lines->items[i][0] != '\t') {
            continue;
        }
        const char *const value = after_label(lines->items[i]);
        upload file;
        if (read_upload_name(value, false, &file) &&
            strcmp(file.name, receipt->name) == 0 && original[0] != '\0' &&
            strcmp(file.file, original) != 0) {
            strings_add(&known->renames, value);
            strings_add(&known->renames, base_name(original));
        }
        original = value;
    }
}

void receipts_read(const entry *item, void *known) {
    upload receipt;
    text contents = {0};
    string_list lines = {0};
    if (item->kind == ENTRY_FILE &&
        read_upload_name(item->name, false, &receipt) &&
        receipt.platform == PLATFORM_BLACKBOARD && receipt.file[0] == '\0' &&
        entry_read(item, 1 << 20, &contents)) {
        make_plain(&contents);
        strings_add_lines(&lines, text_string(&contents));
    }
    if (lines.length > 0) {
        read_person(known, &receipt, lines.items[0]);
        read_renames(known, &receipt, &lines);
    }
    strings_free(&lines);
    text_free(&contents);
}

void receipts_apply(const receipts *known, const char *top, upload *read) {
    for (size_t i = 0; i < known->renames.length; i += 2) {
        if (strcmp(known->renames.items[i], top) == 0) {
            SET_STRING(read->file, known->renames.items[i + 1]);
        }
    }
    for (size_t i = 0; i < known->people.length; i += 3) {
        if (strcmp(known->people.items[i], read->name) == 0) {
            SET_STRING(read->name, known->people.items[i + 1]);
            SET_STRING(read->id, known->people.items[i + 2]);
            return;
        }
    }
}

void receipts_free(receipts *owned) {
    strings_free(&owned->people);
    strings_free(&owned->renames);
}
