#include "tutor/handouts/handouts.h"

#include <string.h>

#define LINK_START "<a href=\""

/* Where `link` leads in the site, or "" if it does not. */
static path follow(const page_list *pages, const page *from, const char *link,
                   string_list *reached, string_list *problems) {
    if (link[strcspn(link, ":/#")] == ':') {
        return path_of("%s", link); /* https: and the like */
    }
    const char *const anchor = link + strcspn(link, "#");
    const path file =
        anchor == link ? from->source
                       : path_beside(from->source.chars,
                                     PATH("%.*s", (int)(anchor - link), link));
    const page *const to = pages_find(pages, file.chars);
    if (to == NULL) {
        if (!file_exists(file.chars)) {
            strings_addf(problems, "%s links to %s, which is not there",
                         from->source.chars, file.chars);
        }
        return (path){0};
    }
    if (*anchor != '\0' && !strings_contain(&to->anchors, anchor + 1)) {
        strings_addf(problems, "%s links to %s, which has no heading %s",
                     from->source.chars, file.chars, anchor);
        return (path){0};
    }
    if (to != from && !strings_contain(reached, file.chars)) {
        strings_add(reached, file.chars);
    }
    return path_of("%s%s", to->name.chars, anchor);
}

void rewrite_links(const page_list *pages, page *from, string_list *reached,
                   string_list *problems) {
    text html = {0};
    const char *rest = text_string(&from->html);
    for (const char *tag; (tag = strstr(rest, LINK_START)) != NULL;) {
        text_add_bytes(&html, rest, (size_t)(tag - rest));
        const char *const start = tag + strlen(LINK_START);
        const size_t length = strcspn(start, "\"");
        const short_string link = string_of("%.*s", (int)length, start);
        const path target = follow(pages, from, link.chars, reached, problems);
        if (target.chars[0] == '\0') {
            text_add(&html, "<a");
        } else {
            text_addf(&html, LINK_START "%s\"", target.chars);
        }
        rest = start + length + (start[length] == '"');
    }
    text_add(&html, rest);
    text_free(&from->html);
    from->html = html;
}
