#include "debugger/probe/probe.h"

#include <string.h>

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

static seen_value see(viewer *view, const char *expression, place what,
                      bool is_indexed) {
    static const seen_kind kinds[] = {
        [REGION_NULL] = SEEN_NULL,      [REGION_WILD] = SEEN_WILD,
        [REGION_VARIABLE] = SEEN_LOCAL, [REGION_HEAP] = SEEN_HEAP,
        [REGION_FREED] = SEEN_FREED,    [REGION_DEAD] = SEEN_DEAD_LOCAL,
        [REGION_CALLERS] = SEEN_CALLERS};
    seen_value seen = {.kind = SEEN_VALUE};
    SET_PRINTABLE(seen.expression, expression);
    layout items;
    if (memory_is_unset(view, what)) {
        seen.kind = SEEN_NEVER_SET;
    } else if (what.type->shape == FORM_FUNCTION && !value_number(view, what)) {
        seen.kind = SEEN_NULL;
    } else if (what.type->shape == FORM_POINTER) {
        what = value_target(view, what);
        const region there = memory_region(view, what.at);
        seen.kind = kinds[there.kind];
        if (there.kind >= REGION_VARIABLE && there.kind <= REGION_FREED) {
            seen.offset = (int64_t)(what.at - there.start);
            seen.block_size = there.kind == REGION_FREED ? 0 : there.size;
            SET_PRINTABLE(seen.local, there.owner ? there.owner->name : "");
        }
        const size_t count = value_items_from(view, what);
        if (count == 0) {
            return seen;
        }
        if (is_indexed || what.type->shape == FORM_CHAR) {
            items = layout_array(what.type, count);
            what.type = &items;
        }
    }
    if (seen.kind != SEEN_NEVER_SET && seen.kind != SEEN_NULL) {
        SET_PRINTABLE(seen.words,
                      value_words(view, what, sizeof seen.words - 8).chars);
    }
    return seen;
}

static bool is_sound(const seen_value *seen) {
    return seen->kind == SEEN_VALUE || seen->kind == SEEN_CALLERS ||
           ((seen->kind == SEEN_HEAP || seen->kind == SEEN_LOCAL) &&
            seen->words[0] != '\0');
}

/* For a list or a handle whose pointer leads nowhere, that pointer is shown. */
static void prefer_bad_contents(viewer *view, const char *name, place holder,
                                seen_value *seen) {
    const form shape = holder.type->shape;
    if (shape < FORM_HANDLE || memory_is_unset(view, holder) ||
        (shape != FORM_HANDLE && value_length(view, holder) == 0)) {
        return;
    }
    const seen_value contents =
        see(view, name_of_part(name, holder.type, 0).chars,
            member_of(holder, 0), false);
    if (contents.kind != SEEN_HEAP && contents.kind != SEEN_LOCAL &&
        contents.kind != SEEN_CALLERS) {
        *seen = contents;
    }
}

void seen_add_mention(seen_line *to, session *run, size_t index,
                      const mention *named, bool has_index) {
    viewer *const view = run->view;
    const char *const words = named->words;
    const place what = session_locate(run, index, words);
    if (what.type == NULL || named->is_target ||
        what.type->shape == FORM_OPAQUE || !memory_is_valid(view, what)) {
        return;
    }
    seen_value seen = see(view, words, what, named->is_indexed);
    if ((named->is_followed || what.type->shape == FORM_FUNCTION) &&
        is_sound(&seen)) {
        return;
    }
    mention length = {.words = ""};
    if (seen.words[0] != '\0' && !named->is_indexed) {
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
        seen_add_mention(to, run, index, &length, false);
    }
}

seen_line probe_fault(session *run, unsigned line) {
    const run_event what = session_run(run, SIZE_MAX, 0);
    const size_t inner = run->depth - 1;
    if ((what != EVENT_FAULT && what != EVENT_EXIT) || run->depth == 0 ||
        run->calls[inner].line != line) {
        return (seen_line){0};
    }
    const mention_list named = source_mentions(&run->source, line);
    bool has_index = false;
    for (size_t i = 0; i < named.length; i++) {
        const layout *const type =
            session_locate(run, inner, named.items[i].words).type;
        has_index |= type != NULL && (type->shape == FORM_SIGNED ||
                                      type->shape == FORM_UNSIGNED);
    }
    seen_line seen = seen_at(run, line);
    for (size_t i = 0; i < named.length; i++) {
        seen_add_mention(&seen, run, inner, &named.items[i], has_index);
    }
    return seen;
}
