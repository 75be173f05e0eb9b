#ifndef SCORE_TARBALL_H
#define SCORE_TARBALL_H

#include "base/base.h"

/* Has tar pack `names`, which are in `folder` or, if that is NULL, here. It
 * packs what a link points to. `archive` appears whole or not at all, and after
 * a failure `error` has a line more. */
bool tarball_write(const char *archive, const char *folder,
                   const string_list *names, text *error);

#endif
