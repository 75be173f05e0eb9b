/* Tells the format of a file, and runs the reader for it twice. */
#include "life/patterns/reader.h"

#include <string.h>

/* Whether `line` looks like the cells of an RLE file, pasted on their own. */
static bool is_rle_data(const char *line) {
    const char last = line[strspn(line, DIGITS "boBO$.Axyz ")];
    return strchr("xy", line[0]) == NULL && strpbrk(line, "boBO$.A") != NULL &&
           (last == '!' || last == '\0');
}

/* The format of a file that starts with `line` and names none. Or NULL. */
static format_fn guess_format(const char *line) {
    if (after_tag(line, "[m2]") != NULL) {
        return read_macrocell;
    }
    const size_t squares = strspn(line, ".Oo*");
    if (line[0] == '!' || (squares > 0 && line[squares] == '\0')) {
        return read_rows;
    }
    posn cell;
    const char *const rest = parse_position(line, &cell);
    if (rest != NULL && *rest == '\0') {
        return read_life106;
    }
    return is_rle_data(line) ? read_rle : NULL;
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
    return *line == '\0' ? "it is empty, or has nothing but comments" : NULL;
}

/* A pattern that is pasted from a post or a letter has prose above its header.
 * Looks for that header below the current line, and notes where it is. */
static bool find_header_below(reader *from) {
    enum { MOST_LINES = 200 };
    for (int i = 0; i < MOST_LINES && reader_next(from); i++) {
        if (is_whole_rle_header(from->at)) {
            from->header_line = from->in.number;
            return true;
        }
    }
    return false;
}

/* Judges by the first line that is not a # comment. Returns NULL on failure. */
static format_fn detect_format(reader *from) {
    format_fn declared = NULL;
    while (reader_next(from) && (*from->at == '#' || *from->at == '\0') &&
           after_tag(from->at, "#mcell") == NULL) {
        const char *const version = after_tag(from->at, "#life");
        if (declared == NULL && version != NULL &&
            starts_with(version, "1.0")) {
            declared = version[3] == '6' ? read_life106 : read_rows;
        }
        from->has_blocks |=
            declared == read_rows || after_tag(from->at, "#p ") != NULL;
    }
    const char *const line = from->at;
    const uint64_t number = *line == '\0' ? 1 : from->in.number;
    const char *const seeming = lookalike(line);
    const format_fn guessed = declared != NULL ? declared : guess_format(line);
    const format_fn format = is_rle_header(line) ? read_rle : guessed;
    /* A word such as "Bob" is RLE too, but cells would have a $ or a !. */
    const bool may_be_prose =
        declared == NULL && seeming == NULL && format != read_macrocell &&
        !is_whole_rle_header(line) &&
        !(is_rle_data(line) && strpbrk(line, "$!") != NULL);
    if (may_be_prose && find_header_below(from)) {
        return read_rle;
    }
    if (format == NULL) {
        pattern_fail(from->in.error, number, "not a pattern: %s",
                     seeming != NULL ? seeming
                                     : "expected RLE, plaintext, Life 1.05, "
                                       "Life 1.06 or macrocell");
    }
    return format;
}

static bool read_pass(reader *from, format_fn format, run_fn take) {
    input_rewind(&from->in);
    from->take = take;
    from->cells = from->comments = 0;
    from->is_history = false;
    format(from);
    input_verify(&from->in);
    return !pattern_failed(from->in.error);
}

bool pattern_read(FILE *file, run_fn take, void *context,
                  pattern_error *error) {
    *error = (pattern_error){0};
    reader from = {.in = input_open(file, error), .context = context};
    const format_fn format = detect_format(&from);
    const bool ok = format != NULL && read_pass(&from, format, NULL) &&
                    read_pass(&from, format, take);
    input_close(&from.in);
    return ok;
}
