#include "c/c.h"

#include <ctype.h>
#include <string.h>

enum { MOST_QUOTED_TOKENS = 100, MOST_NAMES = 16 };

const char *const clue_names[CLUE_COUNT] = {
    "error",    "note",       "earlier",   "warning", "missing",  "undefined",
    "line",     "code",       "before",    "after",   "marked",   "subject",
    "above",    "line_above", "character", "braces",  "includes", "ignored",
    "function", "declared",   "later",     "inside",  "ended",    "defined",
    "nested",   "provided",   "similar"};

void add_clue(clue_set *to, clue_kind kind, const char *value) {
    text all = text_of("%s%s", to->of[kind], *to->of[kind] != '\0' ? "\n" : "");
    text_add_printable(&all, value, strlen(value));
    SET_STRING(to->of[kind], text_string(&all));
    text_free(&all);
}

void add_clue_lines(text *to, const clue_set *clues) {
    for (clue_kind kind = 0; kind < CLUE_COUNT; kind++) {
        string_list lines = split_lines(clues->of[kind]);
        for (size_t i = 0; i < lines.length; i++) {
            text_addf(to, "%s: %s\n", clue_names[kind], lines.items[i]);
        }
        strings_free(&lines);
    }
}

static const token *name_token(const scanned_file *file,
                               const declaration *one) {
    return &file->tokens.items[one->at];
}

static bool is_wordlike(const token *one) {
    return one->kind == TOKEN_NAME || one->kind == TOKEN_KEYWORD ||
           one->kind == TOKEN_NUMBER || one->kind == TOKEN_DIRECTIVE;
}

/* However the code is laid out, a blank comes only between two words. What a
 * long string holds is no clue. */
static void add_code(clue_set *to, clue_kind kind, const scanned_file *file,
                     size_t first, size_t end) {
    text code = {0};
    for (size_t i = first; i < end && i < first + MOST_QUOTED_TOKENS; i++) {
        const token *const at = &file->tokens.items[i];
        text_add(&code, i > first && is_wordlike(at) && is_wordlike(at - 1)
                            ? " "
                            : "");
        text_add(&code, at->kind == TOKEN_STRING && at->length > 4 ? "\"...\""
                        : at->kind == TOKEN_BROKEN ? STRING("%.1s", at->word)
                                                   : at->word);
    }
    add_clue(to, kind, text_string(&code));
    text_free(&code);
}

/* The first token that starts at or after that place. */
static size_t token_from(const scanned_file *file, unsigned line,
                         size_t column) {
    size_t i = 1;
    for (const token *at = &file->tokens.items[i];
         at->kind != TOKEN_END &&
         (at->line < line ||
          (at->line == line && shown_column(file->chars, at->offset) < column));
         at++) {
        i++;
    }
    return i;
}

/* What comes before the . or -> or [ or ( that the compiler points at. */
static void add_subject(clue_set *to, const scanned_file *file, size_t caret) {
    const token *const items = file->tokens.items;
    const size_t end = caret - token_among(&items[caret - 1], ". ->");
    size_t first = end;
    for (bool goes_on = token_among(&items[end], ". -> [ ("); goes_on;) {
        const token *const last = &items[first - 1];
        if (token_among(last, ") ]") && last->partner > 0) {
            first = last->partner;
        } else {
            first -= last->kind == TOKEN_NAME;
            goes_on = last->kind == TOKEN_NAME && token_among(last - 1, ". ->");
            first -= goes_on;
        }
    }
    add_code(to, CLUE_SUBJECT, file, first, end);
}

static void add_odd_character(clue_set *to, const scanned_file *file,
                              size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const unsigned char *const bytes =
            (const unsigned char *)file->chars + file->tokens.items[i].offset;
        if (bytes[0] < 0x80) {
            continue;
        }
        unsigned rest = 0;
        unsigned count = 0;
        for (; bytes[0] >= 0xc0 && count < 3 && bytes[count + 1] >> 6 == 2;
             count++) {
            rest = rest << 6 | (bytes[count + 1] & 0x3fU);
        }
        const unsigned lead = count == 0 ? bytes[0] : bytes[0] & 0x3fU >> count;
        add_clue(to, CLUE_CHARACTER,
                 STRING("U+%04X", lead << 6 * count | rest));
        return;
    }
}

