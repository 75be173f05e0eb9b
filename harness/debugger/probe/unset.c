/* Goes through the call line by line, looking for one that names something that
 * is still as fresh memory is. */
#include "debugger/probe/probe.h"

#include <limits.h>

enum { MOST_LINES = 1000 };

/* How sure it is that the line is to blame. */
typedef enum { NOT_AT_ALL, MAY_READ_IT, READS_IT, VALGRIND_SAYS_SO } blame;

static void add_unset(seen_line *to, const char *expression) {
    seen_value seen = {.kind = SEEN_NEVER_SET};
    SET_PRINTABLE(seen.expression, expression);
    seen_add(to, &seen);
}

/* Adds the members that were never set, and returns whether there are any. */
static bool add_unset_members(seen_line *to, viewer *view,
                              const char *expression, place whole) {
    bool has_any = false;
    for (size_t i = 0; i < whole.type->member_count; i++) {
        const place part = member_of(whole, i);
        const short_string name = name_of_part(expression, whole.type, i);
        if (memory_is_unset(view, part)) {
            add_unset(to, name.chars);
            has_any = true;
        } else {
            has_any |= add_unset_members(to, view, name.chars, part);
        }
    }
    return has_any;
}

static blame look_at(seen_line *to, session *run, const mention *named,
                     bool is_suspect) {
    const blame if_unset = is_suspect          ? VALGRIND_SAYS_SO
                           : named->is_guarded ? MAY_READ_IT
                                               : READS_IT;
    if (named->is_new) {
        if (!named->is_new_and_unset || !named->is_read) {
            return NOT_AT_ALL;
        }
        add_unset(to, named->words);
        return if_unset;
    }
    if (!named->is_read && (!is_suspect || named->is_target)) {
        return NOT_AT_ALL;
    }
    viewer *const view = run->view;
    const place what = session_locate(run, named->words);
    if (what.type == NULL || !memory_is_valid(view, what) ||
        (what.type->shape == FORM_ARRAY &&
         (named->is_indexed || !is_suspect))) {
        return NOT_AT_ALL;
    }
    /* With &, or as an array, it may be there to be filled in. */
    const bool is_lent = !named->is_read || what.type->shape == FORM_ARRAY;
    if (memory_is_unset(view, what)) {
        add_unset(to, named->words);
        return is_lent ? READS_IT : if_unset;
    }
    return !add_unset_members(to, view, named->words, what) ? NOT_AT_ALL
           : is_suspect                                     ? READS_IT
                                                            : MAY_READ_IT;
}

void probe_unset(session *run, evidence *found) {
    /* Where Valgrind saw garbage used, or 0. */
    const unsigned used = run->call->judged.places[PLACE_USED].inner.number;
    const blame enough = used == 0 ? READS_IT : VALGRIND_SAYS_SO;
    blame worst = NOT_AT_ALL;
    session_watch(run, 1, UINT_MAX, true);
    for (size_t i = 0; i < MOST_LINES && worst < enough; i++) {
        const run_event what = session_step(run);
        if (what == EVENT_RETURN) {
            continue;
        }
        if (what != EVENT_LINE) {
            break;
        }
        const unsigned line = session_line(run);
        const mention_list named = source_mentions(&run->source, line);
        const blame before = worst;
        seen_line seen = seen_at(run, line);
        for (size_t k = 0; k < named.length; k++) {
            const blame its =
                look_at(&seen, run, &named.items[k], line == used);
            worst = its > worst ? its : worst;
        }
        found->unset = worst > before ? seen : found->unset;
        if (line == used && worst == READS_IT) {
            break;
        }
    }
}
