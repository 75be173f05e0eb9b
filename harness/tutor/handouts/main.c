/* make handouts: README.md, handouts/ and the public headers as a site that
 * needs no network and no scripts. A broken link or figure is reported, and the
 * rest is still made.
 *
 * A line of Markdown such as
 *
 *     <!-- figure: ARGUMENTS | Caption. -->
 *
 * is invisible elsewhere. Here it becomes the SVG that the course's RUNNER
 * prints for those arguments, above that caption. */
#include "base/base.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define INDEX_SOURCE "handouts/README.md"
#define STYLE_SOURCE "harness/tutor/handouts/style.css"
#define LINK_START "<a href=\""
#define FIGURE_START "<!-- figure: "
#define WARN(...) fprintf(stderr, "warning: %s\n", STRING(__VA_ARGS__))

typedef struct {
    const char *source;  /* "handouts/tutor.md", or a header in include/ */
    path name;           /* "tutor.html": the site is one flat folder */
    short_string title;  /* of the first heading, as HTML without tags */
    text html;           /* what goes beside the menu */
    string_list anchors; /* one for each heading, spelled as on GitHub */
    unsigned figures;
    bool is_linked; /* from another page */
} page;

typedef struct {
    const char *folder, *runner; /* the second may be NULL */
    string_list sources;
    page *pages;      /* one for each source */
    string_list menu; /* the index's source, and then those that it lists */
    bool lacks_figures;
} site;

static void insist(bool ok, const char *complaint) {
    if (!ok) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static void save(const site *self, const char *name, const text *contents) {
    const bool ok =
        text_file_write(PATH("%s/%s", self->folder, name), contents);
    insist(ok, STRING("cannot write to %s: %s", self->folder, strerror(errno)));
}

static page *find_page(const site *self, const char *source) {
    for (size_t i = 0; i < self->sources.length; i++) {
        if (strcmp(self->sources.items[i], source) == 0) {
            return &self->pages[i];
        }
    }
    return NULL;
}

static path page_name(const char *source) {
    const char *const stem =
        source + (starts_with(source, "handouts/") ? strlen("handouts/") : 0);
    const size_t length = strlen(stem) - (ends_with(stem, ".md") ? 3 : 0);
    path name = path_of("%.*s.html", (int)length, stem);
    for (char *slash = name.chars; (slash = strchr(slash, '/')) != NULL;) {
        *slash = '-';
    }
    return strcmp(source, INDEX_SOURCE) == 0 ? path_of("index.html") : name;
}

/* Its anchor follows GitHub's rule, so that one link serves both there and
 * here: lower case, hyphens for spaces, no punctuation, and a number after a
 * repeat. */
static void add_heading(page *to, const char *line) {
    text words = {0};
    text slug = {0};
    for (const char *at = line; *at != '\0';) {
        const size_t length = *at == '<'   ? strcspn(at, ">")
                              : *at == '&' ? strcspn(at, ";")
                                           : 0;
        const unsigned char c = (unsigned char)*at;
        text_addf(&words, "%.*s", c == '<' ? 0 : (int)length + 1, at);
        if (isalnum(c) || c >= 0x80 || strchr("-_ ", c) != NULL) {
            text_addf(&slug, "%c", c == ' ' ? '-' : tolower(c));
        }
        at += length + (at[length] != '\0');
    }
    short_string anchor = string_of("%s", text_string(&slug));
    for (unsigned repeat = 1; strings_contain(&to->anchors, anchor.chars);
         repeat++) {
        anchor = string_of("%s-%u", text_string(&slug), repeat);
    }
    if (to->anchors.length == 0) {
        to->title = string_of("%s", text_string(&words));
    }
    strings_add(&to->anchors, anchor.chars);
    text_addf(&to->html, "%.3s id=\"%s\"%s\n", line, anchor.chars, line + 3);
    text_free(&words);
    text_free(&slug);
}

static void add_figure(const site *self, page *to, const char *request) {
    const char *const bar = strstr(request, " | ");
    const char *const end = bar == NULL ? NULL : strstr(bar + 3, " -->");
    if (end == NULL) {
        WARN("%s: a figure is one line, " FIGURE_START
             "ARGUMENTS | Caption. -->",
             to->source);
        return;
    }
    const short_string arguments =
        string_of("%.*s", (int)(bar - request), request);
    const path name = path_of("%s.%u.svg", to->name.chars, ++to->figures);
    string_list argv = {0};
    strings_add(&argv, self->runner);
    strings_add_words(&argv, arguments.chars);
    process_result ran = process_run(
        &(command){.argv = argv.items, .limits = {.cpu_seconds = 10}});
    const char *const said = text_string(&ran.errors);
    if (!process_succeeded(&ran) ||
        !has_part(text_string(&ran.output), "<svg")) {
        WARN("%s: `%s %s` drew no SVG. %.*s", to->source, self->runner,
             arguments.chars, (int)strcspn(said, "\n"), said);
    } else {
        save(self, name.chars, &ran.output);
        text_addf(&to->html,
                  "<figure><img src=\"%s\" alt=\"As captioned\">"
                  "<figcaption>%.*s</figcaption></figure>\n",
                  name.chars, (int)(end - bar - 3), bar + 3);
    }
    process_result_free(&ran);
    strings_free(&argv);
}

/* cmark-gfm gives each heading a line. Without --unsafe it drops comments. */
static void load_markdown(site *self, page *to) {
    string_list argv = split_words("cmark-gfm --unsafe -e table -e autolink");
    strings_add(&argv, to->source);
    process_result ran = process_run(&(command){.argv = argv.items});
    insist(ran.ending != ENDED_UNSTARTED,
           "cmark-gfm is missing. Type `make setup handouts`.");
    insist(process_succeeded(&ran),
           STRING("%s: %s", to->source, text_string(&ran.errors)));
    string_list lines = split_lines(text_string(&ran.output));
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        if (starts_with(line, "<h") && isdigit((unsigned char)line[2]) &&
            line[3] == '>') {
            add_heading(to, line);
        } else if (!starts_with(line, FIGURE_START)) {
            text_addf(&to->html, "%s\n", line);
        } else if (self->runner == NULL) {
            self->lacks_figures = true;
        } else {
            add_figure(self, to, line + strlen(FIGURE_START));
        }
    }
    strings_free(&lines);
    process_result_free(&ran);
    strings_free(&argv);
}

