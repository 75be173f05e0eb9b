/* A student's history, in their work_folder: sent.json lists the deliveries,
 * and files/ has each file once, named for its digest. */
#ifndef GRADER_SENT_H
#define GRADER_SENT_H

#include "grader/intake/intake.h"

/* If none is stored, it is empty. Free it either way. */
bool history_load(const char *out, const char *slug, history *loaded,
                  text *error);

bool history_save(const history *saved, const char *out, const char *slug,
                  text *error);

/* False for a student whom release c0280ff or an earlier one last graded. */
bool has_history(const char *out, const char *slug);

#endif
