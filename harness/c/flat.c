#include "c/c.h"

#include <stdlib.h>
#include <string.h>

#define CONDITIONALS "#if #ifdef #ifndef #elif #elifdef #elifndef #else #endif"
#define GROUP_SYMBOL "taken_group_%zu"

/* Headers that all include one another could otherwise fill the memory. */
enum { MOST_PARTS = 1000, MOST_BYTES = 8 << 20 };

/* A file that is being read, and the one that included it. */
typedef struct open_file {
    const char *name;
    const struct open_file *outer;
} open_file;

static bool is_open(const open_file *at, const char *name) {
    return at != NULL &&
           (strcmp(at->name, name) == 0 || is_open(at->outer, name));
}

static void start_part(flat_source *to, const char *file, unsigned line) {
    flat_part part = {line_number_at(to->code.chars, to->code.length),
                      .from.line = line};
    SET_STRING(part.from.file, base_name(file));
    APPEND(to->parts, to->part_count, part);
}

static short_string spelling(const text *code, const token *one) {
    return string_of("%.*s", one->length < 1000 ? (int)one->length : 1000,
                     code->chars + one->offset);
}

/* Which of `headers` the token includes, or NULL. They all lie side by side. */
static const char *header_named(const text *code, const token *one,
                                const string_list *headers) {
    if (!token_is(one, "#include")) {
        return NULL;
    }
    short_string line = spelling(code, one);
    char *rest = line.chars;
    strsep(&rest, "\"");
    const char *const name = strsep(&rest, "\"");
    for (size_t i = 0; name != NULL && i < headers->length; i++) {
        const char *const header = headers->items[i];
        const int folder = (int)(base_name(header) - header);
        if (strcmp(base_name(name), base_name(header)) == 0 &&
            files_match(PATH("%.*s%s", folder, header, name), header)) {
            return header;
        }
    }
    return NULL;
}

static void add_file(flat_source *to, const open_file *file,
                     const string_list *headers) {
    text code = source_read(file->name);
    const token_list tokens = tokens_read(text_string(&code), code.length);
    size_t copied = 0;
    size_t guards = 0;
    start_part(to, file->name, 1);
    for (const token *at = tokens.items; at < tokens.items + tokens.length;
         at++) {
        const char *const header = header_named(&code, at, headers);
        const bool is_once = token_is(at, "#pragma") &&
                             has_part(spelling(&code, at).chars, "once");
        if ((header == NULL && !is_once) || to->part_count > MOST_PARTS ||
            to->code.length > MOST_BYTES) {
            continue;
        }
        text_add_bytes(&to->code, code.chars + copied, at->offset - copied);
        copied = at->offset + at->length;
        if (is_once) {
            const unsigned long long id =
                hash_bytes(0, file->name, strlen(file->name));
            text_addf(&to->code, "#ifndef ONCE_%llx\n#define ONCE_%llx", id,
                      id);
            guards++;
        } else if (!is_open(file, header)) {
            add_file(to, &(open_file){header, file}, headers);
        }
        text_add(&to->code, "\n");
        start_part(to, file->name, line_number_at(code.chars, copied));
    }
    text_add_bytes(&to->code, text_string(&code) + copied,
                   code.length - copied);
    for (; guards > 0; guards--) {
        text_add(&to->code, "\n#endif");
    }
    free(tokens.items);
    text_free(&code);
}

flat_source flat_read(const char *file, const string_list *headers) {
    flat_source made = {0};
    add_file(&made, &(open_file){.name = file}, headers);
    return made;
}

void flat_free(flat_source *owned) {
    text_free(&owned->code);
    free(owned->parts);
    *owned = (flat_source){0};
}

static size_t end_of_directive(const token *at) {
    while (at->kind != TOKEN_DIRECTIVE_END && at->kind != TOKEN_END) {
        at++;
    }
    return at->offset;
}

text flat_probe(const flat_source *whole) {
    const char *const chars = text_string(&whole->code);
    const token_list tokens = tokens_read(chars, whole->code.length);
    text probe = {0};
    bool has_conditional = false;
    for (size_t i = 0; i < tokens.length; i++) {
        const token *const at = &tokens.items[i];
        if (token_among(at, CONDITIONALS " #include #define #undef")) {
            text_add_bytes(&probe, chars + at->offset,
                           end_of_directive(at) - at->offset);
            text_add(&probe, "\n");
        }
        if (token_among(at, CONDITIONALS)) {
            text_addf(&probe, "char " GROUP_SYMBOL ";\n", i);
            has_conditional = true;
        }
    }
    free(tokens.items);
    if (!has_conditional) {
        text_free(&probe);
    }
    return probe;
}

void flat_resolve(flat_source *whole, const string_list *symbols) {
    char *const chars = whole->code.chars;
    const token_list tokens = tokens_read(chars, whole->code.length);
    size_t done = 0;
    bool is_taken = true;
    for (size_t i = 0; i < tokens.length; i++) {
        const token *const at = &tokens.items[i];
        if (!token_among(at, CONDITIONALS)) {
            continue;
        }
        const size_t end = end_of_directive(at);
        for (done = is_taken ? at->offset : done; done < end; done++) {
            chars[done] = chars[done] == '\n' ? '\n' : ' ';
        }
        is_taken = strings_contain(symbols, STRING(GROUP_SYMBOL, i));
    }
    free(tokens.items);
}

file_place flat_origin(const flat_source *whole, unsigned line) {
    const flat_part *part = &whole->parts[whole->part_count - 1];
    while (part > whole->parts && part->first_line > line) {
        part--;
    }
    file_place place = part->from;
    place.line += line - part->first_line;
    return place;
}

unsigned flat_line(const flat_source *whole, const char *file, unsigned line) {
    for (size_t i = 0; i < whole->part_count; i++) {
        const flat_part *const part = &whole->parts[i];
        const unsigned found = part->first_line + line - part->from.line;
        if (strcmp(part->from.file, file) == 0 && line >= part->from.line &&
            (i + 1 == whole->part_count || found < part[1].first_line)) {
            return found;
        }
    }
    return 0;
}

/* In a marker such as # 12 "name" 1, the flag 1 enters a file and 2 leaves it.
 */
text without_headers(const char *output, unsigned long count) {
    string_list lines = split_lines(output);
    text own = {0};
    unsigned long next = 1;
    unsigned long reached = 1;
    int depth = 0;
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        if (starts_with(line, "# ") && strchr(line, '"') != NULL) {
            const char *const flags = strrchr(line, '"') + 1;
            depth += starts_with(flags, " 1") - starts_with(flags, " 2");
            next = strtoul(line + 1, NULL, 10);
        } else if (depth == 0) {
            for (; reached < next && reached < count; reached++) {
                text_add(&own, "\n");
            }
            text_addf(&own, "%s ", line[strspn(line, " ")] == '#' ? "" : line);
            next++;
        }
    }
    strings_free(&lines);
    return own;
}
