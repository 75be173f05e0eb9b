/* The inside of pick.h: the files that could be graded, and the choice. */
#ifndef GRADER_CHOOSE_H
#define GRADER_CHOOSE_H

#include "grader/intake/file_names.h"
#include "grader/intake/pick.h"

typedef struct {
    char name[256];   /* to show */
    char target[160]; /* what it would be called in exercises/ */
    handin_name meaning;
    bool is_header, edited;
    file_role place;
    const delivery *from; /* all lie in one history */
    const text *contents;
} file_choice;

typedef struct {
    file_choice *items;
    size_t length;
} candidates;

/* Fills in all that the name tells. Returns false if it can be no candidate. */
bool candidate_named(const course *all, const char *name, file_choice *read);

/* Writes the best candidate for each target into `folder`. Returns false, with
 * errno set, if it cannot. */
bool write_choices(candidates *found, const course *all, const char *folder,
                   intake_notes *notes);

/* Adds `name` and `remark` as one line, if it is new and there is room. */
void add_note(string_list *notes, const char *name, const char *remark);

#endif
