/* Figures. A line of Markdown such as
 *
 *     <!-- figure: ARGUMENTS | Caption. -->
 *
 * is invisible elsewhere. In the site it becomes the SVG that a program of
 * the course prints for those arguments, above that caption. */
#ifndef TUTOR_HANDOUTS_FIGURES_H
#define TUTOR_HANDOUTS_FIGURES_H

#include "tutor/handouts/page.h"

/* Draws the figures of `into` with the program `runner`, as files in `folder`.
 * One that cannot be drawn is left out, and adds a line to `problems`.
 * Returns false if there are some, and `runner` is NULL. */
bool add_figures(page *into, const char *runner, const char *folder,
                 string_list *problems);

#endif
