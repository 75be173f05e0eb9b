#include "repair/patch.h"

#include <stdlib.h>
#include <string.h>

/* Where each change lies in the patched code. */
static void place_changes(const patch *of, byte_range *places) {
    for (size_t i = 0; i < of->length; i++) {
        const change *const one = &of->items[i];
        const size_t start =
            i == 0 ? one->bytes.start
                   : places[i - 1].end + one->bytes.start - one[-1].bytes.end;
        places[i] = (byte_range){start, start + strlen(one->replacement)};
    }
}

size_t patch_origin(const patch *of, size_t offset) {
    for (size_t i = 0; i < of->length && of->items[i].bytes.start <= offset;
         i++) {
        const byte_range old = of->items[i].bytes;
        const size_t end = old.start + strlen(of->items[i].replacement);
        if (offset < end) {
            return old.start;
        }
        offset = old.end + (offset - end);
    }
    return offset;
}

/* Makes `made` take in the changes from `first` up to `end`. */
static void absorb(patch *to, size_t first, size_t end, change *made) {
    const change oldest = to->items[first];
    edit_set absorbed = EDIT_BIT(made->number);
    for (size_t i = first; i < end; i++) {
        absorbed |= EDIT_BIT(to->items[i].number);
        made->is_borrowed |= to->items[i].is_borrowed;
        made->is_for_compiler &= to->items[i].is_for_compiler;
    }
    made->cost += oldest.cost;
    if (!made->is_borrowed) {
        made->kind = oldest.kind;
        made->signature = oldest.signature;
    }
    for (change *one = to->items; one < to->items + to->length; one++) {
        if ((absorbed & EDIT_BIT(one->number)) != 0) {
            const change own = *one;
            *one = *made;
            one->bytes = own.bytes;
            one->replacement = own.replacement;
        }
    }
}

static bool add_change(patch *to, string_list *strings, change made) {
    const byte_range now = made.bytes;
    byte_range places[MOST_CHANGES];
    place_changes(to, places);
    size_t first = 0;
    while (first < to->length && places[first].end <= now.start &&
           places[first].start < now.end) {
        first++;
    }
    size_t end = first;
    while (end < to->length && places[end].start < now.end) {
        end++;
    }
    if (to->length + 1 - (end - first) > MOST_CHANGES) {
        return false;
    }
    const bool starts_inside = end > first && places[first].start < now.start;
    const bool ends_inside = end > first && places[end - 1].end > now.end;
    made.bytes.start = starts_inside ? to->items[first].bytes.start
                       : first == 0  ? now.start
                                     : to->items[first - 1].bytes.end +
                                          now.start - places[first - 1].end;
    made.bytes.end = ends_inside ? to->items[end - 1].bytes.end
                     : end == 0  ? now.end
                                 : to->items[end - 1].bytes.end + now.end -
                                      places[end - 1].end;
    strings_addf(strings, "%.*s%s%s",
                 starts_inside ? (int)(now.start - places[first].start) : 0,
                 starts_inside ? to->items[first].replacement : "",
                 made.replacement,
                 ends_inside ? to->items[end - 1].replacement + now.end -
                                   places[end - 1].start
                             : "");
    made.replacement = strings->items[strings->length - 1];
    if (end > first) {
        absorb(to, first, end, &made);
    }
    memmove(&to->items[first + 1], &to->items[end],
            (to->length - end) * sizeof made);
    to->items[first] = made;
    to->length = to->length + 1 - (end - first);
    return true;
}

bool patch_add(patch *to, string_list *strings, const change *added,
               size_t count) {
    const patch before = *to;
    unsigned unused[MOST_CHANGES];
    unsigned unused_count = 0;
    for (unsigned number = 0; number < MOST_CHANGES; number++) {
        unused[unused_count] = number;
        unused_count += (patch_edits(&before) & EDIT_BIT(number)) == 0;
    }
    /* From the last, so that each leaves the places of the rest. */
    for (size_t i = count; i-- > 0;) {
        change made = added[i];
        if (made.number >= unused_count ||
            (i > 0 && added[i - 1].bytes.end > made.bytes.start)) {
            return false;
        }
        made.number = unused[made.number];
        made.anchor = patch_origin(&before, made.anchor);
        if (!add_change(to, strings, made)) {
            return false;
        }
    }
    return true;
}

