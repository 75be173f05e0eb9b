#include "life/runner/runner.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Lowers `*size` to the limit in `file` of the control group that follows
 * `marker` in `groups`, and to that of every group above it. */
static void obey_groups(const char *groups, const char *marker,
                        const char *folder, const char *file, size_t *size) {
    const char *const found = strstr(groups, marker);
    if (found == NULL) {
        return;
    }
    const char *const name = found + strlen(marker);
    path group = path_of("%.*s/", (int)strcspn(name, "\n"), name);
    for (char *slash; (slash = strrchr(group.chars, '/')) != NULL;) {
        *slash = '\0';
        text contents =
            file_contents(PATH("%s%s/%s", folder, group.chars, file));
        /* One that is missing, or says "max", gives 0. */
        const uint64_t limit = strtoull(text_string(&contents), NULL, 10);
        *size = limit > 0 && limit < *size ? (size_t)limit : *size;
        text_free(&contents);
    }
}

size_t memory_size(const char *root) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t size = pages > 0 && (size_t)pages < SIZE_MAX / page
                      ? (size_t)pages * page
                      : SIZE_MAX;
    text groups = file_contents(PATH("%s/proc/self/cgroup", root));
    /* Each version of Linux's control groups has a place of its own. */
    obey_groups(text_string(&groups),
                ":memory:", PATH("%s/sys/fs/cgroup/memory", root),
                "memory.limit_in_bytes", &size);
    obey_groups(text_string(&groups), "::", PATH("%s/sys/fs/cgroup", root),
                "memory.max", &size);
    text_free(&groups);
    return size;
}

void memory_limit(size_t bytes) {
    struct rlimit before;
    if (getrlimit(RLIMIT_DATA, &before) != 0 || before.rlim_cur <= bytes) {
        return;
    }
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, before.rlim_max});
    /* A sanitizer reserves terabytes, which leave nothing under a limit. */
    void *const probe =
        mmap(NULL, 1, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED) {
        setrlimit(RLIMIT_DATA, &before);
    } else {
        munmap(probe, 1);
    }
}
