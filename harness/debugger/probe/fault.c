#include "debugger/probe/probe.h"

#include <string.h>

enum { ROOM = 56 }; /* for the words of a seen_value, which may run over it */

seen_line seen_at(const session *run, unsigned line) {
    return (seen_line){.line = line_of(run->file, &run->source.code, line)};
}

void seen_add(seen_line *to, const seen_value *value) {
    for (size_t i = 0; i < to->count; i++) {
        if (strcmp(to->values[i].expression, value->expression) == 0) {
            return;
        }
    }
    if (to->count < COUNT_OF(to->values)) {
        to->values[to->count++] = *value;
    }
}

/* With `is_indexed`, it shows all the items from there on. */
static seen_value see_target(viewer *view, place target, bool is_indexed) {
    static const seen_kind kinds[] = {
        [REGION_NULL] = SEEN_NULL,       [REGION_WILD] = SEEN_WILD,
        [REGION_VARIABLE] = SEEN_TARGET, [REGION_HEAP] = SEEN_TARGET,
        [REGION_FREED] = SEEN_FREED,     [REGION_DEAD] = SEEN_DEAD_LOCAL,
        [REGION_CALLERS] = SEEN_TARGET};
    const region there = memory_region(view, target.at);
    const size_t count = value_items_from(view, target);
    const bool is_heap = there.kind == REGION_HEAP;
    seen_value seen = {.kind = kinds[there.kind]};
    if (count > 0) {
        const layout items = layout_array(target.type, count);
        const bool is_run = is_indexed || target.type->shape == FORM_CHAR;
        const place shown = {target.at, is_run ? &items : target.type};
        SET_PRINTABLE(seen.words, value_words(view, shown, ROOM).chars);
    } else if ((is_heap || there.owner != NULL) && there.size > 0 &&
               target.at - there.start >= there.size) {
        seen.kind = SEEN_OUTSIDE;
        SET_PRINTABLE(seen.words, is_heap ? "" : there.owner->name);
    }
    if (is_heap &&
        (seen.kind == SEEN_OUTSIDE || !strcmp(seen.words, "[...]"))) {
        SET_STRING(seen.words, STRING("a block of %zu bytes", there.size));
    }
    return seen;
}

static seen_value see(viewer *view, const char *expression, place what,
                      bool is_indexed) {
    seen_value seen = {.kind = SEEN_VALUE};
    if (memory_is_unset(view, what)) {
        seen.kind = SEEN_NEVER_SET;
    } else if (what.type->shape == FORM_FUNCTION && !value_number(view, what)) {
        seen.kind = SEEN_NULL;
    } else if (what.type->shape == FORM_POINTER) {
        seen = see_target(view, value_target(view, what), is_indexed);
    } else {
        SET_PRINTABLE(seen.words, value_words(view, what, ROOM).chars);
    }
    SET_PRINTABLE(seen.expression, expression);
    return seen;
}

/* For a list or a handle whose pointer leads nowhere, that pointer is shown. */
static void prefer_bad_contents(viewer *view, const char *name, place holder,
                                seen_value *seen) {
    if (holder.type->shape >= FORM_HANDLE && !memory_is_unset(view, holder) &&
        value_length(view, holder) > 0) {
        const seen_value contents =
            see(view, name_of_part(name, holder.type, 0).chars,
                member_of(holder, 0), false);
        *seen = contents.kind > SEEN_OUTSIDE ? contents : *seen;
    }
}

void seen_add_mention(seen_line *to, session *run, const mention *named,
                      bool has_index) {
    viewer *const view = run->view;
    const char *const words = named->words;
    const place what = session_locate(run, words);
    if (what.type == NULL || named->is_target ||
        what.type->shape == FORM_OPAQUE || !memory_is_valid(view, what)) {
        return;
    }
    seen_value seen = see(view, words, what, named->is_indexed);
    const bool is_sound = seen.kind <= SEEN_TARGET;
    if (is_sound && (named->is_followed || what.type->shape == FORM_FUNCTION)) {
        return;
    }
    mention length = {.words = ""};
    if (is_sound && seen.words[0] != '\0' && !named->is_indexed) {
        const bool is_pointer = what.type->shape == FORM_POINTER;
        const place holder = is_pointer ? value_target(view, what) : what;
        const short_string name =
            string_of("%s%s", is_pointer ? "*" : "", words);
        prefer_bad_contents(view, name.chars, holder, &seen);
        if (has_index && holder.type->shape >= FORM_LIST) {
            SET_STRING(length.words,
                       name_of_part(name.chars, holder.type, 1).chars);
        }
    }
    if (FOR_ANY(ends_with, words, ".items", "->items")) {
        const int kept = (int)(strlen(words) - strlen("items"));
        SET_STRING(length.words, STRING("%.*slength", kept, words));
    }
    seen_add(to, &seen);
    if (length.words[0] != '\0') {
        seen_add_mention(to, run, &length, false);
    }
}

void probe_fault(session *run, evidence *found) {
    const unsigned line = run->call->judged.places[PLACE_USED].inner.number;
    const run_event what = session_run(run, SIZE_MAX, 0);
    if ((what != EVENT_FAULT && what != EVENT_EXIT) ||
        session_line(run) != line) {
        return;
    }
    const mention_list named = source_mentions(&run->source, line);
    bool has_index = false;
    for (size_t i = 0; i < named.length; i++) {
        const layout *const type =
            session_locate(run, named.items[i].words).type;
        has_index |= type != NULL && layout_is_integer(type);
    }
    found->fault = seen_at(run, line);
    for (size_t i = 0; i < named.length; i++) {
        seen_add_mention(&found->fault, run, &named.items[i], has_index);
    }
}
