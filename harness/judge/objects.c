#include "judge/objects.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static digest key_of(const workshop *shop, recipe wanted) {
    digest key = digest_tree(shop->fingerprint, wanted.source);
    key = digest_number(key, wanted.style);
    return digest_number(key, wanted.part);
}

static path stored(const workshop *shop, recipe wanted, digest key,
                   const char *extension) {
    return recipe_is_private(shop, wanted)
               ? path_of("%s/%016" PRIx64 ".%s", shop->scratch.chars, key,
                         extension)
               : cache_file(key, extension);
}

/* Returns false if a header has changed since the notes were made. */
static bool read_notes(const char *notes, object *built) {
    enum { DIGEST_DIGITS = 16 };
    string_list lines = {0};
    bool is_current = true;
    strings_add_lines(&lines, notes);
    for (size_t i = 0; i < lines.length; i++) {
        const char kind = lines.items[i][0];
        const char *const value = lines.items[i] + (kind != '\0');
        built->compiled |= kind == NOTE_COMPILED;
        built->is_devious |= kind == NOTE_DEVIOUS;
        if (kind == NOTE_MESSAGE) {
            text_addf(&built->messages, "%s\n", value);
        } else if (kind == NOTE_DEFINES || kind == NOTE_NEEDS) {
            strings_add(kind == NOTE_NEEDS ? &built->needs : &built->defines,
                        value);
        } else if (kind == NOTE_HEADER && strlen(value) > DIGEST_DIGITS) {
            const char *const header = value + DIGEST_DIGITS + 1;
            const digest now = digest_tree(0, header);
            is_current &= now == strtoull(value, NULL, 16);
            built->id = digest_number(built->id, now);
            strings_add(&built->headers, header);
        }
    }
    strings_free(&lines);
    return is_current;
}

static bool compile(const workshop *shop, recipe wanted, const char *notes_file,
                    object *built, verdict *result) {
    compiled_file made;
    bool ok = compile_file(shop, wanted, &made, result);
    if (key_of(shop, wanted) != built->id) {
        /* It was saved meanwhile, so this is not the object for that key. */
        ok = object_build(shop, wanted, built, result);
    } else {
        ok =
            ok && (made.code.length == 0 ||
                   file_write(built->file, made.code.chars, made.code.length) ||
                   verdict_give_up(result, "Cannot store an object file.",
                                   strerror(errno)));
        if (ok && made.is_lasting) {
            file_write(notes_file, made.notes.chars, made.notes.length);
        }
        read_notes(text_string(&made.notes), built);
    }
    text_free(&made.notes);
    text_free(&made.code);
    return ok;
}

bool object_build(const workshop *shop, recipe wanted, object *built,
                  verdict *result) {
    const digest key = key_of(shop, wanted);
    const path notes_file = stored(shop, wanted, key, "notes");
    object blank = {.made_from = wanted, .id = key};
    blank.made_from.source = NULL;
    SET_STRING(blank.source, wanted.source);
    SET_STRING(blank.file, stored(shop, wanted, key, "o").chars);

    *built = blank;
    text notes = {0};
    const bool is_cached = file_read(notes_file.chars, &notes) &&
                           read_notes(text_string(&notes), built) &&
                           (!built->compiled || file_exists(built->file));
    text_free(&notes);
    if (is_cached) {
        return true;
    }
    object_free(built);
    *built = blank;
    return compile(shop, wanted, notes_file.chars, built, result);
}

bool object_is_cached(const workshop *shop, recipe wanted) {
    return file_exists(
        stored(shop, wanted, key_of(shop, wanted), "notes").chars);
}

void object_free(object *built) {
    text_free(&built->messages);
    strings_free(&built->defines);
    strings_free(&built->needs);
    strings_free(&built->headers);
}
