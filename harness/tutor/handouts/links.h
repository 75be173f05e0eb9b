/* Turns links between the kit's files into links between the site's pages. */
#ifndef TUTOR_HANDOUTS_LINKS_H
#define TUTOR_HANDOUTS_LINKS_H

#include "tutor/handouts/page.h"

/* Rewrites the links in from->html, and appends to `reached` the source of each
 * other page that they lead to, once. A link to a file that is not a page
 * becomes plain text, so that the site can be copied anywhere. So does one that
 * leads nowhere, which also adds a line to `problems`. */
void rewrite_links(const page_list *pages, page *from, string_list *reached,
                   string_list *problems);

#endif
