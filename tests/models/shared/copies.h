/* Life's addition to the trivial answers of a step with no model: a list of
 * cells may be handed back as it came (see harness/runtime/proxy.h). */
#ifndef MODELS_COPIES_H
#define MODELS_COPIES_H

/* clang-format off */
#define COURSE_COPIES(to, from)                                                \
    cell_list *: cell_list_copy((const void *)(from), (void *)(to)),
/* clang-format on */

#endif
