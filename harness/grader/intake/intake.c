/* Where in a download the students are, and whose each entry is. */
#include "grader/intake/parts.h"

#include <stdlib.h>
#include <string.h>

/* The different names seen so far, counted as far as two. */
typedef struct {
    path first;
    size_t count;
} few_names;

typedef struct {
    path source;  /* the folder or archive to walk */
    path wrapper; /* "", or the folders around everything, ending in '/' */
    path owner;   /* if the source is one student's work, a name; else "" */
    receipts known;

    /* The rest is of what lies directly inside the wrapper. */
    few_names owners;  /* folders and archives that could be a student's */
    few_names workers; /* those of them that could hold work */
    bool has_uploads;  /* named as a platform does */
    bool has_work;     /* exercises/, or files to hand in */
    bool has_index;    /* Brightspace's index.html, which is no stray */
} layout;

bool in_shard(const student *who, shard share) {
    const digest sum = digest_string(0, who->slug);
    return (sum ^ sum >> 32) % share.count == share.number - 1;
}

/* The first part of the entry's name inside the wrapper, or "" if it is not in
 * there; and in `rest` what follows that part. */
static short_string top_of(const layout *found, const walker *item,
                           const char **rest) {
    const char *const wrapper = found->wrapper.chars;
    const char *const name =
        item->kind != ENTRY_ESCAPING && starts_with(item->name.chars, wrapper)
            ? item->name.chars + strlen(wrapper)
            : "";
    const size_t length = strcspn(name, "/");
    *rest = name + length + (name[length] == '/');
    return string_of("%.*s", (int)length, name);
}

/* The last part of `name`, without an archive's ending. */
static short_string owner_name(const char *name) {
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

static void survey_entry(layout *seen, const course *all, const walker *item) {
    const char *rest = NULL;
    const short_string top = top_of(seen, item, &rest);
    const bool is_a_folder = *rest != '\0' || item->kind == ENTRY_FOLDER;
    const bool is_archive = archive_ending(item->name.chars) > 0;
    const bool is_work =
        ends_with(target_of(all, item->name.chars).chars, ".c");
    const file_role where = place_of(top.chars);
    upload sent;
    if (read_upload_name(top.chars, is_a_folder, &sent)) {
        seen->has_uploads = true;
        seen->has_index |= sent.platform == PLATFORM_BRIGHTSPACE;
        if (sent.platform == PLATFORM_BLACKBOARD && sent.file[0] == '\0' &&
            !is_a_folder && item->kind == ENTRY_FILE) {
            receipts_add(&seen->known, top.chars, &sent, item);
        }
    } else if (where == PLACE_HIDDEN || top.chars[0] == '\0') {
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
static short_string lone_owner(const char *source, const char *wrapper) {
    path full;
    return is_folder(source) && wrapper[0] != '\0'
               ? string_of("%.*s", (int)strcspn(wrapper, "/"), wrapper)
               : owner_name(realpath(source, full.chars) ? full.chars : source);
}

/* Goes as far down as there is just one folder. Returns false if the source
 * cannot be read. */
static bool unwrap(const char *source, const course *all, layout *found) {
    path wrapper = {""};
    do {
        *found = (layout){path_of("%s", source), .wrapper = wrapper};
        walker item = walk_source(source);
        while (walk_next(&item)) {
            survey_entry(found, all, &item);
        }
        if (found->has_uploads || item.fault[0] != '\0') {
            return item.fault[0] == '\0';
        }
        /* A lone student with nothing to grade is a student still. */
        if ((found->has_work && found->workers.count < 2) ||
            (found->owners.count == 0 && wrapper.chars[0] != '\0')) {
            found->owner = lone_owner(source, wrapper.chars);
            return true;
        }
        wrapper = path_of("%s%s/", wrapper.chars, found->owners.first.chars);
    } while (found->owners.count == 1 && wrapper.chars[0] != '\0' &&
             archive_ending(found->owners.first.chars) == 0);
    return true;
}

static layout layout_of(const char *source, const course *all) {
    layout found;
    layout inside;
    const bool has_one = unwrap(source, all, &found) && !found.has_uploads &&
                         found.owners.count == 1 && !*found.owner.chars;
    /* A folder may hold nothing but the download, still packed. */
    const path packed = path_of("%s/%s%s", source, found.wrapper.chars,
                                found.owners.first.chars);
    return has_one && !is_folder(packed.chars) &&
                   unwrap(packed.chars, all, &inside) && !*inside.owner.chars
               ? inside
               : found;
}

/* Finds whose the entry is, and in `rest` its name below the upload. Returns
 * false if it is no one's. */
static bool find_owner(const layout *found, walker *item, upload *from,
                       const char **rest) {
    *from = (upload){0};
    if (found->owner.chars[0] != '\0') {
        *rest = item->name.chars;
        SET_STRING(from->name, found->owner.chars);
        return true;
    }
    const short_string top = top_of(found, item, rest);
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
    return is_a_folder ? top.chars[0] != '\0'
                       : item->kind == ENTRY_FILE && archive_ending(top.chars);
}

static void note_stray(roster *class, const layout *found, const walker *item) {
    const path index = path_of("%sindex.html", found->wrapper.chars);
    const char *const why =
        item->kind == ENTRY_LINK       ? "a link, which is never followed"
        : item->kind == ENTRY_ESCAPING ? "its name leads out of the archive"
                                       : "it cannot be told whose this is";
    if (item->kind != ENTRY_FOLDER &&
        !(found->has_index && strcmp(item->name.chars, index.chars) == 0)) {
        strings_addf(&class->strays, "%.300s: %s", LINE(item->name.chars), why);
    }
}

static int compare_students(const void *a, const void *b) {
    return strcmp(((const student *)a)->slug, ((const student *)b)->slug);
}

roster intake_read(const course *all, const char *source, const char *owner,
                   const char *spools, shard share) {
    roster class = {0};
    layout found = owner == NULL ? layout_of(source, all)
                                 : (layout){path_of("%s", source),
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
        if (in_shard(who, share)) {
            spool_add(PATH("%s/%s", spools, who->slug), all, &item,
                      STRING("%s%s%s", from.file,
                             *from.file && *rest ? "/" : "", rest),
                      from.stamp);
        }
    }
    strings_free(&found.known.people);
    strings_free(&found.known.files);
    if (item.fault[0] != '\0') {
        die("Cannot read %s as a folder or an archive: %s.", source,
            item.fault);
    }
    if (class.length == 0) {
        text strays = {0};
        for (size_t i = 0; i < class.strays.length; i++) {
            text_addf(&strays, "\n  %s", class.strays.items[i]);
        }
        die("There is no submission in %s. It should be a platform's download, "
            "or hold a folder or an archive for each student.%s",
            source, text_string(&strays));
    }
    qsort(class.students, class.length, sizeof(student), compare_students);
    for (size_t i = 0; i < class.length; i++) {
        for (size_t k = i + 1; k < class.length; k++) {
            tell_apart(&class.students[i], &class.students[k]);
        }
    }
    return class;
}
