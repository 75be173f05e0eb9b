#include "debugger/probe/probe.h"

#include <string.h>

seen_line seen_at(const session *run, unsigned line) {
    return (seen_line){.line =
                           line_of(run->file, source_text(run->code), line)};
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

static void see_pointer(const viewer *view, place pointer, bool is_indexed,
                        seen_value *seen, text *words) {
    static const seen_kind kinds[] = {
        [REGION_NULL] = SEEN_NULL,      [REGION_WILD] = SEEN_WILD,
        [REGION_VARIABLE] = SEEN_LOCAL, [REGION_HEAP] = SEEN_HEAP,
        [REGION_FREED] = SEEN_FREED,    [REGION_DEAD] = SEEN_DEAD_LOCAL,
        [REGION_CALLERS] = SEEN_CALLERS};
    const place target = value_target(view, pointer);
    const region there = memory_region(view->bytes, target.at);
    seen->kind = kinds[there.kind];
    if (there.kind == REGION_VARIABLE || there.kind == REGION_HEAP ||
        there.kind == REGION_FREED) {
        seen->offset = (int64_t)(target.at - there.start);
        seen->block_size = there.kind == REGION_FREED ? 0 : there.size;
        SET_PRINTABLE(seen->local,
                      there.owner == NULL ? "" : there.owner->name);
    }
    const size_t count = value_items_from(view, target);
    const size_t room = sizeof seen->words - 8;
    if (count > 0 && (is_indexed || target.type->shape == FORM_CHAR)) {
        value_write_items(view, target, count, room, words);
    } else if (count > 0) {
        value_write(view, target, room, words);
    }
}

static seen_value see(const viewer *view, const char *expression, place what,
                      bool is_indexed) {
    seen_value seen = {.kind = SEEN_VALUE};
    text words = {0};
    SET_PRINTABLE(seen.expression, expression);
    if (memory_is_unset(view->bytes, what)) {
        seen.kind = SEEN_NEVER_SET;
    } else if (what.type->shape == FORM_POINTER) {
        see_pointer(view, what, is_indexed, &seen, &words);
    } else if (what.type->shape == FORM_FUNCTION &&
               memory_number(view->bytes, what.at, what.type->size) == 0) {
        seen.kind = SEEN_NULL;
    } else {
        value_write(view, what, sizeof seen.words - 8, &words);
    }
    SET_PRINTABLE(seen.words, text_string(&words));
    text_free(&words);
    return seen;
}

static bool is_sound(const seen_value *seen) {
    return seen->kind == SEEN_VALUE || seen->kind == SEEN_CALLERS ||
           ((seen->kind == SEEN_HEAP || seen->kind == SEEN_LOCAL) &&
            seen->words[0] != '\0');
}

/* For a list or a handle whose pointer leads nowhere, that pointer takes its
 * place. Returns whether it did. */
static bool add_bad_contents(seen_line *to, const viewer *view,
                             const char *prefix, place holder) {
    const form shape = holder.type->shape;
    if (shape < FORM_HANDLE ||
        (shape != FORM_HANDLE && value_length(view, holder) == 0) ||
        memory_is_unset(view->bytes, holder)) {
        return false;
    }
    const seen_value contents =
        see(view, STRING("%s%s", prefix, holder.type->members[0].name),
            member_of(holder, 0), false);
    const bool is_bad = contents.kind != SEEN_HEAP &&
                        contents.kind != SEEN_LOCAL &&
                        contents.kind != SEEN_CALLERS;
    if (is_bad) {
        seen_add(to, &contents);
    }
    return is_bad;
}

static void add_length(seen_line *to, session *run, size_t index,
                       const char *prefix, const char *name) {
    const short_string expression = string_of("%s%s", prefix, name);
    const place length = session_locate(run, index, expression.chars);
    if (length.type != NULL && memory_is_valid(run->view.bytes, length)) {
        const seen_value seen =
            see(&run->view, expression.chars, length, false);
        seen_add(to, &seen);
    }
}

static void add_mention(seen_line *to, session *run, size_t index,
                        const mention *named, bool has_index) {
    const viewer *const view = &run->view;
    const char *const words = named->words;
    const place what = session_locate(run, index, words);
    if (what.type == NULL || named->is_target ||
        what.type->shape == FORM_OPAQUE ||
        !memory_is_valid(view->bytes, what)) {
        return;
    }
    const seen_value seen = see(view, words, what, named->is_indexed);
    if ((named->is_followed || what.type->shape == FORM_FUNCTION) &&
        is_sound(&seen)) {
        return;
    }
    const bool is_pointer = what.type->shape == FORM_POINTER;
    const place holder = is_pointer ? value_target(view, what) : what;
    const bool is_there = seen.words[0] != '\0' && !named->is_indexed;
    const short_string prefix = string_of(words[0] == '*' ? "(%s)%s" : "%s%s",
                                          words, is_pointer ? "->" : ".");
    if (!is_there || !add_bad_contents(to, view, prefix.chars, holder)) {
        seen_add(to, &seen);
    }
    if (has_index && is_there && holder.type->shape >= FORM_LIST) {
        add_length(to, run, index, prefix.chars, holder.type->members[1].name);
    } else if (ends_with(words, ".items") || ends_with(words, "->items")) {
        const int length = (int)(strlen(words) - strlen("items"));
        add_length(to, run, index, STRING("%.*s", length, words), "length");
    }
}

void seen_add_mentions(seen_line *to, session *run, size_t index,
                       const mention *named, size_t count) {
    bool has_index = false;
    for (size_t i = 0; i < count; i++) {
        const layout *const type =
            session_locate(run, index, named[i].words).type;
        has_index |= type != NULL && (type->shape == FORM_SIGNED ||
                                      type->shape == FORM_UNSIGNED);
    }
    for (size_t i = 0; i < count; i++) {
        add_mention(to, run, index, &named[i], has_index);
    }
}

seen_line probe_fault(session *run, unsigned line) {
    const run_event what = session_run(run, SIZE_MAX);
    if ((what != EVENT_FAULT && what != EVENT_EXIT) || run->depth == 0 ||
        run->calls[run->depth - 1].line != line) {
        return (seen_line){0};
    }
    mention named[MOST_MENTIONS];
    seen_line seen = seen_at(run, line);
    seen_add_mentions(&seen, run, run->depth - 1, named,
                      source_mentions(run->code, line, named));
    return seen;
}
