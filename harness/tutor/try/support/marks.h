/* What linked_in.c writes ahead of a stack, in the sanitizers' log. */
#ifndef TUTOR_TRY_SUPPORT_MARKS_H
#define TUTOR_TRY_SUPPORT_MARKS_H

#define MARK_STOPPED "Stopped here:"
#define MARK_TO_DO "Still to do: " /* then the function */

#endif
