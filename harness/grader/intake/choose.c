#include "grader/intake/parts.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 30 };

typedef struct {
    char name[256];
    file_meaning meaning;
    bool edited;
    const delivery *from; /* all lie in one history */
    const text *contents;
} candidate;

typedef struct {
    candidate *items;
    size_t length;
    const char *folder;
    intake_notes notes;
} chooser;

void add_flag(flag_list *to, const char *id, const char *name,
              const char *remark) {
    char shown[256];
    SET_STRING(shown, LINE(name));
    const short_string line = string_of("%s%s", shown, LINE(remark));
    bool is_new = true;
    for (size_t i = 0; i < to->length; i++) {
        is_new &= strcmp(to->items[i].words, line.chars) != 0;
    }
    if (is_new && to->length <= MAX_NOTES) {
        const bool fits = to->length < MAX_NOTES;
        flags_add(to, fits ? id : "more", fits ? line.chars : "and more");
    }
}

void add_ignored(string_list *to, const char *name) {
    char shown[256];
    SET_STRING(shown, LINE(name));
    if (to->length <= MAX_NOTES && !strings_contain(to, shown)) {
        strings_add(to, to->length < MAX_NOTES ? shown : "and more");
    }
}

static bool is_in_order(const candidate *a, const candidate *b) {
    return a->from->download != b->from->download ||
           (a->from->stamp.when != UNREADABLE_TIME &&
            b->from->stamp.when != UNREADABLE_TIME);
}

/* The first difference decides. */
static bool is_better(const candidate *a, const candidate *b) {
    const int64_t leads[] = {a->edited - b->edited,
                             is_in_order(a, b) ? a->from - b->from : 0,
                             (a->meaning.place == PLACE_EXERCISES) -
                                 (b->meaning.place == PLACE_EXERCISES),
                             b->meaning.misspelled - a->meaning.misspelled,
                             b->meaning.is_copy - a->meaning.is_copy,
                             (int64_t)a->meaning.repeat - b->meaning.repeat,
                             (int64_t)strlen(b->name) -
                                 (int64_t)strlen(a->name),
                             strcmp(a->name, b->name)};
    size_t i = 0;
    while (i + 1 < COUNT_OF(leads) && leads[i] == 0) {
        i++;
    }
    return leads[i] > 0;
}

static short_string comparison(const candidate *best, const candidate *rival) {
    if (rival->edited && !is_in_order(best, rival)) {
        return string_of(" was taken, not %s, but which came later cannot be "
                         "told from the dates of the uploads",
                         rival->name);
    }
    return string_of(" was taken, not %s%s",
                     !rival->edited             ? "the untouched "
                     : rival->from < best->from ? "the earlier "
                                                : "",
                     rival->name);
}

static void choose(chooser *found, const char *target) {
    const candidate *const end = found->items + found->length;
    const candidate *best = NULL;
    for (const candidate *one = found->items; one < end; one++) {
        if (strcmp(one->meaning.target, target) == 0 &&
            (best == NULL || is_better(one, best))) {
            best = one;
        }
    }
    if (best == NULL) {
        return;
    }
    intake_notes *const notes = &found->notes;
    const char *const code = text_string(best->contents);
    for (const candidate *rival = found->items; rival < end; rival++) {
        if (strcmp(rival->meaning.target, target) == 0 &&
            strcmp(text_string(rival->contents), code) != 0) {
            add_flag(&notes->flags, "rival-file", best->name,
                     comparison(best, rival).chars);
        }
    }
    if (best->meaning.misspelled) {
        add_flag(&notes->flags, "misspelt-file", best->name,
                 STRING(" was taken as %s", base_name(target)));
    }
    strings_add(&notes->taken, best->name);
    notes->contents =
        digest_string(digest_string(notes->contents, target), code);
    if (found->folder != NULL) {
        must_be_able(text_file_write(PATH("%s/%s", found->folder, target),
                                     best->contents),
                     "write in", found->folder);
    }
}

