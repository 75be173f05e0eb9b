#include "grader/intake/parts.h"

#include <stdlib.h>
#include <string.h>

/* The different names seen so far, counted as far as two. */
typedef struct {
    path first;
    size_t count;
} few_names;

/* What lies directly inside the wrapper. */
typedef struct {
    const course *all;
    const char *wrapper;
    few_names owners;  /* folders and archives that could be a student's */
    few_names workers; /* those of them that could hold work */
    bool has_uploads;  /* named as a platform does */
    bool has_work;     /* exercises/, or files to hand in */
} survey;

short_string first_part(const char *name, const char **rest) {
    const size_t length = strcspn(name, "/");
    *rest = name + length + (name[length] == '/');
    return string_of("%.*s", (int)length, name);
}

short_string owner_name(const char *name) {
    const char *const last = base_name(name);
    return string_of("%.*s", (int)(strlen(last) - archive_ending(last)), last);
}

static void note_name(few_names *seen, const path *name) {
    if (seen->count == 0) {
        *seen = (few_names){*name, 1};
    } else if (strcmp(seen->first.chars, name->chars) != 0) {
        seen->count = 2;
    }
}

static void survey_entry(const entry *item, void *context) {
    survey *const seen = context;
    if (item->kind == ENTRY_ESCAPING ||
        !starts_with(item->name, seen->wrapper)) {
        return;
    }
    const char *rest = NULL;
    const short_string top =
        first_part(item->name + strlen(seen->wrapper), &rest);
    const bool is_a_folder = *rest != '\0' || item->kind == ENTRY_FOLDER;
    const bool is_archive = archive_ending(item->name) > 0;
    const bool is_work =
        read_handin_name(seen->all, item->name, &(handin_name){0});
    const file_role where = place_of(top.chars);
    if (read_upload_name(top.chars, is_a_folder, &(upload){0})) {
        seen->has_uploads = true;
    } else if (where == PLACE_HIDDEN) {
        return;
    } else if (where != PLACE_ELSEWHERE || (is_work && !is_a_folder)) {
        seen->has_work |= is_work || where == PLACE_EXERCISES;
    } else if (is_a_folder || is_archive) {
        note_name(&seen->owners, &top);
        if (is_work || is_archive) {
            note_name(&seen->workers, &top);
        }
    }
}

/* In a folder, a lone student's own folder gives the name. An archive is more
 * likely to be named after its student than the folder inside it is. */
static short_string lone_owner(const download_layout *found) {
    const char *rest = NULL;
    if (is_folder(found->source.chars) && found->wrapper.chars[0] != '\0') {
        return first_part(found->wrapper.chars, &rest);
    }
    path full = found->source;
    return owner_name(realpath(found->source.chars, full.chars) != NULL
                          ? full.chars
                          : found->source.chars);
}

bool layout_find(const char *source, const course *all, download_layout *found,
                 text *error) {
    *found = (download_layout){.source = path_of("%s", source)};
    for (;;) {
        survey seen = {.all = all, .wrapper = found->wrapper.chars};
        if (!walk_source(found->source.chars, survey_entry, &seen, error)) {
            return false;
        }
        if (!seen.has_uploads && seen.has_work && seen.workers.count < 2) {
            found->owner = lone_owner(found);
            return true;
        }
        const path inner =
            path_of("%s%s/", found->wrapper.chars, seen.owners.first.chars);
        if (seen.has_uploads || seen.owners.count != 1 ||
            inner.chars[0] == '\0') {
            /* A lone student with nothing to grade is a student still. */
            if (!seen.has_uploads && seen.owners.count == 0 &&
                found->wrapper.chars[0] != '\0') {
                found->owner = lone_owner(found);
            }
            return true;
        }
        if (archive_ending(seen.owners.first.chars) == 0) {
            found->wrapper = inner;
            continue;
        }
        /* A folder may hold nothing but the download, still packed. */
        const path archive =
            path_of("%s/%s%s", found->source.chars, found->wrapper.chars,
                    seen.owners.first.chars);
        download_layout inside;
        text ignored = {0};
        if (!is_folder(archive.chars) && file_exists(archive.chars) &&
            layout_find(archive.chars, all, &inside, &ignored) &&
            inside.owner.chars[0] == '\0') {
            *found = inside;
        }
        text_free(&ignored);
        return true;
    }
}
