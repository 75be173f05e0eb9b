#include "grader/intake/intake.h"

#include <stdlib.h>
#include <string.h>

void delivery_add(delivery *to, const char *name, text contents) {
    to->contents =
        must_realloc(to->contents, to->names.length + 1, sizeof contents);
    to->contents[to->names.length] = contents;
    strings_add(&to->names, name);
}

static void delivery_free(delivery *owned) {
    for (size_t i = 0; i < owned->names.length; i++) {
        text_free(&owned->contents[i]);
    }
    free(owned->contents);
    strings_free(&owned->names);
    flags_free(&owned->flags);
    strings_free(&owned->ignored);
}

/* Within a download, a date that cannot be read goes last. */
static bool is_before(const delivery *a, const delivery *b) {
    const upload_stamp first = a->stamp;
    const upload_stamp second = b->stamp;
    if (first.when > 0) {
        return first.when < second.when ||
               (second.when == UNREADABLE_TIME && a->download == b->download);
    }
    if (first.late == LATE_UNKNOWN || second.late == LATE_UNKNOWN) {
        return false;
    }
    return first.late != second.late
               ? first.late == LATE_NO
               : first.serial != 0 && first.serial < second.serial;
}

delivery *history_add(history *to, delivery one) {
    size_t at = 0;
    while (at < to->length && !is_before(&one, &to->items[at])) {
        at++;
    }
    to->items = must_realloc(to->items, to->length + 1, sizeof one);
    memmove(&to->items[at + 1], &to->items[at], (to->length - at) * sizeof one);
    to->length++;
    to->items[at] = one;
    return &to->items[at];
}

/* The last that is the same as `one`, or NULL. */
static delivery *find(const history *in, const delivery *one) {
    for (size_t i = in->length; i-- > 0;) {
        delivery *const held = &in->items[i];
        if (held->fingerprint == one->fingerprint &&
            held->stamp.when == one->stamp.when &&
            held->stamp.late == one->stamp.late &&
            held->stamp.serial == one->stamp.serial) {
            return held;
        }
    }
    return NULL;
}

/* With no stamp, old files are a step back only if they come from the very
 * place that the newest did, as from a clone in which a commit was reverted. */
static bool is_step_back(const history *in, const delivery *held,
                         digest source) {
    const delivery *const last = &in->items[in->length - 1];
    return held != last && last->source == source && held->stamp.when == 0 &&
           held->stamp.late == LATE_UNKNOWN;
}

void history_join(history *to, history *download, digest source) {
    unsigned number = 1;
    for (size_t i = 0; i < to->length; i++) {
        if (to->items[i].download >= number) {
            number = to->items[i].download + 1;
        }
    }
    for (size_t i = 0; i < download->length; i++) {
        delivery one = download->items[i];
        delivery *const held = find(to, &one);
        one.source = source;
        if (held == NULL || is_step_back(to, held, source)) {
            one.download = number;
            history_add(to, one);
        } else {
            /* The staff may have renamed a file, or removed a stray one. */
            one.download = held->download;
            one.source = held->source;
            delivery_free(held);
            *held = one;
        }
    }
    free(download->items);
    *download = (history){0};
}

bool history_covers(const history *whole, const history *part) {
    bool covers = true;
    for (size_t i = 0; covers && i < part->length; i++) {
        covers = find(whole, &part->items[i]) != NULL;
    }
    return covers;
}

void history_free(history *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        delivery_free(&owned->items[i]);
    }
    free(owned->items);
    *owned = (history){0};
}
