#include "repair/proposals.h"

#include <string.h>

enum { MOST_PROPOSALS = 40000 };

size_t indent_at(const parsed_file *code, size_t index) {
    const size_t offset = code->tokens.items[index].offset;
    return strspn(code->chars + line_start_at(code->chars, offset), " \t");
}

bool propose_splice(const parsed_file *code, edit *change, size_t offset,
                    size_t end, const char *replacement) {
    size_t length = strlen(replacement);
    for (; offset < end && length > 0 && code->chars[offset] == *replacement;
         length--) {
        offset++;
        replacement++;
    }
    while (offset < end && length > 0 &&
           code->chars[end - 1] == replacement[length - 1]) {
        end--;
        length--;
    }
    const edit_splice *const earlier = &change->splices[0];
    if (change->splice_count == COUNT_OF(change->splices) ||
        length >= sizeof earlier->replacement ||
        offset < earlier->offset + earlier->length) {
        return false;
    }
    edit_splice *const cut = &change->splices[change->splice_count++];
    *cut = (edit_splice){.offset = offset, .length = end - offset};
    memcpy(cut->replacement, replacement, length);
    return true;
}

/* Takes the blanks along too, and the line if nothing else is on it. */
static bool propose_removal(const parsed_file *code, edit *change,
                            size_t offset, size_t end) {
    const size_t start = line_start_at(code->chars, offset);
    const size_t after = end + strspn(code->chars + end, " \t\r");
    if (start + strspn(code->chars + start, " \t") == offset &&
        code->chars[after] == '\n') {
        return propose_splice(code, change, start, after + 1, "");
    }
    if (offset > 0 && code->chars[offset - 1] == ' ' &&
        strchr(";,)]", code->chars[end]) != NULL) {
        return propose_splice(code, change, offset - 1, end, "");
    }
    const bool follows_gap =
        offset > 0 && strchr(" (", code->chars[offset - 1]);
    return propose_splice(code, change, offset, follows_gap ? after : end, "");
}

bool propose_tokens(const parsed_file *code, edit *change, size_t first,
                    size_t end, const char *replacement) {
    if (first == end) {
        const size_t offset = program_end_of(code, first - 1);
        return propose_splice(code, change, offset, offset, replacement);
    }
    const size_t offset = code->tokens.items[first].offset;
    const node *const body = program_node_at(code, first, IS_BODY);
    const bool is_body = body != NULL && body->end == end;
    if (replacement[0] == '\0' && !is_body) {
        return propose_removal(code, change, offset,
                               program_end_of(code, end - 1));
    }
    text laid_out = {0};
    bool needs_braces = is_body && replacement[0] == '\0';
    for (const char *at = replacement; *at != '\0'; at++) {
        if (*at != NEW_STATEMENT[0]) {
            text_add_bytes(&laid_out, at, 1);
        } else if (is_body) {
            needs_braces = true;
            text_add(&laid_out, " ");
        } else {
            text_addf(&laid_out, "\n%.*s", (int)indent_at(code, first),
                      code->chars + line_start_at(code->chars, offset));
        }
    }
    text whole = {0};
    text_addf(&whole, needs_braces ? "{ %s }" : "%s", text_string(&laid_out));
    const bool fits =
        propose_splice(code, change, offset, program_end_of(code, end - 1),
                       text_string(&whole));
    text_free(&laid_out);
    text_free(&whole);
    return fits;
}

bool proposals_are_full(const proposals *made) {
    return made->made.length == MOST_PROPOSALS;
}

void proposals_add(proposals *to, edit change) {
    if (!proposals_are_full(to)) {
        edits_add(&to->made, &change);
    }
}

void proposals_replace(proposals *to, edit_kind kind, int cost, size_t first,
                       size_t end, const char *replacement) {
    edit change = {.kind = kind, .cost = cost};
    if (propose_tokens(to->code, &change, first, end, replacement)) {
        proposals_add(to, change);
    }
}
