#include "grader/intake/intake.h"

#include "grader/intake/parts.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const intake_options *options;
    download_layout found;
    receipts known;
    roster *class;
    bool is_from_brightspace;
    int disk_error;
} sorter;

bool in_shard(const student *who, shard share) {
    const digest sum = digest_string(0, who->slug);
    return (sum ^ sum >> 32) % share.count == share.number - 1;
}

static void deliver(sorter *post, const upload *from, const char *rest,
                    entry item) {
    const student *const who = roster_enroll(post->class, from);
    text name = {0};
    text_addf(&name, "%s%s%s", from->file,
              from->file[0] != '\0' && *rest != '\0' ? "/" : "", rest);
    item.name = text_string(&name);
    const path spool = path_of("%s/%s", post->options->spools, who->slug);
    if (in_shard(who, post->options->share) &&
        !spool_add(spool.chars, post->options->all, &item, from->stamp)) {
        post->disk_error = errno;
    }
    text_free(&name);
}

/* Finds whose an entry inside the wrapper is, and in `rest` its name below the
 * upload. Returns false if it is no one's. */
static bool find_owner(const sorter *post, const char *name, entry *item,
                       upload *from, const char **rest) {
    const short_string top = first_part(name, rest);
    const bool is_a_folder = **rest != '\0' || item->kind == ENTRY_FOLDER ||
                             item->kind == ENTRY_UNREADABLE;
    if (receipts_identify(&post->known, top.chars, is_a_folder, from)) {
        /* A receipt shows that the student exists, and no more. */
        if (from->file[0] == '\0' && !is_a_folder) {
            item->kind = ENTRY_FOLDER;
        }
        return true;
    }
    SET_STRING(from->name,
               is_a_folder ? top.chars : owner_name(top.chars).chars);
    SET_STRING(from->file, is_a_folder ? "" : top.chars);
    return is_a_folder || (item->kind == ENTRY_FILE && archive_ending(name));
}

static void note_stray(sorter *post, const entry *item) {
    const char *const why =
        item->kind == ENTRY_LINK       ? "a link, which is never followed"
        : item->kind == ENTRY_ESCAPING ? "its name leads out of the archive"
                                       : "it cannot be told whose this is";
    strings_addf(&post->class->strays, "%.300s: %s", one_line(item->name).chars,
                 why);
}

static bool is_platforms_own(const sorter *post, const entry *item) {
    return post->is_from_brightspace &&
           strcmp(item->name,
                  PATH("%sindex.html", post->found.wrapper.chars)) == 0;
}

static void sort_entry(const entry *item, void *context) {
    sorter *const post = context;
    const char *const wrapper = post->found.wrapper.chars;
    entry moved = *item;
    upload from = {0};
    const char *rest = item->name;
    if (post->found.owner.chars[0] != '\0') {
        SET_STRING(from.name, post->found.owner.chars);
        deliver(post, &from, rest, moved);
    } else if (item->kind != ENTRY_ESCAPING &&
               starts_with(item->name, wrapper) &&
               find_owner(post, item->name + strlen(wrapper), &moved, &from,
                          &rest)) {
        deliver(post, &from, rest, moved);
    } else if (item->kind != ENTRY_FOLDER && !is_platforms_own(post, item)) {
        note_stray(post, item);
    }
}

static void preview_entry(const entry *item, void *context) {
    sorter *const post = context;
    if (starts_with(item->name, post->found.wrapper.chars)) {
        entry inside = *item;
        inside.name += strlen(post->found.wrapper.chars);
        const char *rest = NULL;
        upload from;
        read_upload_name(first_part(inside.name, &rest).chars, true, &from);
        post->is_from_brightspace |= from.platform == PLATFORM_BRIGHTSPACE;
        if (*rest == '\0') {
            receipts_read(&inside, &post->known);
        }
    }
}

static bool sort_download(sorter *post, text *cause) {
    const intake_options *const options = post->options;
    if (options->owner != NULL) {
        post->found.source = path_of("%s", options->source);
        post->found.owner = path_of("%s", options->owner);
        /* Even if there is nothing at all to walk. */
        sort_entry(&(entry){.name = "", .kind = ENTRY_FOLDER}, post);
    } else if (!layout_find(options->source, options->all, &post->found,
                            cause)) {
        return false;
    }
    const char *const source = post->found.source.chars;
    return walk_source(source, preview_entry, post, cause) &&
           walk_source(source, sort_entry, post, cause);
}

bool intake_read(const intake_options *options, roster *class, text *error) {
    sorter post = {.options = options, .class = class};
    text cause = {0};
    *class = (roster){0};
    const bool walked = sort_download(&post, &cause);
    if (!walked) {
        text_addf(error, "Cannot read %s as a folder or an archive: %s.",
                  options->source, text_string(&cause));
    } else if (post.disk_error != 0) {
        text_addf(error, "Cannot write in %s: %s.", options->spools,
                  strerror(post.disk_error));
    } else if (class->length == 0) {
        text_addf(error,
                  "There is no submission in %s. It should be a platform's "
                  "download, or hold a folder or an archive for each student.",
                  options->source);
        for (size_t i = 0; i < class->strays.length; i++) {
            text_addf(error, "\n  %s", class->strays.items[i]);
        }
    }
    roster_finish(class);
    receipts_free(&post.known);
    text_free(&cause);
    return walked && post.disk_error == 0 && class->length > 0;
}
