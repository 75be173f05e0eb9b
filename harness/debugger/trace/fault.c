/* A bad index is found from the source, since it may lead anywhere. Any other
 * bad access is put down to whatever lies nearest to ASan's address. */
#include "debugger/trace/trace.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* If the element a[i] lies outside a, fills in `found` and returns its size. An
 * index such as n++ cannot be worked out again, but UBSan's message has it:
 * "index 3 out of bounds for type 'int [3]'". */
static size_t try_element(scene *now, const node *element, misstep *found) {
    session *const run = now->run;
    const size_t last = element->end - 1;
    const size_t bracket = run->source.parsed.tokens.items[last].partner;
    const short_string name =
        source_expression(&run->source, element->first, bracket);
    const short_string index =
        source_expression(&run->source, bracket + 1, last);
    const place base = session_locate(run, name.chars);
    const layout *const item = base.type == NULL ? NULL : base.type->target;
    if (item == NULL || item->size == 0) {
        return 0;
    }
    const bool is_array = base.type->shape == FORM_ARRAY;
    const address first = is_array ? base.at : value_number(run->view, base);
    const region room = is_array
                            ? (region){.start = first, .size = base.type->size}
                            : memory_region(run->view, first);
    const char *const said = strstr(run->call->judged.message, "index ");
    address at =
        session_locate(run, STRING("%s[%s]", name.chars, index.chars)).at;
    if (at == 0 && is_array && said != NULL &&
        has_part(said, STRING("[%zu]", part_count(base.type)))) {
        at = first + item->size * strtoull(said + strlen("index "), NULL, 10);
    }
    if (at == 0 || room.size == 0 || at - room.start < room.size) {
        return 0;
    }
    *found = (misstep){scene_find(now, first), is_array ? base : (place){0}, at,
                       .blamed = {session_locate(run, index.chars)}};
    const bool has_name = index.chars[0] != '\0' && !isdigit(index.chars[0]);
    SET_STRING(found->told.name, name.chars);
    SET_STRING(found->label,
               STRING(": %s%s%" PRId64, has_name ? index.chars : "index",
                      has_name ? " = " : " ",
                      (int64_t)(at - first) / (int64_t)item->size));
    return item->size;
}

/* The same for the first on the line that does. &a[n] is only an address. */
static size_t find_stray(scene *now, unsigned line, misstep *found) {
    const debugged_source *const source = &now->run->source;
    size_t size = 0;
    for (size_t i = source_first_token(source, line);
         i < source_first_token(source, line + 1); i++) {
        for (const node *part = source->parsed.facts[i].nodes;
             size == 0 && part != NULL; part = part->next) {
            if (part->is[IS_ELEMENT] &&
                !token_is(&source->parsed.tokens.items[i - 1], "&")) {
                size = try_element(now, part, found);
            }
        }
    }
    return size;
}

/* A pointer that must not be followed is to blame. So is whatever was never
 * set, if no box is at fault. */
static bool is_to_blame(scene *now, place what, const box *in, problem judged) {
    viewer *const view = now->run->view;
    if (what.type == NULL || what.type->shape == FORM_ARRAY ||
        !memory_is_valid(view, what)) {
        return false;
    }
    if (what.type->shape != FORM_POINTER) {
        return in == NULL && memory_is_unset(view, what);
    }
    const place target = {value_number(view, what), what.type->target};
    return (in == NULL || scene_find(now, target.at) == in) &&
           (judged == PROBLEM_BAD_FREE || judged == PROBLEM_FREED_INPUT ||
            !memory_is_valid(view, target));
}

/* The name and the label may hold those of an array and its index already. */
static void put_in_words(misstep *made, problem judged) {
    const box *const in = made->in;
    const char *const name = made->told.name[0] ? made->told.name : in->name;
    const address start = made->array.type == NULL ? in->start : made->array.at;
    const char *const side =
        (int64_t)(made->at - start) < 0 ? "before the start" : "past the end";
    if (box_has_ended(in)) {
        const bool is_dead = in->kind == REGION_DEAD;
        SET_STRING(made->label, is_dead ? "used after it ended"
                                : judged == PROBLEM_DOUBLE_FREE
                                    ? "freed a second time"
                                    : "used after it was freed");
        SET_STRING(made->told.words,
                   STRING("the %s %s is %s", is_dead ? "variable" : "block of",
                          name, made->label));
    } else {
        SET_STRING(made->told.words,
                   STRING("it goes %s of %s%s", side, name, made->label));
        SET_STRING(made->label, STRING("%s%s", side, made->label));
    }
    SET_STRING(made->told.name, "the fault");
}

misstep find_misstep(scene *now) {
    session *const run = now->run;
    const finding *const judged = &run->call->judged;
    const unsigned line = session_line(run);
    const problem what = line == judged->places[PLACE_USED].inner.number
                             ? judged->what
                             : PROBLEM_WILD_POINTER;
    misstep made = {0};
    if (what < PROBLEM_AFTER_FREE || what > PROBLEM_UNINITIALIZED) {
        return made;
    }
    const mention_list named = source_mentions(&run->source, line);
    place read[MOST_MENTIONS];
    for (size_t i = 0; i < named.length; i++) {
        read[i] = session_locate(run, named.items[i].words);
    }
    const size_t stray = find_stray(now, line, &made);
    const address at = session_bad_address(run);
    const bool is_index =
        what == PROBLEM_ARRAY_BOUNDS || what == PROBLEM_WILD_POINTER;
    if (at == 0 ? !is_index : at - made.at >= stray) {
        const box *const in = scene_find(now, at);
        /* An access that starts inside a block must have run off its end. */
        const bool is_inside = in != NULL && at - in->start < in->size;
        made = (misstep){in, .at = is_inside ? in->start + in->size : at};
    }
    for (size_t i = 0; i < named.length; i++) {
        if (named.items[i].is_read &&
            is_to_blame(now, read[i], made.in, what)) {
            made.blamed[i + 1] = read[i];
        }
    }
    if (made.in != NULL) {
        put_in_words(&made, what);
    }
    return made;
}