static bool is_near_miss(const char *name, const char *known) {
    const int slips_allowed = (strlen(name) > 3) + (strlen(name) > 6);
    return strcmp(name, known) != 0 &&
           name_distance(name, known) <= slips_allowed;
}

static bool is_in_later_function(const scanned_file *file,
                                 const declaration *local, size_t from) {
    for (size_t i = 0; i < file->name_count; i++) {
        const declaration *const one = &file->names[i];
        if (one->body > 0 && from < one->first && one->at < local->at &&
            local->at < file->tokens.items[one->body].partner) {
            return true;
        }
    }
    return false;
}

static void add_declaration(clue_set *to, clue_kind kind,
                            const scanned_file *file, const declaration *one) {
    if (one != NULL) {
        const token *const name = name_token(file, one);
        add_clue(to, kind,
                 STRING("%s %u %s", name->word, name->line, one->type));
    }
}

/* Says how `name` is declared, as seen from the token `from`. Keeps in
 * `nearest` the closest other name that can be seen from there. */
static void add_declared(clue_set *to, const scanned_file *file,
                         const char *name, size_t from, const char **nearest) {
    const declaration *visible = NULL;
    const declaration *ended = NULL;
    const declaration *later = NULL;
    for (size_t i = 0; i < file->name_count; i++) {
        const declaration *const one = &file->names[i];
        const char *const word = name_token(file, one)->word;
        const bool is_visible = one->at <= from && from <= one->scope_end;
        if (strcmp(word, name) == 0) {
            visible = is_visible ? one : visible;
            const bool is_elsewhere =
                one->scope_end < from || is_in_later_function(file, one, from);
            ended =
                is_elsewhere && (ended == NULL || one->at < from) ? one : ended;
            later =
                one->at > from && !is_elsewhere && later == NULL ? one : later;
        } else if (is_visible && is_near_miss(name, word) &&
                   (*nearest == NULL || name_distance(name, word) <
                                            name_distance(name, *nearest))) {
            *nearest = word;
        }
    }
    add_declaration(to, CLUE_DECLARED, file, visible);
    add_declaration(to, CLUE_ENDED, file, ended);
    add_declaration(to, CLUE_LATER, file, later);
    if (later != NULL && token_is(name_token(file, later) - 1, "}") &&
        name_token(file, later)[-1].partner < from) {
        add_declaration(to, CLUE_INSIDE, file, later);
    }
}

/* A function comes with its prototype, on one line. */
static void add_provided(clue_set *to, const scanned_file *ours,
                         const char *name) {
    for (size_t i = 0; i < ours->name_count; i++) {
        const declaration *const one = &ours->names[i];
        const token *const at = name_token(ours, one);
        if (!token_is(at, name)) {
            continue;
        }
        const bool is_function = ends_with(one->type, "()");
        text clue = text_of("%s %s", name, is_function ? "" : one->type);
        for (const char *from =
                 ours->chars + ours->tokens.items[one->first].offset;
             is_function && *from != ';' && *from != '\0'; from++) {
            const bool is_blank = isspace((unsigned char)*from);
            text_add_bytes(&clue, is_blank ? " " : from,
                           !is_blank || !isspace((unsigned char)from[1]));
        }
        add_clue(to, CLUE_PROVIDED, clue.chars);
        text_free(&clue);
    }
}

static void add_name(clue_set *to, const scanned_file *file,
                     const scanned_file *ours, const char *name, size_t from) {
    static const char *const common[] = {
        "return", "while",  "break",   "continue", "else",    "const",
        "static", "struct", "void",    "char",     "int",     "unsigned",
        "if",     "for",    "sizeof",  "bool",     "true",    "false",
        "NULL",   "size_t", "int64_t", "uint64_t", "printf",  "malloc",
        "calloc", "free",   "strlen",  "memcpy",   "typedef", "double"};
    const char *nearest = NULL;
    add_declared(to, file, name, from, &nearest);
    add_declared(&(clue_set){0}, ours, name, ours->tokens.length - 1, &nearest);
    add_provided(to, ours, name);
    for (size_t i = 0; nearest == NULL && i < COUNT_OF(common); i++) {
        nearest = is_near_miss(name, common[i]) ? common[i] : NULL;
    }
    if (nearest != NULL) {
        add_clue(to, CLUE_SIMILAR, STRING("%s %s", name, nearest));
    }
}

