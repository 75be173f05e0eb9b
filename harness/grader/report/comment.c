#include "grader/report/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* With its markup, it must fit the 32,767 characters of a spreadsheet's cell.
 */
enum { MOST_BYTES = 16000 };

short_string comment_mark(const char *comment, bool has_markup) {
    digest sum = 0;
    for (const char *at = comment; *at != '\0'; at++) {
        const char *const end = *at == '<'   ? strchr(at, '>')
                                : *at == '&' ? strchr(at, ';')
                                             : NULL;
        /* Moodle's export undoes all of the markup but this. */
        if (end != NULL && (has_markup || starts_with(at, "&#39;"))) {
            at = end;
        } else if (isalnum((unsigned char)*at)) {
            sum = digest_bytes(sum, at, 1);
        }
    }
    return string_of("%" PRIu64, sum);
}

short_string add_comment(text *to, const grade *one) {
    text plain = {0};
    add_feedback(&plain, one);
    string_list lines = split_lines(text_string(&plain));
    text_add(to, "<pre>");
    size_t count = 0;
    for (; count < lines.length && to->length < MOST_BYTES; count++) {
        /* Blackboard wants each row of the file on one line. */
        text_add(to, count > 0 ? "<br>" : "");
        text_add_markup(to, lines.items[count]);
    }
    text_add(to, count < lines.length
                     ? "<br>There is more: ask the staff for the rest.</pre>"
                     : "</pre>");
    strings_free(&lines);
    text_free(&plain);
    return comment_mark(to->chars, true);
}
