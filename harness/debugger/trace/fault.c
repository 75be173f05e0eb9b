/* A bad index is found from the source, since it may lead anywhere. Any other
 * bad access is put down to whatever lies nearest to ASan's address. */
#include "debugger/trace/trace.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* An a[i] that lies outside a. */
typedef struct {
    place base, item, index; /* the last has a type if it is in memory */
    int64_t position;
    short_string base_words, index_words;
} stray_item;

/* An index such as n++ cannot be worked out again, but UBSan's message has it:
 * "index 3 out of bounds for type 'int [3]'". */
static address item_by_message(place array, const char *message) {
    const char *const index = strstr(message, "index ");
    return index == NULL || array.type->shape != FORM_ARRAY ||
                   !has_part(index, STRING("[%zu]", part_count(array.type)))
               ? 0
               : part_of(array, strtoull(index + strlen("index "), NULL, 10))
                     .at;
}

/* Whether the element, which is a node of the innermost call's line, strays. */
static bool strays(session *run, const node *element, const char *message,
                   stray_item *found) {
    const debugged_source *const source = &run->source;
    const size_t call = run->depth - 1;
    const size_t bracket =
        source->parsed.tokens.items[element->end - 1].partner;
    found->base_words = source_expression(source, element->first, bracket);
    found->index_words =
        source_expression(source, bracket + 1, element->end - 1);
    found->base = session_locate(run, call, found->base_words.chars);
    const layout *const type = found->base.type;
    if (type == NULL || type->target == NULL || type->target->size == 0) {
        return false;
    }
    found->index = session_locate(run, call, found->index_words.chars);
    found->item = session_locate(
        run, call,
        STRING("%s[%s]", found->base_words.chars, found->index_words.chars));
    if (found->item.type == NULL) {
        found->item =
            (place){item_by_message(found->base, message), type->target};
    }
    const bool is_array = type->shape == FORM_ARRAY;
    const address first =
        is_array ? found->base.at : value_number(&run->view, found->base);
    const region room = is_array ? (region){.start = first, .size = type->size}
                                 : memory_region(run->view.bytes, first);
    found->position =
        (int64_t)(found->item.at - first) / (int64_t)type->target->size;
    return found->item.at != 0 && room.size > 0 && room.kind != REGION_FREED &&
           found->item.at - room.start >= room.size;
}

static bool find_stray(session *run, const char *message, stray_item *found) {
    const debugged_source *const source = &run->source;
    const unsigned line = run->calls[run->depth - 1].line;
    const size_t end = source_first_token(source, line + 1);
    for (size_t i = source_first_token(source, line); i < end; i++) {
        /* &a[n] is only an address. */
        const bool is_used =
            !token_is(&source->parsed.tokens.items[i - 1], "&");
        for (const node *part = source->parsed.facts[i].nodes;
             is_used && part != NULL; part = part->next) {
            if (part->is[IS_ELEMENT] && strays(run, part, message, found)) {
                return true;
            }
        }
    }
    return false;
}

/* Of what the line reads, blames each pointer that must not be followed; and
 * if no box is at fault, also whatever was never set. */
static void blame(scene *now, const place *read, size_t count, bool is_bad_free,
                  misstep *made) {
    const viewer *const view = &now->run->view;
    for (const place *what = read; what < read + count; what++) {
        const bool is_pointer = what->type->shape == FORM_POINTER;
        const address target = is_pointer ? value_number(view, *what) : 0;
        const bool is_bad =
            is_pointer &&
            (is_bad_free ||
             !memory_is_valid(view->bytes,
                              (place){target, what->type->target}));
        if (made->in != NULL
                ? is_bad && scene_find(now, target) == made->in
                : is_bad || (what->type->shape != FORM_ARRAY &&
                             memory_is_unset(view->bytes, *what))) {
            made->blamed[made->blamed_count++] = *what;
        }
    }
}

static void put_in_words(misstep *made, const char *name, const char *index,
                         problem judged) {
    const box *const in = made->in;
    if (in->kind == REGION_FREED || in->kind == REGION_DEAD) {
        SET_STRING(made->label, in->kind == REGION_DEAD ? "used after it ended"
                                : judged == PROBLEM_DOUBLE_FREE
                                    ? "freed a second time"
                                    : "used after it was freed");
        SET_STRING(made->told.words,
                   STRING("the %s %s is %s",
                          in->kind == REGION_DEAD ? "variable" : "block of",
                          name, made->label));
        return;
    }
    const address start = made->array.type == NULL ? in->start : made->array.at;
    const char *const side =
        (int64_t)(made->at - start) < 0 ? "before the start" : "past the end";
    SET_STRING(made->label, STRING("%s%s", side, index));
    SET_STRING(made->told.words,
               STRING("it goes %s of %s%s", side, name, index));
}

misstep find_misstep(scene *now, const finding *judged) {
    session *const run = now->run;
    const size_t call = run->depth - 1;
    const problem what =
        run->calls[call].line == judged->places[PLACE_USED].inner.number
            ? judged->what
            : PROBLEM_WILD_POINTER;
    misstep made = {.told = {"the fault"}};
    if (what < PROBLEM_AFTER_FREE || what > PROBLEM_UNINITIALIZED) {
        return made;
    }
    const mention_list named =
        source_mentions(&run->source, run->calls[call].line);
    place read[MOST_MENTIONS];
    size_t count = 0;
    for (size_t i = 0; i < named.length; i++) {
        read[count] = session_locate(run, call, named.items[i].words);
        count += named.items[i].is_read && read[count].type != NULL &&
                 memory_is_valid(run->view.bytes, read[count]);
    }
    stray_item stray;
    bool has_stray = find_stray(run, judged->message, &stray);
    made.at = session_bad_address(run);
    has_stray = has_stray &&
                (made.at != 0 ? made.at - stray.item.at < stray.item.type->size
                              : what == PROBLEM_ARRAY_BOUNDS ||
                                    what == PROBLEM_WILD_POINTER);
    short_string index = {""};
    if (has_stray) {
        const bool is_array = stray.base.type->shape == FORM_ARRAY;
        const char *const words = stray.index_words.chars;
        made.in =
            scene_find(now, is_array ? stray.base.at
                                     : value_number(&run->view, stray.base));
        made.array = is_array ? stray.base : (place){0};
        made.at = stray.item.at;
        index = string_of(": %s%" PRId64,
                          *words == '\0' || isdigit((unsigned char)*words)
                              ? "index "
                              : STRING("%s = ", words),
                          stray.position);
        made.blamed[0] = stray.index;
        made.blamed_count = stray.index.type != NULL;
    } else if ((made.in = scene_find(now, made.at)) != NULL &&
               memory_is_valid(run->view.bytes,
                               (place){made.at, &(layout){0}})) {
        made.at = made.in->start + made.in->size; /* It starts inside. */
    }
    blame(now, read, count,
          what == PROBLEM_BAD_FREE || what == PROBLEM_FREED_INPUT, &made);
    if (made.in != NULL) {
        put_in_words(&made, has_stray ? stray.base_words.chars : made.in->name,
                     index.chars, what);
    }
    return made;
}
