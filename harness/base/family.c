#include "base/family.h"

#include "base/files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    pid_t id, parent;
    size_t resident_pages;
    bool awake;
} member;

typedef struct {
    member *items;
    size_t length;
} member_list;

void family_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static bool read_member(const char *folder, member *found) {
    enum { STATE = 0, PARENT = 1, RESIDENT = 21 }; /* fields after the name */
    text line = {0};
    string_list fields = {0};
    found->id = (pid_t)strtol(base_name(folder), NULL, 10);
    if (found->id > 0 && file_read(path_of("%s/stat", folder).chars, &line)) {
        /* The name stands in brackets, and may itself hold anything. */
        const char *const name_end = strrchr(text_string(&line), ')');
        strings_add_words(&fields, name_end == NULL ? "" : name_end + 1);
    }
    const bool ok = fields.length > RESIDENT;
    if (ok) {
        found->awake = strpbrk(fields.items[STATE], "RD") != NULL;
        found->parent = (pid_t)strtol(fields.items[PARENT], NULL, 10);
        found->resident_pages = strtoul(fields.items[RESIDENT], NULL, 10);
    }
    strings_free(&fields);
    text_free(&line);
    return ok;
}

/* Moves the children of `parent` up to follow the first `known` members, and
 * returns how many are known then. */
static size_t gather_children(member_list *all, size_t known, pid_t parent) {
    for (size_t i = known; i < all->length; i++) {
        if (all->items[i].parent == parent) {
            const member child = all->items[i];
            all->items[i] = all->items[known];
            all->items[known++] = child;
        }
    }
    return known;
}

static member_list descendants(void) {
    string_list folders = {0};
    folder_list("/proc", "", &folders);
    member_list all = {must_realloc(NULL, folders.length, sizeof(member)), 0};
    for (size_t i = 0; i < folders.length; i++) {
        all.length += read_member(folders.items[i], &all.items[all.length]);
    }
    strings_free(&folders);

    size_t known = gather_children(&all, 0, getpid());
    for (size_t i = 0; i < known; i++) {
        known = gather_children(&all, known, all.items[i].id);
    }
    all.length = known;
    return all;
}

family_census family_count(void) {
    const member_list family = descendants();
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    family_census census = {.processes = family.length};
    for (size_t i = 0; i < family.length; i++) {
        census.resident_bytes += family.items[i].resident_pages * page_size;
        census.any_awake |= family.items[i].awake;
    }
    free(family.items);
    return census;
}

void family_end(void) {
    /* waitpid fails only when no child is left, which is the usual case. */
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0) {
            continue;
        }
        const member_list family = descendants();
        size_t killed = 0;
        for (size_t i = 0; i < family.length; i++) {
            killed += kill(family.items[i].id, SIGKILL) == 0;
        }
        free(family.items);
        if (killed == 0) {
            return;
        }
        usleep(1000);
    }
}
