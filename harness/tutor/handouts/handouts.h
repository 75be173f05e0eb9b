/* make handouts: the documents as a site. */
#ifndef TUTOR_HANDOUTS_HANDOUTS_H
#define TUTOR_HANDOUTS_HANDOUTS_H

#include "base/base.h"

/* page.c: the documents of the kit, each turned into HTML by cmark-gfm. */

#define INDEX_SOURCE "handouts/README.md"

typedef struct {
    path source;         /* "handouts/tutor.md", or a header in include/ */
    path name;           /* "tutor.html": the site is one flat folder */
    text title;          /* of the first heading, as HTML without tags */
    text html;           /* its links still lead where the Markdown's do */
    string_list anchors; /* one for each heading, spelled as on GitHub */
} page;

typedef struct {
    page *items;
    size_t length;
} page_list;

/* Appends the names of README.md and of all the Markdown under handouts/. */
void list_documents(string_list *sources);

/* Loads the documents, and the public headers that they refer to. Returns false
 * with the cause in `error`. Free the list either way. */
bool pages_load(page_list *pages, text *error);

/* The page made from the file `source`, or NULL. */
const page *pages_find(const page_list *pages, const char *source);

void pages_free(page_list *pages);

/* links.c: turns links between the kit's files into links between the site's
 * pages. */

/* Rewrites the links in from->html, and appends to `reached` the source of each
 * other page that they lead to, once. A link to a file that is not a page
 * becomes plain text, so that the site can be copied anywhere. So does one that
 * leads nowhere, which also adds a line to `problems`. */
void rewrite_links(const page_list *pages, page *from, string_list *reached,
                   string_list *problems);

/* figures.c: figures. A line of Markdown such as
 *
 *     <!-- figure: ARGUMENTS | Caption. -->
 *
 * is invisible elsewhere. In the site it becomes the SVG that a program of
 * the course prints for those arguments, above that caption. */

/* Draws the figures of `into` with the program `runner`, as files in `folder`.
 * One that cannot be drawn is left out, and adds a line to `problems`.
 * Returns false if there are some, and `runner` is NULL. */
bool add_figures(page *into, const char *runner, const char *folder,
                 string_list *problems);

#endif
