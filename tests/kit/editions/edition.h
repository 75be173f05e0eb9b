/* A student edition, made from the copy of the kit that make_kit_copy made. */
#ifndef KIT_EDITIONS_EDITION_H
#define KIT_EDITIONS_EDITION_H

#include "kit/kit.h"

#define STUDENT_ARCHIVE "build/dist/life-kit-student.tar.gz"

/* Runs `make dist OPTIONS`, and unpacks that as scratch_folder()/life-kit. What
 * is already compiled comes too. */
void hand_out(const char *options);

/* Like shell, at the top of that edition. */
#define in_edition(...)                                                        \
    shell("cd %s/life-kit && { %s\n}", scratch_folder(), PATH(__VA_ARGS__))

#endif
