/* The documents of the kit, each turned into HTML by cmark-gfm. */
#ifndef TUTOR_HANDOUTS_PAGE_H
#define TUTOR_HANDOUTS_PAGE_H

#include "base/base.h"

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

#endif
