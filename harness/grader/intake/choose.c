#include "grader/intake/intake.h"

#include <string.h>

enum { MAX_NOTES = 30 };

static short_string note_line(const char *name, const char *remark) {
    char shown[256];
    SET_STRING(shown, one_line(name).chars);
    return string_of("%s%s", shown, one_line(remark).chars);
}

void add_flag(flag_list *to, const char *id, const char *name,
              const char *remark) {
    const short_string line = note_line(name, remark);
    bool is_new = true;
    for (size_t i = 0; i < to->length; i++) {
        is_new &= strcmp(to->items[i].words, line.chars) != 0;
    }
    if (is_new && to->length < MAX_NOTES) {
        flags_add(to, id, line.chars);
    } else if (is_new && to->length == MAX_NOTES) {
        flags_add(to, "more", "and more");
    }
}

void add_ignored(string_list *to, const char *name) {
    const short_string line = note_line(name, "");
    if (to->length <= MAX_NOTES && !strings_contain(to, line.chars)) {
        strings_add(to, to->length < MAX_NOTES ? line.chars : "and more");
    }
}

bool candidate_named(const course *all, const char *name, file_choice *read) {
    *read = (file_choice){.place = place_of(name)};
    SET_STRING(read->name, one_line(name).chars);
    if (read_handin_name(all, name, &read->meaning)) {
        SET_STRING(read->target,
                   handin_file(all, read->meaning.number, "").chars + 1);
        return true;
    }
    read->meaning = (handin_name){0};
    read->is_header = read_header_name(name, &(handin_name){0}, &(path){0});
    SET_STRING(read->target, one_line(base_name(name)).chars);
    return read->is_header;
}

static bool is_in_order(const file_choice *a, const file_choice *b) {
    return a->from->download != b->from->download ||
           (a->from->stamp.when != UNREADABLE_TIME &&
            b->from->stamp.when != UNREADABLE_TIME);
}

/* The first difference decides. */
static bool is_better(const file_choice *a, const file_choice *b) {
    const int64_t leads[] = {
        a->edited - b->edited,
        is_in_order(a, b) ? a->from - b->from : 0,
        (a->place == PLACE_EXERCISES) - (b->place == PLACE_EXERCISES),
        b->meaning.misspelled - a->meaning.misspelled,
        b->meaning.is_copy - a->meaning.is_copy,
        (int64_t)a->meaning.repeat - b->meaning.repeat,
        (int64_t)strlen(b->name) - (int64_t)strlen(a->name),
        strcmp(a->name, b->name)};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        if (leads[i] != 0) {
            return leads[i] > 0;
        }
    }
    return false;
}

static const file_choice *choose(const candidates *found, const char *target) {
    const file_choice *best = NULL;
    for (size_t i = 0; i < found->length; i++) {
        const file_choice *const one = &found->items[i];
        if (strcmp(one->target, target) == 0 &&
            (best == NULL || is_better(one, best))) {
            best = one;
        }
    }
    return best;
}

static short_string comparison(const file_choice *best,
                               const file_choice *rival) {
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

static void flag_rivals(const candidates *found, const file_choice *best,
                        flag_list *flags) {
    for (size_t i = 0; i < found->length; i++) {
        const file_choice *const rival = &found->items[i];
        if (strcmp(rival->target, best->target) == 0 &&
            strcmp(text_string(rival->contents), text_string(best->contents)) !=
                0) {
            add_flag(flags, "rival-file", best->name,
                     comparison(best, rival).chars);
        }
    }
}

static bool write_choice(const candidates *found, const char *target,
                         const char *folder, intake_notes *notes) {
    const file_choice *const best = choose(found, target);
    if (best == NULL) {
        return true;
    }
    flag_rivals(found, best, &notes->flags);
    if (best->meaning.misspelled) {
        add_flag(&notes->flags, "misspelt-file", best->name,
                 STRING(" was taken as %s", base_name(target)));
    }
    strings_add(&notes->taken, best->name);
    notes->contents = digest_string(digest_string(notes->contents, target),
                                    text_string(best->contents));
    return text_file_write(PATH("%s/%s", folder, target), best->contents);
}

/* Takes the spelling of an #include of `name`, in any letter case. */
static bool name_as_included(const candidates *found, const char *name,
                             file_choice *header) {
    const short_string quoted = string_of("%s\"", name);
    for (size_t i = 0; i < found->length; i++) {
        const char *const source = text_string(found->items[i].contents);
        for (const char *at = source; (at = strcasestr(at, quoted.chars));
             at++) {
            if (at > source && strchr("\"/", at[-1]) != NULL) {
                SET_STRING(header->target,
                           STRING("%.*s", (int)strlen(name), at));
                return true;
            }
        }
    }
    return false;
}

/* Canvas turns helpers.h into helpers-1.h, but lab-1.h may be its true name. */
static void name_header(const candidates *found, file_choice *header) {
    const short_string own = string_of("%s", header->target);
    path plain = own;
    read_header_name(own.chars, &header->meaning, &plain);
    if (!name_as_included(found, own.chars, header)) {
        name_as_included(found, plain.chars, header);
    }
}

/* In a copy of the whole kit, solutions/ and tests/ are not the student's. */
static void drop_the_kits_files(candidates *found) {
    for (size_t i = 0; i < found->length; i++) {
        file_choice *const one = &found->items[i];
        for (size_t k = 0; one->place == PLACE_KIT && k < found->length; k++) {
            if (found->items[k].place == PLACE_EXERCISES &&
                found->items[k].from == one->from) {
                one->target[0] = '\0';
            }
        }
    }
}

bool write_choices(candidates *found, const course *all, const char *folder,
                   intake_notes *notes) {
    drop_the_kits_files(found);
    bool ok = true;
    for (size_t number = 0; ok && number < handin_count(all); number++) {
        ok = write_choice(found, handin_file(all, number, "").chars + 1, folder,
                          notes);
    }
    string_list headers = {0};
    for (size_t i = 0; notes->taken.length > 0 && i < found->length; i++) {
        file_choice *const one = &found->items[i];
        if (one->is_header) {
            name_header(found, one);
        }
        if (one->is_header && !strings_contain(&headers, one->target)) {
            strings_add(&headers, one->target);
        }
    }
    strings_sort(&headers);
    for (size_t i = 0; ok && i < headers.length; i++) {
        if (file_exists(PATH("include/%s", headers.items[i]))) {
            add_flag(&notes->flags, "kit-header", headers.items[i],
                     " was not taken: the kit has a header of that name");
        } else {
            ok = write_choice(found, headers.items[i], folder, notes);
        }
    }
    strings_free(&headers);
    return ok;
}
