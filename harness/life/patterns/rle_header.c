#include "life/patterns/reader.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define BETWEEN_FIELDS ", ;"

/* The sizes that a header gives are often wrong, so they are not kept. */
typedef struct {
    uint64_t line;       /* of "x = ...", or 0 until that has come */
    bool promises_cells; /* whether it gave a size other than 0 */
    posn corner;
    bool is_corner_final;
    short_string rule; /* the header's, or else the last comment's */
    uint64_t rule_line;
} rle_header;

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
    char digit[2];
    return sscanf(line, "%*1[xyXY] = %*[0-9]%*[, ;]%*1[xyXY] = %1[0-9]",
                  digit) == 1;
}

/* A value may hold commas and spaces, so it runs up to the next field. */
static size_t value_length(const char *value) {
    size_t length = strcspn(value, BETWEEN_FIELDS);
    for (;;) {
        const size_t next = length + strspn(value + length, BETWEEN_FIELDS);
        if (value[next] == '\0' || value_of(value + next) != NULL) {
            return length;
        }
        length = next + strcspn(value + next, BETWEEN_FIELDS);
    }
}

static void read_fields(reader *from, rle_header *header) {
    header->line = from->in.number;
    header->is_corner_final = true;
    if (strpbrk(from->at, "$!") != NULL) {
        reader_fail(from, "the cells must start on a new line, after the "
                          "header");
    }
    for (const char *field = from->at; *field != '\0';) {
        const char *const value = value_of(field);
        const size_t length = value_length(value);
        if (is_rle_header(field) && strspn(value, "-" DIGITS) < length) {
            reader_fail(from, "the header should look like "
                              "\"x = 3, y = 3, rule = B3/S23\"");
        } else if (is_rle_header(field)) {
            header->promises_cells |= strspn(value, "0") < length;
        } else if (is_field(field, "rule") && length > 0) {
            header->rule = string_of("%.*s", (int)length, value);
            header->rule_line = header->line;
        }
        field = value + length + strspn(value + length, BETWEEN_FIELDS);
    }
}

/* Golly's "#CXRLE Pos=x,y" comes before the older "#P x y" or "#R x y". */
static void read_corner(const char *comment, rle_header *header) {
    for (const char *at = after_tag(comment, "#cxrle");
         at != NULL && *at != '\0'; at++) {
        if (is_field(at, "pos") &&
            parse_position(value_of(at), &header->corner) != NULL) {
            header->is_corner_final = true;
        }
    }
    posn corner;
    const char *const rest =
        FOR_ANY(starts_with, comment, "#P", "#p", "#R", "#r")
            ? parse_position(comment + 2, &corner)
            : NULL;
    if (rest != NULL && *rest == '\0') {
        header->corner = corner;
    }
}

static void read_comment(reader *from, rle_header *header) {
    const char *const rule = rule_in_comment(from->at);
    if (rule != NULL &&
        (header->line == 0 || header->rule_line != header->line)) {
        SET_STRING(header->rule.chars, rule);
        header->rule_line = from->in.number;
    } else if (!header->is_corner_final) {
        read_corner(from->at, header);
    }
    if (!is_near(header->corner)) {
        reader_fail_too_far(from);
    }
}

posn read_rle_header(reader *from) {
    rle_header header = {0};
    while (reader_next(from)) {
        if (*from->at == '#') {
            read_comment(from, &header);
        } else if (*from->at == '\0' || from->in.number < from->header_line) {
            continue;
        } else if (header.line == 0 && is_rle_header(from->at)) {
            read_fields(from, &header);
        } else {
            break;
        }
    }
    if (header.rule_line > 0) {
        rule_check(from, header.rule_line, header.rule.chars);
    }
    if (*from->at == '\0' && header.promises_cells) {
        pattern_fail(from->in.error, header.line,
                     "the file ends early: no cells follow the header");
    }
    return header.corner;
}