edit_set patch_edits(const patch *of) {
    edit_set all = 0;
    for (size_t i = 0; i < of->length; i++) {
        all |= EDIT_BIT(of->items[i].number);
    }
    return all;
}

bool patch_has_loan(const patch *of) {
    bool found = false;
    for (size_t i = 0; i < of->length; i++) {
        found |= of->items[i].is_borrowed;
    }
    return found;
}

patch patch_with_only(const patch *of, edit_set kept) {
    patch made = {0};
    for (size_t i = 0; i < of->length; i++) {
        if ((kept & EDIT_BIT(of->items[i].number)) != 0) {
            made.items[made.length++] = of->items[i];
        }
    }
    return made;
}

edit_set patch_fault(const patch *of, const change *one) {
    edit_set alike = 0;
    for (size_t i = 0; i < of->length; i++) {
        if (of->items[i].signature == one->signature) {
            alike |= EDIT_BIT(of->items[i].number);
        }
    }
    return alike;
}

patch patch_faults(const patch *of) {
    patch firsts = {0};
    edit_set counted = 0;
    for (const change *one = of->items; one < of->items + of->length; one++) {
        if ((counted & EDIT_BIT(one->number)) == 0) {
            firsts.items[firsts.length++] = *one;
        }
        counted |= patch_fault(of, one);
    }
    return firsts;
}

text patch_apply(const patch *of, const text *code) {
    text made = {0};
    size_t copied = 0;
    for (const change *one = of->items; one < of->items + of->length; one++) {
        if (one->bytes.start > copied) {
            text_add_bytes(&made, code->chars + copied,
                           one->bytes.start - copied);
        }
        text_add(&made, one->replacement);
        copied = one->bytes.end > copied ? one->bytes.end : copied;
    }
    text_add_bytes(&made, text_string(code) + copied, code->length - copied);
    return made;
}

patch patch_in_source(const patch *of, const live_code *from) {
    patch moved = *of;
    for (change *one = moved.items; one < moved.items + moved.length; one++) {
        one->bytes = live_bytes_in_source(from, one->bytes);
        one->anchor = from->origins[one->anchor].start;
    }
    return moved;
}

static uint64_t hash_differences(const token_list *tokens, bool with_names) {
    uint64_t sum = 0;
    for (const token *at = tokens->items; at < tokens->items + tokens->length;
         at++) {
        if (at->kind != TOKEN_END && (with_names || at->kind != TOKEN_NAME)) {
            sum += hash_bytes(0, at->word, strlen(at->word));
        }
    }
    return sum;
}

uint64_t change_signature(const change *one, const text *code) {
    /* Whatever is left unfreed is one fault, and so is whatever is unchecked.
     */
    if (one->kind == EDIT_ADD_FREE || one->kind == EDIT_ADD_CHECK ||
        one->kind == EDIT_INITIALIZER || one->kind == EDIT_INCLUDE) {
        return one->kind;
    }
    const char *const chars = text_string(code);
    const size_t start = line_start_at(chars, one->bytes.start);
    const int rest = (int)strcspn(chars + one->bytes.end, "\n");
    const short_string after =
        string_of("%.*s%s%.*s", (int)(one->bytes.start - start), chars + start,
                  one->replacement, rest, chars + one->bytes.end);
    token_list old =
        tokens_read(chars + start, one->bytes.end + (size_t)rest - start);
    token_list new = tokens_read(after.chars, strlen(after.chars));
    tokens_keep_differences(&old, &new);
    /* Where only names change, they are what tells one slip from another. */
    const bool with_names =
        one->kind == EDIT_DELETE || one->kind == EDIT_ADD_UPDATE ||
        one->is_borrowed ||
        hash_differences(&old, false) + hash_differences(&new, false) == 0;
    uint64_t sides[] = {one->kind, hash_differences(&old, with_names),
                        hash_differences(&new, with_names)};
    if (one->kind == EDIT_VARIABLE || one->kind == EDIT_MEMBER) {
        sides[2] += sides[1]; /* Two names that are swapped are one slip. */
        sides[1] = 0;
    }
    free(old.items);
    free(new.items);
    return hash_bytes(0, sides, sizeof sides);
}
