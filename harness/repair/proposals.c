#include "repair/proposals.h"

#include <string.h>

enum { MOST_PROPOSALS = 40000 };

size_t indent_at(const parsed_file *code, size_t index) {
    const size_t offset = code->tokens.items[index].offset;
    return strspn(code->chars + line_start_at(code->chars, offset), " \t");
}

short_string line_break_before(const parsed_file *code, size_t index) {
    const size_t offset = code->tokens.items[index].offset;
    return string_of("\n%.*s", (int)indent_at(code, index),
                     code->chars + line_start_at(code->chars, offset));
}

void splice_bytes(proposals *to, size_t offset, size_t end,
                  const char *replacement) {
    const parsed_file *const code = to->code;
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
    const edit_splice *const earlier = &to->next.splices[0];
    to->is_spoilt |= to->next.splice_count == COUNT_OF(to->next.splices) ||
                     length >= sizeof earlier->replacement ||
                     offset < earlier->offset + earlier->length;
    if (!to->is_spoilt) {
        edit_splice *const cut = &to->next.splices[to->next.splice_count++];
        *cut = (edit_splice){.offset = offset, .length = end - offset};
        memcpy(cut->replacement, replacement, length);
    }
}

/* Takes the blanks along too, and the line if nothing else is on it. */
static void splice_out(proposals *to, size_t offset, size_t end) {
    const char *const chars = to->code->chars;
    const size_t start = line_start_at(chars, offset);
    const size_t after = end + strspn(chars + end, " \t\r");
    if (start + strspn(chars + start, " \t") == offset &&
        chars[after] == '\n') {
        splice_bytes(to, start, after + 1, "");
    } else if (offset > 0 && chars[offset - 1] == ' ' &&
               strchr(";,)]", chars[end]) != NULL) {
        splice_bytes(to, offset - 1, end, "");
    } else {
        const bool follows_gap = offset > 0 && strchr(" (", chars[offset - 1]);
        splice_bytes(to, offset, follows_gap ? after : end, "");
    }
}

void splice_tokens(proposals *to, size_t first, size_t end,
                   const char *replacement) {
    const parsed_file *const code = to->code;
    const size_t offset = code->tokens.items[first].offset;
    const size_t stop = program_end_of(code, end - 1);
    const node *const body = program_node_at(code, first, IS_BODY);
    const bool is_body = body != NULL && body->end == end;
    if (first == end) {
        splice_bytes(to, stop, stop, replacement);
        return;
    }
    if (replacement[0] == '\0' && !is_body) {
        splice_out(to, offset, stop);
        return;
    }
    const bool needs_braces =
        is_body && (replacement[0] == '\0' || has_part(replacement, THEN));
    text words = text_of("%s", needs_braces ? "{ " : "");
    for (const char *at = replacement; *at != '\0'; at++) {
        if (*at == NEW_STATEMENT[0] && !is_body) {
            text_add(&words, line_break_before(code, first).chars);
        } else {
            text_add_bytes(&words, *at == NEW_STATEMENT[0] ? " " : at, 1);
        }
    }
    text_add(&words, needs_braces ? " }" : "");
    splice_bytes(to, offset, stop, text_string(&words));
    text_free(&words);
}

bool proposals_are_full(const proposals *made) {
    return made->made.length == MOST_PROPOSALS;
}

void propose(proposals *to, edit_kind kind, int cost, unsigned line) {
    to->next.kind = kind;
    to->next.cost = cost;
    to->next.line = line;
    if (to->next.splice_count > 0 && !to->is_spoilt &&
        !proposals_are_full(to)) {
        edits_add(&to->made, &to->next);
    }
    to->next = (edit){0};
    to->is_spoilt = false;
}
