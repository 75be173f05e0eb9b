#include "tutor/handouts/handouts.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

void list_documents(string_list *sources) {
    strings_add(sources, "README.md");
    folder_list_deep("handouts", ".md", sources);
}

static path page_name(const char *source) {
    if (strcmp(source, INDEX_SOURCE) == 0) {
        return path_of("index.html");
    }
    const char *const stem =
        source + (starts_with(source, "handouts/") ? strlen("handouts/") : 0);
    const size_t length = strlen(stem) - (ends_with(stem, ".md") ? 3 : 0);
    path name = path_of("%.*s.html", (int)length, stem);
    for (char *slash = name.chars; (slash = strchr(slash, '/')) != NULL;) {
        *slash = '-';
    }
    return name;
}

static void add_without_tags(text *to, const char *start, const char *end) {
    bool in_tag = false;
    for (const char *at = start; at < end; at++) {
        if (*at == '<' || *at == '>') {
            in_tag = *at == '<';
        } else if (!in_tag) {
            text_add_bytes(to, at, 1);
        }
    }
}

/* GitHub's rule, so that one link serves both there and here: lower case,
 * hyphens for spaces, no punctuation, and a number after a repeat. */
static const char *add_anchor(string_list *anchors, const char *heading) {
    text slug = {0};
    bool in_entity = false;
    for (const char *at = heading; *at != '\0'; at++) {
        const unsigned char c = (unsigned char)*at;
        if (c == '&' || in_entity) {
            in_entity = c != ';';
        } else if (isalnum(c) || c >= 0x80 || strchr("-_ ", c) != NULL) {
            text_addf(&slug, "%c", c == ' ' ? '-' : tolower(c));
        }
    }
    short_string unique = string_of("%s", text_string(&slug));
    for (unsigned repeat = 1; strings_contain(anchors, unique.chars);
         repeat++) {
        unique = string_of("%s-%u", text_string(&slug), repeat);
    }
    text_free(&slug);
    strings_add(anchors, unique.chars);
    return anchors->items[anchors->length - 1];
}

/* cmark-gfm writes each heading as one line, "<h2>...</h2>". */
static void add_line(page *to, const char *line) {
    if (!starts_with(line, "<h") || !isdigit((unsigned char)line[2]) ||
        line[3] != '>') {
        text_addf(&to->html, "%s\n", line);
        return;
    }
    text heading = {0};
    add_without_tags(&heading, line, line + strlen(line));
    if (to->anchors.length == 0) {
        text_add(&to->title, text_string(&heading));
    }
    text_addf(&to->html, "%.3s id=\"%s\"%s\n", line,
              add_anchor(&to->anchors, text_string(&heading)), line + 3);
    text_free(&heading);
}

static bool load_markdown(page *to, text *error) {
    /* Without --unsafe, the comments that ask for figures would be dropped. */
    string_list argv = split_words("cmark-gfm --unsafe -e table -e autolink");
    strings_add(&argv, to->source.chars);
    process_result ran = process_run(&(command){.argv = argv.items});
    const bool ok = process_succeeded(&ran);
    if (ran.ending == ENDED_UNSTARTED) {
        text_add(error, "cmark-gfm is missing. Type `make setup handouts`.");
    } else if (!ok) {
        text_addf(error, "%s: %s", to->source.chars, text_string(&ran.errors));
    }

    string_list lines = split_lines(text_string(&ran.output));
    for (size_t i = 0; i < lines.length; i++) {
        add_line(to, lines.items[i]);
    }
    strings_free(&lines);
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

static bool load_header(page *to, text *error) {
    text code = {0};
    if (!file_read(to->source.chars, &code)) {
        text_addf(error, "%s: %s", to->source.chars, strerror(errno));
        text_free(&code);
        return false;
    }
    text_add(&to->title, to->source.chars);
    text_addf(&to->html, "<h1>%s</h1>\n<pre><code>", to->source.chars);
    text_add_markup(&to->html, text_string(&code));
    text_add(&to->html, "</code></pre>\n");
    text_free(&code);
    return true;
}

bool pages_load(page_list *pages, text *error) {
    string_list sources = {0};
    list_documents(&sources);
    folder_list_deep("include", ".h", &sources);
    pages->items = must_realloc(NULL, sources.length, sizeof *pages->items);

    bool ok = true;
    for (size_t i = 0; ok && i < sources.length; i++) {
        const char *const source = sources.items[i];
        page *const next = &pages->items[pages->length++];
        *next =
            (page){.source = path_of("%s", source), .name = page_name(source)};
        ok = ends_with(source, ".md") ? load_markdown(next, error)
                                      : load_header(next, error);
    }
    strings_free(&sources);
    return ok;
}

const page *pages_find(const page_list *pages, const char *source) {
    for (size_t i = 0; i < pages->length; i++) {
        if (strcmp(pages->items[i].source.chars, source) == 0) {
            return &pages->items[i];
        }
    }
    return NULL;
}

void pages_free(page_list *pages) {
    for (size_t i = 0; i < pages->length; i++) {
        text_free(&pages->items[i].title);
        text_free(&pages->items[i].html);
        strings_free(&pages->items[i].anchors);
    }
    free(pages->items);
    *pages = (page_list){0};
}
