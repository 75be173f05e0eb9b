#include "grader/staff/staff.h"

#include <ctype.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { MOST_ROTATIONS = 4 };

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
    text letters = {0};
    for (const char *at = spelling; *at != '\0';) {
        wchar_t c = 0;
        const int length = mbtowc(&c, at, strlen(at));
        at += length > 0 ? length : 1;
        /* Moodle drops the apostrophe of O'Neil, and a Mac writes an accent
         * apart from its letter. So neither counts, nor ends a word. */
        if (c != L'\'' && c != L'\u2019' && (c < 0x300 || c >= 0x370)) {
            add_letter(&letters, iswalnum((wint_t)c) ? c : L' ');
        }
    }
    const string_list words = split_words(text_string(&letters));
    text_free(&letters);
    return words;
}

/* Its words from number `first` on, and round to the one before that. With a
 * `gap` they are sorted too: names keep no order, but the parts of a number
 * such as 12-345 do. */
static short_string joined(const char *spelling, size_t first,
                           const char *gap) {
    string_list words = words_of(spelling);
    if (*gap != '\0' && !isdigit((unsigned char)*spelling)) {
        strings_sort(&words);
    }
    short_string all = {""};
    for (size_t i = 0; i < words.length; i++) {
        all = string_of("%s%s%s", all.chars, i > 0 ? gap : "",
                        words.items[(first + i) % words.length]);
    }
    strings_free(&words);
    return all;
}

short_string letters_of(const char *spelling) {
    return joined(spelling, 0, "");
}

static bool keys_meet(const key_set *a, const key_set *b) {
    for (size_t i = 0; i < a->length; i++) {
        for (size_t k = 0; k < b->length; k++) {
            if (a->items[i] == b->items[k]) {
                return true;
            }
        }
    }
    return false;
}

static void add_key(key_set *to, short_string spelling) {
    const digest key = digest_string(0, spelling.chars);
    if (spelling.chars[0] != '\0' && to->length < MOST_KEYS &&
        !keys_meet(to, &(key_set){{key}, 1})) {
        to->items[to->length++] = key;
    }
}

void identity_add(identity *to, const char *spelling) {
    short_string plain = plain_id(spelling + (spelling[0] == '#'));
    const short_string sorted = joined(plain.chars, 0, " ");
    char *const at_sign = strchr(plain.chars, '@');
    add_key(&to->whole, sorted);
    if (at_sign != NULL) {
        *at_sign = '\0';
        add_key(&to->shortened, joined(plain.chars, 0, " "));
    } else if (has_part(sorted.chars, " ")) {
        for (size_t first = 0; first < MOST_ROTATIONS; first++) {
            add_key(&to->shortened, joined(plain.chars, first, ""));
        }
    }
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

bool identities_meet(const identity *a, const identity *b) {
    return keys_meet(&a->whole, &b->whole) ||
           keys_meet(&a->whole, &b->shortened) ||
           keys_meet(&a->shortened, &b->whole);
}