static void add_surroundings(clue_set *to, const scanned_file *file,
                             size_t caret) {
    const token *const items = file->tokens.items;
    for (size_t i = 1; i < caret; i++) {
        if (token_is(&items[i], "#include")) {
            const char *const start = file->chars + items[i].offset;
            const char *const name = start + strcspn(start, "\"<\n");
            add_clue(to, CLUE_INCLUDES,
                     STRING("%.*s", (int)strcspn(name, "\n"), name));
        }
    }
    for (size_t i = file->name_count; i-- > 0;) {
        const declaration *const one = &file->names[i];
        if (one->body > 0 && one->body < caret &&
            (items[one->body].partner == 0 ||
             items[one->body].partner >= caret)) {
            add_clue(to, CLUE_FUNCTION,
                     STRING("%s %s", items[one->at].word, one->type));
            return;
        }
    }
}

static void add_line_clues(clue_set *to, const compile_error *error,
                           const scanned_file *file, const scanned_file *ours) {
    const token *const items = file->tokens.items;
    const size_t first = token_from(file, error->line, 0);
    const size_t end = token_from(file, error->line + 1, 0);
    const size_t caret = token_from(file, error->line, error->column);
    add_clue(to, CLUE_LINE, STRING("%u", error->line));
    add_clue(to, CLUE_LINE_ABOVE, PATH("%u", items[first - 1].line));
    add_code(to, CLUE_CODE, file, first, end);
    add_code(to, CLUE_BEFORE, file, first, caret);
    add_code(to, CLUE_AFTER, file, caret, end);
    add_code(to, CLUE_MARKED, file,
             token_from(file, error->line, error->mark_start),
             token_from(file, error->line, error->mark_end));
    add_code(to, CLUE_ABOVE, file, token_from(file, items[first - 1].line, 0),
             first);
    add_subject(to, file, caret);
    add_odd_character(to, file, first, end);
    add_brace_clue(to, file, error->line);
    add_surroundings(to, file, caret);
    string_list seen = {0};
    for (size_t i = first; i < end && seen.length < MOST_NAMES; i++) {
        if (items[i].kind == TOKEN_NAME &&
            !token_among(&items[i - 1], ". ->") &&
            !strings_contain(&seen, items[i].word)) {
            strings_add(&seen, items[i].word);
            add_name(to, file, ours, items[i].word, caret);
        }
    }
    strings_free(&seen);
}

void add_error_clues(clue_set *to, const compile_error *error,
                     const text *source, const char *headers) {
    enum { MOST_NOTES = 3 };
    add_clue(to, CLUE_ERROR, STRING("%.250s", text_string(&error->words)));
    for (size_t i = 0; i < error->notes.length && i < MOST_NOTES; i++) {
        add_clue(to, CLUE_NOTE, STRING("%.200s", error->notes.items[i]));
    }
    for (size_t i = 0; i < error->earlier.length; i++) {
        add_clue(to, CLUE_EARLIER, STRING("%.80s", error->earlier.items[i]));
    }
    scanned_file file = scan_file(text_string(source), source->length);
    scanned_file ours = scan_file(headers, strlen(headers));
    if (source->length > 0) {
        add_line_clues(to, error, &file, &ours);
    }
    scanned_file_free(&file);
    scanned_file_free(&ours);
}

void add_name_clues(clue_set *to, clue_kind kind, const char *name,
                    const text *source) {
    scanned_file file = scan_file(text_string(source), source->length);
    add_clue(to, kind, name);
    for (size_t i = 0; i < file.name_count; i++) {
        const declaration *const one = &file.names[i];
        const token *const at = name_token(&file, one);
        const clue_kind as_function = one->scope_end + 1 < file.tokens.length
                                          ? CLUE_NESTED
                                          : CLUE_DEFINED;
        if (token_is(at, name)) {
            add_declaration(to, one->body == 0 ? CLUE_DECLARED : as_function,
                            &file, one);
        } else if (one->body > 0 && is_near_miss(name, at->word)) {
            add_clue(to, CLUE_SIMILAR, STRING("%s %s", name, at->word));
        }
    }
    scanned_file_free(&file);
}
