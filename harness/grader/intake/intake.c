#include "grader/intake/parts.h"

#include <string.h>

bool in_shard(const student *who, shard share) {
    const digest sum = digest_string(0, who->slug);
    return (sum ^ sum >> 32) % share.count == share.number - 1;
}

/* Finds whose the entry is, and in `rest` its name below the upload. Returns
 * false if it is no one's. */
static bool find_owner(const download_layout *found, walker *item, upload *from,
                       const char **rest) {
    const char *const wrapper = found->wrapper.chars;
    *rest = item->name.chars;
    *from = (upload){0};
    if (found->owner.chars[0] != '\0') {
        SET_STRING(from->name, found->owner.chars);
        return true;
    }
    if (item->kind == ENTRY_ESCAPING || !starts_with(*rest, wrapper)) {
        return false;
    }
    const short_string top = first_part(*rest + strlen(wrapper), rest);
    const bool is_a_folder = **rest != '\0' || item->kind == ENTRY_FOLDER ||
                             item->kind == ENTRY_UNREADABLE;
    if (receipts_identify(&found->known, top.chars, is_a_folder, from)) {
        /* A receipt shows that the student exists, and no more. */
        if (from->file[0] == '\0' && !is_a_folder) {
            item->kind = ENTRY_FOLDER;
        }
        return true;
    }
    SET_STRING(from->name,
               is_a_folder ? top.chars : owner_name(top.chars).chars);
    SET_STRING(from->file, is_a_folder ? "" : top.chars);
    return is_a_folder ||
           (item->kind == ENTRY_FILE && archive_ending(top.chars) > 0);
}

static void note_stray(roster *class, const download_layout *found,
                       const walker *item) {
    const bool is_index =
        found->is_from_brightspace &&
        strcmp(item->name.chars, PATH("%sindex.html", found->wrapper.chars)) ==
            0;
    const char *const why =
        item->kind == ENTRY_LINK       ? "a link, which is never followed"
        : item->kind == ENTRY_ESCAPING ? "its name leads out of the archive"
                                       : "it cannot be told whose this is";
    if (item->kind != ENTRY_FOLDER && !is_index) {
        strings_addf(&class->strays, "%.300s: %s", LINE(item->name.chars), why);
    }
}

roster intake_read(const course *all, const char *source, const char *owner,
                   const char *spools, shard share) {
    roster class = {0};
    download_layout found =
        owner == NULL ? layout_of(source, all)
                      : (download_layout){path_of("%s", source),
                                          .owner = path_of("%s", owner)};
    upload from = {0};
    if (owner != NULL) { /* Even if there is nothing at all to walk. */
        SET_STRING(from.name, owner);
        roster_enroll(&class, &from);
    }
    walker item = walk_source(found.source.chars);
    for (const char *rest = NULL; walk_next(&item);) {
        if (!find_owner(&found, &item, &from, &rest)) {
            note_stray(&class, &found, &item);
            continue;
        }
        const student *const who = roster_enroll(&class, &from);
        text name = {0};
        text_add(&name, from.file);
        text_add_item(&name, "/", rest);
        if (in_shard(who, share)) {
            spool_add(PATH("%s/%s", spools, who->slug), all, &item,
                      text_string(&name), from.stamp);
        }
        text_free(&name);
    }
    strings_free(&found.known.people);
    strings_free(&found.known.files);
    if (item.fault[0] != '\0') {
        die("Cannot read %s as a folder or an archive: %s.", source,
            item.fault);
    }
    if (class.length == 0) {
        text_addf(&failure,
                  "There is no submission in %s. It should be a platform's "
                  "download, or hold a folder or an archive for each student.",
                  source);
        for (size_t i = 0; i < class.strays.length; i++) {
            text_addf(&failure, "\n  %s", class.strays.items[i]);
        }
    }
    must(class.length > 0);
    roster_finish(&class);
    return class;
}