static void load_header(page *to) {
    text code = {0};
    insist(file_read(to->source, &code), STRING("cannot read %s", to->source));
    to->title = string_of("%s", to->source);
    text_addf(&to->html, "<h1>%s</h1>\n<pre><code>", to->source);
    text_add_markup(&to->html, text_string(&code));
    text_add(&to->html, "</code></pre>\n");
    text_free(&code);
}

/* The attribute for a link. One that leads to no page gets none, so that the
 * site can be copied anywhere. */
static short_string follow(site *self, const page *from, const char *link) {
    if (link[strcspn(link, ":/#")] == ':') {
        return string_of(" href=\"%s\"", link); /* https: and the like */
    }
    const char *const anchor = link + strcspn(link, "#");
    const path file =
        anchor == link ? path_of("%s", from->source)
                       : path_beside(from->source,
                                     PATH("%.*s", (int)(anchor - link), link));
    page *const to = find_page(self, file.chars);
    if (!file_exists(file.chars)) {
        WARN("%s links to %s, which is not there", from->source, file.chars);
    } else if (to != NULL && *anchor != '\0' &&
               !strings_contain(&to->anchors, anchor + 1)) {
        WARN("%s links to %s, which has no heading %s", from->source,
             file.chars, anchor);
    } else if (to != NULL) {
        to->is_linked |= to != from;
        if (strcmp(from->source, INDEX_SOURCE) == 0 &&
            ends_with(to->source, ".md") &&
            !strings_contain(&self->menu, to->source)) {
            strings_add(&self->menu, to->source);
        }
        return string_of(" href=\"%s%s\"", to->name.chars, anchor);
    }
    return (short_string){""};
}

/* The index must be written first, since its links make the menu. */
static void write_page(site *self, const page *current) {
    text body = {0};
    const char *rest = text_string(&current->html);
    for (const char *tag; (tag = strstr(rest, LINK_START)) != NULL;) {
        const char *const link = tag + strlen(LINK_START);
        const int length = (int)strcspn(link, "\"");
        text_addf(&body, "%.*s<a%s", (int)(tag - rest), rest,
                  follow(self, current, STRING("%.*s", length, link)).chars);
        rest = link + length + (link[length] == '"');
    }
    text html = text_of(
        "<!DOCTYPE html>\n<html lang=\"en-GB\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n"
        "<title>%s</title>\n<link rel=\"stylesheet\" "
        "href=\"style.css\">\n<nav>\n",
        current->title.chars);
    for (size_t i = 0; i < self->menu.length; i++) {
        const page *const entry = find_page(self, self->menu.items[i]);
        text_addf(&html, "<a href=\"%s\"%s>%s</a>\n", entry->name.chars,
                  entry == current ? " aria-current=\"page\"" : "",
                  entry->title.chars);
    }
    text_addf(&html, "</nav>\n<main>\n%s%s</main>\n</html>\n",
              text_string(&body), rest);
    save(self, current->name.chars, &html);
    text_free(&html);
    text_free(&body);
}

int main(int argc, char **argv) {
    insist(argc == 2 || argc == 3,
           STRING("usage: %s FOLDER [RUNNER]", argv[0]));
    /* These last as long as the program. */
    static site self;
    static text style;
    self = (site){argv[1], argv[2], split_words("README.md"),
                  .menu = split_words(INDEX_SOURCE)};
    folder_list_deep("handouts", ".md", &self.sources);
    folder_list_deep("include", ".h", &self.sources);
    const size_t count = self.sources.length;
    self.pages = must_calloc(count, sizeof *self.pages);
    for (size_t i = 0; i < count; i++) {
        const char *const source = self.sources.items[i];
        self.pages[i] = (page){source, .name = page_name(source)};
        if (ends_with(source, ".md")) {
            load_markdown(&self, &self.pages[i]);
        } else {
            load_header(&self.pages[i]);
        }
    }
    page *const index = find_page(&self, INDEX_SOURCE);
    insist(index != NULL, INDEX_SOURCE " is missing");
    insist(file_read(STYLE_SOURCE, &style), "cannot read " STYLE_SOURCE);
    save(&self, "style.css", &style);
    const size_t first = (size_t)(index - self.pages);
    for (size_t i = 0; i < count; i++) {
        write_page(&self, &self.pages[(first + i) % count]);
    }
    for (const page *each = self.pages; each < self.pages + count; each++) {
        if (!each->is_linked && each != index &&
            ends_with(each->source, ".md")) {
            WARN("no page links to %s", each->source);
        }
    }
    if (self.lacks_figures) {
        puts("The drawn figures are left out, because they need solutions/.");
    }
    printf("Open %s/index.html in a browser.\n", self.folder);
    return EXIT_SUCCESS;
}
