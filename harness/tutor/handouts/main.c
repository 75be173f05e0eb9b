/* Renders README.md and handouts/ as a site that needs no network and no
 * scripts. A broken link or figure is reported, and the rest is still made. */
#include "tutor/handouts/handouts.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STYLE_SOURCE "harness/tutor/handouts/style.css"

/* Rewrites every link. `menu` gets the index, then the pages that it lists. */
static void link_pages(page_list *pages, string_list *menu,
                       string_list *problems) {
    strings_add(menu, INDEX_SOURCE);
    string_list reached = {0};
    for (size_t i = 0; i < pages->length; i++) {
        page *const from = &pages->items[i];
        const bool is_index = strcmp(from->source.chars, INDEX_SOURCE) == 0;
        rewrite_links(pages, from, is_index ? menu : &reached, problems);
    }
    for (size_t i = 0; i < pages->length; i++) {
        const char *const source = pages->items[i].source.chars;
        if (ends_with(source, ".md") && !strings_contain(menu, source) &&
            !strings_contain(&reached, source)) {
            strings_addf(problems, "no page links to %s", source);
        }
    }
    strings_free(&reached);
}

static void add_menu(text *html, const page_list *pages,
                     const string_list *menu, const page *current) {
    text_add(html, "<nav>\n");
    for (size_t i = 0; i < menu->length; i++) {
        const page *const entry = pages_find(pages, menu->items[i]);
        if (entry != NULL && ends_with(entry->source.chars, ".md")) {
            text_addf(html, "<a href=\"%s\"%s>%s</a>\n", entry->name.chars,
                      entry == current ? " aria-current=\"page\"" : "",
                      text_string(&entry->title));
        }
    }
    text_add(html, "</nav>\n");
}

static bool write_page(const page_list *pages, const string_list *menu,
                       const page *current, const char *folder) {
    text html = {0};
    text_addf(&html,
              "<!DOCTYPE html>\n<html lang=\"en-GB\">\n"
              "<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width\">\n"
              "<title>%s</title>\n"
              "<link rel=\"stylesheet\" href=\"style.css\">\n",
              text_string(&current->title));
    add_menu(&html, pages, menu, current);
    text_addf(&html, "<main>\n%s</main>\n</html>\n",
              text_string(&current->html));
    const path file = path_of("%s/%s", folder, current->name.chars);
    const bool ok = text_file_write(file.chars, &html);
    text_free(&html);
    return ok;
}

/* `runner` may be NULL, for a site without figures. */
static bool write_site(page_list *pages, const char *folder, const char *runner,
                       text *error) {
    string_list menu = {0};
    string_list problems = {0};
    link_pages(pages, &menu, &problems);

    bool is_drawn = true;
    bool ok = file_copy(STYLE_SOURCE, PATH("%s/style.css", folder));
    for (size_t i = 0; ok && i < pages->length; i++) {
        is_drawn &= add_figures(&pages->items[i], runner, folder, &problems);
        ok = write_page(pages, &menu, &pages->items[i], folder);
    }
    if (!ok) {
        text_addf(error, "cannot write to %s: %s", folder, strerror(errno));
    } else if (!is_drawn) {
        puts("The drawn figures are left out, because they need solutions/.");
    }
    for (size_t i = 0; i < problems.length; i++) {
        fprintf(stderr, "warning: %s\n", problems.items[i]);
    }
    strings_free(&problems);
    strings_free(&menu);
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fprintf(stderr, "usage: %s FOLDER [RUNNER]\n", argv[0]);
        return EXIT_FAILURE;
    }
    const char *const folder = argv[1];
    const char *const runner = argv[2];

    page_list pages = {0};
    text error = {0};
    const bool ok = pages_load(&pages, &error) &&
                    write_site(&pages, folder, runner, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", text_string(&error));
    } else {
        printf("Open %s/index.html in a browser.\n", folder);
    }
    pages_free(&pages);
    text_free(&error);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
