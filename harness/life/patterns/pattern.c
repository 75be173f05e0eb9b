/* Tells the format of a file, and runs the reader for it twice. */
#include "life/patterns/pattern.h"

#include "life/patterns/reader.h"

#include <string.h>

static bool has_only(const char *line, const char *allowed) {
    return line[strspn(line, allowed)] == '\0';
}

/* Whether `line` looks like the cells of an RLE file, pasted on their own. */
static bool is_rle_data(const char *line) {
    const char last = line[strspn(line, "0123456789boBO$.Axyz ")];
    return strchr("xy", line[0]) == NULL && strpbrk(line, "boBO$.A") != NULL &&
           (last == '!' || last == '\0');
}

static bool is_cell(const char *line) {
    posn cell;
    const char *const rest = parse_position(line, &cell);
    return rest != NULL && *rest == '\0';
}

/* What a file that is no pattern seems to be, from its first line. Or NULL. */
static const char *lookalike(const char *line) {
    static const char *const lookalikes[][2] = {
        {"<", "it is a web page; save the pattern's own text instead"},
        {"pk\3\4", "it is a zip archive; unzip it first"},
        {"\x1f\x8b", "it is gzipped twice; gunzip it first"},
        {"{\\rtf", "it is rich text; save it as plain text"},
        {"\033[", "it has a terminal's colour codes in it"},
        {"#mcell", "MCell's format is not read; save it as RLE"},
    };
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (after_tag(line, lookalikes[i][0]) != NULL) {
            return lookalikes[i][1];
        }
    }
    /* input_take_line has made 0xff of each zero byte. */
    return strchr(line, 0xff) == NULL
               ? NULL
               : "it is not text, or is UTF-16 with no byte-order mark; save "
                 "it as UTF-8";
}

static void refuse(reader *from, uint64_t number, const char *line) {
    const char *const seeming = lookalike(line);
    pattern_fail(
        from->error, number, "not a pattern: %s",
        seeming != NULL
            ? seeming
            : "expected RLE, plaintext, Life 1.05, Life 1.06 or macrocell");
}

/* A pattern that is pasted from a post or a letter has prose above its header.
 * Looks for that header below the current line, and notes where it is. */
static bool find_header_below(reader *from) {
    enum { MOST_LINES = 200 };
    char line[INPUT_LINE_SIZE];
    for (int i = 0; i < MOST_LINES; i++) {
        input_skip_line(&from->in);
        if (input_peek(&from->in) == EOF) {
            break;
        }
        input_advance(&from->in);
        input_skip_blanks(&from->in);
        input_take_line(&from->in, line);
        if (is_whole_rle_header(line)) {
            from->header_line = from->in.line;
            return true;
        }
    }
    return false;
}

/* The format that `comment` names, or else `so_far`. */
static format_fn declared_format(const char *comment, format_fn so_far) {
    const char *const version = after_tag(comment, "#life");
    if (version == NULL || so_far != NULL) {
        return so_far;
    }
    return starts_with(version, "1.06")  ? read_life106
           : starts_with(version, "1.0") ? read_life105
                                         : NULL;
}

/* Judges by the first line that is not a # comment. Returns NULL on failure. */
static format_fn detect_format(reader *from) {
    char line[INPUT_LINE_SIZE] = "";
    format_fn declared = NULL;
    bool has_blocks = false;
    for (int c; (c = input_skip_blanks(&from->in)) == '#' || c == '\n';) {
        if (c == '\n') {
            input_advance(&from->in);
            continue;
        }
        reader_comment(from, line);
        if (after_tag(line, "#mcell") != NULL) {
            refuse(from, from->in.line, line);
            return NULL;
        }
        declared = declared_format(line, declared);
        has_blocks |= after_tag(line, "#p ") != NULL;
    }
    input_take_line(&from->in, line);
    const uint64_t number = from->in.line;
    /* A word such as "Bob" is RLE too, but cells would have a $ or a !. */
    const bool may_be_prose =
        declared == NULL && lookalike(line) == NULL &&
        !is_whole_rle_header(line) && after_tag(line, "[m2]") == NULL &&
        !(is_rle_data(line) && strpbrk(line, "$!") != NULL);
    if ((may_be_prose && find_header_below(from)) || is_rle_header(line)) {
        return read_rle;
    }
    if (declared != NULL) {
        return declared;
    }
    if (line[0] == '\0') {
        pattern_fail(from->error, 1,
                     "not a pattern: it is empty, or has "
                     "nothing but comments");
        return NULL;
    }
    const format_fn format = after_tag(line, "[m2]") != NULL ? read_macrocell
                             : line[0] == '!' || has_only(line, ".Oo*")
                                 ? (has_blocks ? read_life105 : read_plaintext)
                             : is_cell(line)     ? read_life106
                             : is_rle_data(line) ? read_rle
                                                 : NULL;
    if (format == NULL) {
        refuse(from, number, line);
    }
    return format;
}

static bool read_pass(reader *from, format_fn format, run_fn take) {
    input_start(&from->in, from->in.bytes);
    from->take = take;
    from->cells = from->comments = 0;
    if (format(from)) {
        bytes_verify(from->in.bytes);
    }
    /* To a reader, a failure in the layers below looks like the end. */
    return from->error->cause[0] == '\0';
}

bool pattern_read(FILE *file, run_fn take, void *context,
                  pattern_error *error) {
    *error = (pattern_error){0};
    byte_source *const bytes = bytes_open(file, error);
    if (bytes == NULL) {
        return false;
    }
    reader from = {.context = context, .error = error};
    input_start(&from.in, bytes);
    const format_fn format = detect_format(&from);
    const bool ok = format != NULL && read_pass(&from, format, NULL) &&
                    read_pass(&from, format, take);
    bytes_close(bytes);
    return ok;
}
