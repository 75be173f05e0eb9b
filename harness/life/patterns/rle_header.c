#include "life/patterns/reader.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* The last rule that the file gave. Only that one has to be acceptable. */
typedef struct {
    char name[INPUT_LINE_SIZE];
    uint64_t line;
} given_rule;

/* The value of a field "name = value", or NULL if `field` is no such thing. */
static const char *value_of(const char *field) {
    const char *const after_name = field + strspn(field, LETTERS);
    return after_name == field
               ? NULL
               : after_tag(after_name + strspn(after_name, " "), "=");
}

static bool is_field(const char *field, const char *name) {
    const char *const rest = after_tag(field, name);
    return rest != NULL && *rest == '=';
}

bool is_rle_header(const char *line) {
    return is_field(line, "x") || is_field(line, "y");
}

bool is_whole_rle_header(const char *line) {
    if (!is_rle_header(line) || !is_digit(*value_of(line))) {
        return false;
    }
    const char *const second =
        value_of(line) + strspn(value_of(line), "0123456789, ;");
    return is_rle_header(second) && is_digit(*value_of(second));
}

/* A value may hold commas and spaces, so it runs up to the next field. */
static size_t value_length(const char *value) {
    size_t length = 0;
    while (value[length] != '\0') {
        const size_t gap = strspn(value + length, ", ;");
        const char *const next = value + length + gap;
        if (gap > 0 && (*next == '\0' || value_of(next) != NULL)) {
            break;
        }
        length += gap + 1;
    }
    return length;
}

static bool read_fields(reader *from, rle_header *header, given_rule *rule) {
    char line[INPUT_LINE_SIZE];
    if (!input_take_line(&from->in, line) || strpbrk(line, "$!") != NULL) {
        return reader_fail(from, "the cells must start on a new line, after "
                                 "the header");
    }
    for (const char *field = line; *field != '\0';) {
        const char *const value = value_of(field);
        const size_t length = value == NULL ? 0 : value_length(value);
        if (value == NULL ||
            (is_rle_header(field) && strspn(value, "-0123456789") < length)) {
            return reader_fail(from, "the header should look like "
                                     "\"x = 3, y = 3, rule = B3/S23\"");
        }
        if (is_rle_header(field)) {
            header->promises_cells |= strspn(value, "0") < length;
        } else if (is_field(field, "rule") && length > 0) {
            copy_string(rule->name, length + 1, value);
            rule->line = from->in.line;
        }
        field = value + length + strspn(value + length, ", ;");
    }
    return true;
}

/* Takes the corner from Golly's "#CXRLE Pos=x,y". */
static bool parse_extension(const char *comment, posn *corner) {
    for (const char *at = after_tag(comment, "#cxrle");
         at != NULL && *at != '\0'; at++) {
        if (is_field(at, "pos")) {
            return parse_position(value_of(at), corner) != NULL;
        }
    }
    return false;
}

/* Takes the corner from the older "#P x y" or "#R x y". */
static void parse_old_corner(const char *comment, posn *corner) {
    const char *words = after_tag(comment, "#p");
    words = words == NULL ? after_tag(comment, "#r") : words;
    posn parsed;
    const char *const rest =
        words == NULL ? NULL : parse_position(words, &parsed);
    if (rest != NULL && *rest == '\0') {
        *corner = parsed;
    }
}

static bool read_comments(reader *from, posn *corner, given_rule *rule) {
    bool has_extension = false;
    for (int c; (c = input_skip_blanks(&from->in)) == '#' || c == '\n' ||
                (c != EOF && from->in.line < from->header_line);) {
        if (c == '\n') {
            input_advance(&from->in);
            continue;
        }
        char line[INPUT_LINE_SIZE];
        reader_comment(from, line);
        if (c != '#') {
            continue;
        }
        const char *const name = rule_in_comment(line);
        if (name != NULL) {
            SET_STRING(rule->name, name);
            rule->line = from->in.line;
        } else if (parse_extension(line, corner)) {
            has_extension = true;
        } else if (!has_extension) {
            parse_old_corner(line, corner);
        }
        if (!is_near(corner->x) || !is_near(corner->y)) {
            return reader_fail_too_far(from);
        }
    }
    return true;
}

/* The header's rule comes before a comment's, on either side of it. */
static bool read_header_line(reader *from, rle_header *header,
                             given_rule *rule) {
    header->line = from->in.line;
    posn ignored = {0};
    return read_fields(from, header, rule) &&
           (rule->line == header->line || read_comments(from, &ignored, rule));
}

bool read_rle_header(reader *from, rle_header *header) {
    given_rule rule = {.name = "Life"};
    *header = (rle_header){0};
    if (!read_comments(from, &header->corner, &rule)) {
        return false;
    }
    /* A file is taken for RLE without a header only if it starts otherwise. */
    const int c = input_peek(&from->in);
    const bool has_header = c == 'x' || c == 'X' || c == 'y' || c == 'Y';
    return (!has_header || read_header_line(from, header, &rule)) &&
           rule_accept(from, rule.line, rule.name, &header->rule);
}
