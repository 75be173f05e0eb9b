#include "base/job.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SPARED = 8 };

typedef struct {
    pid_t id, parent;
    size_t resident_pages;
    bool awake; /* running, or waiting for a core or a disk */
} relative;

typedef struct {
    relative *items;
    size_t length;
} member_list;

static pid_t spared[MOST_SPARED]; /* with 0 in each free place */

static pid_t *find_spared(pid_t id) {
    for (size_t i = 0; i < MOST_SPARED; i++) {
        if (spared[i] == id) {
            return &spared[i];
        }
    }
    return NULL;
}

void family_spare(pid_t child, bool is_spared) {
    pid_t *const place = find_spared(is_spared ? 0 : child);
    if (place != NULL) {
        *place = is_spared ? child : 0;
    }
}

/* A field of /proc/N/stat, counting from the one after the name. */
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

static member_list descendants(void) {
    string_list folders = files_in("/proc", "");
    member_list all = {must_realloc(NULL, folders.length, sizeof(relative)), 0};
    for (size_t i = 0; i < folders.length; i++) {
        all.length += read_member(folders.items[i], &all.items[all.length]);
    }
    strings_free(&folders);

    /* The children of each member move up, to follow those that are known. */
    size_t known = 0;
    for (size_t next = 0; next <= known; next++) {
        const pid_t parent = next == 0 ? getpid() : all.items[next - 1].id;
        for (size_t i = known; i < all.length; i++) {
            const relative other = all.items[i];
            if (other.parent == parent && find_spared(other.id) == NULL) {
                all.items[i] = all.items[known];
                all.items[known++] = other;
            }
        }
    }
    all.length = known;
    return all;
}

process_ending family_check(const process_limits *limits, double *idle) {
    const unsigned most_idle = limits->starting_idle_seconds > 0
                                   ? limits->starting_idle_seconds
                                   : limits->idle_seconds;
    if (limits->processes + limits->memory_megabytes + most_idle == 0) {
        return ENDED_BY_EXIT; /* A census reads all of /proc, which is slow. */
    }
    const member_list family = descendants();
    size_t bytes = 0;
    bool any_awake = false;
    for (size_t i = 0; i < family.length; i++) {
        bytes += family.items[i].resident_pages * (size_t)sysconf(_SC_PAGESIZE);
        any_awake |= family.items[i].awake;
    }
    free(family.items);
    /* Where the family cannot be seen, be patient: it may be hard at work. */
    *idle += any_awake ? 0 : CENSUS_SECONDS / (family.length > 0 ? 1 : 10);
    if (limits->processes > 0 && family.length > limits->processes) {
        return ENDED_OVER_PROCESSES;
    }
    if (limits->memory_megabytes > 0 &&
        bytes / MEGABYTE > limits->memory_megabytes) {
        return ENDED_OVER_MEMORY;
    }
    return most_idle > 0 && *idle > most_idle ? ENDED_OVER_IDLE : ENDED_BY_EXIT;
}

bool family_reap(void) {
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) {
            return false;
        }
        if (ended.si_pid == 0 || find_spared(ended.si_pid) != NULL) {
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
