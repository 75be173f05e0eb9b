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
} relative;

typedef struct {
    relative *items;
    size_t length;
} member_list;

static pid_t spared[MOST_SPARED];

void family_spare(pid_t child, bool is_spared) {
    for (size_t i = 0; i < MOST_SPARED; i++) {
        if (spared[i] == (is_spared ? 0 : child)) {
            spared[i] = is_spared ? child : 0;
            return;
        }
    }
}

static bool is_spared(pid_t id) {
    for (size_t i = 0; i < MOST_SPARED; i++) {
        if (spared[i] == id) {
            return true;
        }
    }
    return false;
}

void family_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* The start of a field of /proc/N/stat, counting from the one after the name.
 */
static const char *field_at(const char *fields, int number) {
    for (; number >= 0 && fields != NULL; number--) {
        fields = strchr(fields + 1, ' ');
    }
    return fields == NULL ? "" : fields + 1;
}

static bool read_member(const char *folder, relative *found) {
    enum { STATE = 0, PARENT = 1, RESIDENT = 21 };
    text line = {0};
    found->id = (pid_t)strtol(base_name(folder), NULL, 10);
    /* Most are the kernel's, which are in no session. Every job is in one. */
    if (found->id > 0 && getsid(found->id) != 0) {
        file_read(PATH("%s/stat", folder), &line);
    }
    /* The name stands in brackets, and may itself hold anything. */
    const char *const fields = strrchr(text_string(&line), ')');
    const char state = *field_at(fields, STATE);
    found->awake = state == 'R' || state == 'D';
    found->parent = (pid_t)strtol(field_at(fields, PARENT), NULL, 10);
    found->resident_pages = strtoul(field_at(fields, RESIDENT), NULL, 10);
    text_free(&line);
    return state != '\0';
}

/* Moves the children of `parent` up to follow the first `known` members, and
 * returns how many are known then. */
static size_t gather_children(member_list *all, size_t known, pid_t parent) {
    for (size_t i = known; i < all->length; i++) {
        if (all->items[i].parent == parent && !is_spared(all->items[i].id)) {
            const relative child = all->items[i];
            all->items[i] = all->items[known];
            all->items[known++] = child;
        }
    }
    return known;
}

static member_list descendants(void) {
    string_list folders = files_in("/proc", "");
    member_list all = {must_realloc(NULL, folders.length, sizeof(relative)), 0};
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

bool family_reap(void) {
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return false;
        }
        if (ended.si_pid == 0 || is_spared(ended.si_pid)) {
            return true;
        }
        waitpid(ended.si_pid, NULL, 0);
    }
}

void family_end(void) {
    for (size_t killed = 1; killed > 0 && family_reap();) {
        const member_list family = descendants();
        killed = 0;
        for (size_t i = 0; i < family.length; i++) {
            killed += kill(family.items[i].id, SIGKILL) == 0;
            waitpid(family.items[i].id, NULL, WNOHANG);
        }
        free(family.items);
        usleep(killed > 0 ? 1000 : 0);
    }
}
