#ifndef TUTOR_UPDATE_SUMMARY_H
#define TUTOR_UPDATE_SUMMARY_H

#include "tutor/update/merge.h"

/* Adds what an update did. It names each file that a student reads or edits,
 * and only counts the kit's other files. */
void add_summary(text *to, const changes *made);

#endif
