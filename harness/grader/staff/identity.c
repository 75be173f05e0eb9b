#include "grader/staff/staff.h"

#include <ctype.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { MOST_ROTATIONS = 4 };

/* Moodle drops the apostrophe of O'Neil, and a Mac writes an accent apart from
 * its letter. So neither counts, nor ends a word. */
static bool is_silent(wchar_t c) {
    return c == L'\'' || c == L'\u2019' || (c >= 0x300 && c < 0x370);
}

static void add_letter(text *word, wchar_t c) {
    const bool is_accented =
        (c >= 0xc0 && c < 0x250) || (c >= 0x1e00 && c < 0x1f00);
    char lower[MB_LEN_MAX];
    char bare[8];
    char *from = lower;
    char *to = bare;
    const size_t length = (size_t)wctomb(lower, (wchar_t)towlower((wint_t)c));
    if (is_accented) {
        iconv_t stripper = iconv_open("ASCII//TRANSLIT", "UTF-8");
        iconv(stripper, &from, &(size_t){length}, &to, &(size_t){sizeof bare});
        iconv_close(stripper);
    }
    const bool is_bare = to > bare && bare[0] != '?';
    text_add_bytes(word, is_bare ? bare : lower,
                   is_bare ? (size_t)(to - bare) : length);
}

static string_list words_of(const char *spelling) {
    string_list words = {0};
    text word = {0};
    for (const char *at = spelling; *at != '\0';) {
        wchar_t c = 0;
        const int length = mbtowc(&c, at, strlen(at));
        const bool is_letter = iswalnum((wint_t)c) && !is_silent(c);
        if (is_letter) {
            add_letter(&word, c);
        }
        at += length > 0 ? length : 1;
        if (word.length > 0 && ((!is_letter && !is_silent(c)) || *at == '\0')) {
            strings_add(&words, word.chars);
            text_free(&word);
        }
    }
    return words;
}

/* From word `first` on, and round to the one before it. */
static short_string joined(const string_list *words, size_t first,
                           const char *gap) {
    short_string all = {""};
    for (size_t i = 0; i < words->length; i++) {
        all = string_of("%s%s%s", all.chars, i > 0 ? gap : "",
                        words->items[(first + i) % words->length]);
    }
    return all;
}

short_string letters_of(const char *spelling) {
    string_list words = words_of(spelling);
    const short_string made = joined(&words, 0, "");
    strings_free(&words);
    return made;
}

static bool has_key(const key_set *keys, digest key) {
    for (size_t i = 0; i < keys->length; i++) {
        if (keys->items[i] == key) {
            return true;
        }
    }
    return false;
}

static void add_key(key_set *to, short_string spelling) {
    const digest key = digest_string(0, spelling.chars);
    if (spelling.chars[0] != '\0' && to->length < MOST_KEYS &&
        !has_key(to, key)) {
        to->items[to->length++] = key;
    }
}

/* Names keep no order, but the parts of a number such as 12-345 do. */
static short_string in_any_order(const char *spelling) {
    string_list words = words_of(spelling);
    if (words.length > 1 && !isdigit((unsigned char)*spelling)) {
        strings_sort(&words);
    }
    const short_string made = joined(&words, 0, " ");
    strings_free(&words);
    return made;
}

void identity_add(identity *to, const char *spelling) {
    const short_string plain = plain_id(spelling + (spelling[0] == '#'));
    const char *const at_sign = strchr(plain.chars, '@');
    add_key(&to->whole, in_any_order(plain.chars));
    if (at_sign != NULL) {
        const int length = (int)(at_sign - plain.chars);
        add_key(&to->shortened,
                in_any_order(STRING("%.*s", length, plain.chars)));
        return;
    }
    string_list words = words_of(plain.chars);
    for (size_t i = 0;
         words.length > 1 && i < words.length && i < MOST_ROTATIONS; i++) {
        add_key(&to->shortened, joined(&words, i, ""));
    }
    strings_free(&words);
}

identity identity_of(const char *spelling) {
    identity made = {0};
    identity_add(&made, spelling);
    return made;
}

identity identity_of_student(const student *who) {
    identity made = identity_of(plain_name(who).chars);
    identity_add(&made, who->id);
    identity_add(&made, who->number);
    identity_add(&made, who->id[0] != '\0' ? name_with_id(who).chars : "");
    return made;
}

void identity_add_aliases(identity *to, const gradebook *book, size_t row) {
    for (size_t i = 0; i < MAX_ALIASES; i++) {
        identity_add(to, sheet_cell(&book->table, row, book->aliases[i]));
    }
}

static bool keys_meet(const key_set *a, const key_set *b) {
    for (size_t i = 0; i < a->length; i++) {
        if (has_key(b, a->items[i])) {
            return true;
        }
    }
    return false;
}

bool identities_meet(const identity *a, const identity *b) {
    return keys_meet(&a->whole, &b->whole) ||
           keys_meet(&a->whole, &b->shortened) ||
           keys_meet(&a->shortened, &b->whole);
}
