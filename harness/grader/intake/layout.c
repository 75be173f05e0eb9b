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

static void survey_entry(survey *seen, download_layout *found,
                         const course *all, const walker *item) {
    const char *const name = item->name.chars + strlen(found->wrapper.chars);
    const char *rest = NULL;
    const short_string top = first_part(name, &rest);
    const bool is_a_folder = *rest != '\0' || item->kind == ENTRY_FOLDER;
    const bool is_archive = archive_ending(name) > 0;
    const bool is_work =
        ends_with(target_of(all, item->name.chars).chars, ".c");
    const file_role where = place_of(top.chars);
    upload sent;
    if (read_upload_name(top.chars, is_a_folder, &sent)) {
        seen->has_uploads = true;
        found->is_from_brightspace |= sent.platform == PLATFORM_BRIGHTSPACE;
        text receipt = {0};
        if (sent.platform == PLATFORM_BLACKBOARD && sent.file[0] == '\0' &&
            !is_a_folder && item->kind == ENTRY_FILE &&
            walk_read(item, MAX_HANDIN_BYTES, &receipt)) {
            receipts_add(&found->known, name, &sent, &receipt);
        }
        text_free(&receipt);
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

/* Goes as far down as there is just one folder. Returns false if the source
 * cannot be read. */
static bool unwrap(download_layout *found, const course *all, survey *seen) {
    *seen = (survey){0};
    walker item = walk_source(found->source.chars);
    while (walk_next(&item)) {
        if (item.kind != ENTRY_ESCAPING &&
            starts_with(item.name.chars, found->wrapper.chars)) {
            survey_entry(seen, found, all, &item);
        }
    }
    const path inner =
        path_of("%s%s/", found->wrapper.chars, seen->owners.first.chars);
    if (seen->has_uploads || item.fault[0] != '\0') {
        return item.fault[0] == '\0';
    }
    /* A lone student with nothing to grade is a student still. */
    if ((seen->has_work && seen->workers.count < 2) ||
        (seen->owners.count == 0 && found->wrapper.chars[0] != '\0')) {
        found->owner = lone_owner(found);
    } else if (seen->owners.count == 1 && inner.chars[0] != '\0' &&
               archive_ending(seen->owners.first.chars) == 0) {
        found->wrapper = inner;
        return unwrap(found, all, seen);
    }
    return true;
}

download_layout layout_of(const char *source, const course *all) {
    download_layout found = {.source = path_of("%s", source)};
    survey seen;
    if (!unwrap(&found, all, &seen) || seen.has_uploads ||
        seen.owners.count != 1 || found.owner.chars[0] != '\0') {
        return found;
    }
    /* A folder may hold nothing but the download, still packed. */
    download_layout inside = {.source = path_of("%s/%s%s", source,
                                                found.wrapper.chars,
                                                seen.owners.first.chars)};
    const bool is_download = !is_folder(inside.source.chars) &&
                             unwrap(&inside, all, &seen) &&
                             inside.owner.chars[0] == '\0';
    return is_download ? inside : found;
}