/* Takes the spelling of an #include of `name`, in any letter case. */
static bool name_as_included(const chooser *found, const char *name,
                             candidate *header) {
    const short_string quoted = string_of("%s\"", name);
    for (size_t i = 0; i < found->length; i++) {
        const char *const source = text_string(found->items[i].contents);
        for (const char *at = source; (at = strcasestr(at, quoted.chars));
             at++) {
            if (at > source && strchr("\"/", at[-1]) != NULL) {
                SET_STRING(header->meaning.target,
                           STRING("%.*s", (int)strlen(name), at));
                return true;
            }
        }
    }
    return false;
}

static void choose_headers(chooser *found) {
    string_list headers = {0};
    for (size_t i = 0; i < found->length; i++) {
        candidate *const one = &found->items[i];
        if (!one->meaning.is_header) {
            continue;
        }
        /* Canvas turns helpers.h into helpers-1.h, but lab-1.h may be its true
         * name. */
        if (!name_as_included(found, one->meaning.target, one)) {
            name_as_included(found, one->meaning.plain, one);
        }
        if (!strings_contain(&headers, one->meaning.target)) {
            strings_add(&headers, one->meaning.target);
        }
    }
    strings_sort(&headers);
    for (size_t i = 0; i < headers.length; i++) {
        if (file_exists(PATH("include/%s", headers.items[i]))) {
            add_flag(&found->notes.flags, "kit-header", headers.items[i],
                     " was not taken: the kit has a header of that name");
        } else {
            choose(found, headers.items[i]);
        }
    }
    strings_free(&headers);
}

/* In a copy of the whole kit, solutions/ and tests/ are not the student's. */
static void add_candidates(chooser *found, const course *all,
                           const delivery *from) {
    bool is_kit = false;
    for (size_t i = 0; i < from->names.length; i++) {
        is_kit |= place_of(from->names.items[i]) == PLACE_EXERCISES;
    }
    for (size_t i = 0; i < from->names.length; i++) {
        candidate one = {.meaning = meaning_of(all, from->names.items[i]),
                         .from = from,
                         .contents = &from->contents[i]};
        SET_STRING(one.name, from->names.items[i]);
        one.edited = !same_as_file(
            one.contents, PATH(STUBS_FOLDER "/%s", one.meaning.target));
        if (!is_kit || one.meaning.place != PLACE_KIT) {
            APPEND(found->items, found->length, one);
        }
    }
}

static void add_notes(intake_notes *to, const delivery *from) {
    for (size_t i = 0; i < from->flags.length; i++) {
        add_flag(&to->flags, from->flags.items[i].id, "",
                 from->flags.items[i].words);
    }
    for (size_t i = 0; i < from->ignored.length; i++) {
        add_ignored(&to->ignored, from->ignored.items[i]);
    }
}

intake_notes choose_files(const history *sent, size_t count, const course *all,
                          const char *folder) {
    chooser found = {.folder = folder};
    must_be_able(folder == NULL || (remove_tree(folder) && folder_make(folder)),
                 "write in", folder);
    for (size_t i = 0; i < count; i++) {
        const delivery *const one = &sent->items[i];
        add_candidates(&found, all, one);
        if (one->download == sent->items[count - 1].download) {
            add_notes(&found.notes, one);
        }
    }
    for (size_t i = 0; found.length > 0 && i < all->length; i++) {
        choose(&found, step_source(&all->steps[i], "").chars + 1);
        choose(&found, step_own_tests(&all->steps[i], "").chars + 1);
    }
    if (found.notes.taken.length > 0) {
        choose_headers(&found);
    } else {
        flags_add(&found.notes.flags, "no-files", "no exercise file was found");
    }
    free(found.items);
    return found.notes;
}

void intake_notes_free(intake_notes *owned) {
    strings_free(&owned->taken);
    strings_free(&owned->ignored);
    flags_free(&owned->flags);
}
