#include "life/runner/runner.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Where each version of Linux's control groups keeps its limits. */
static const struct {
    const char *marker; /* comes before the group in /proc/self/cgroup */
    const char *folder, *file;
} versions[] = {
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"},
    {"::", "/sys/fs/cgroup", "memory.max"},
};

/* Lowers `*size` to the number in the file. One that says "max" has none. */
static void lower_to(path file, size_t *size) {
    text contents = {0};
    if (file_read(file.chars, &contents)) {
        const uint64_t limit = strtoull(text_string(&contents), NULL, 10);
        *size = limit > 0 && limit < *size ? (size_t)limit : *size;
    }
    text_free(&contents);
}

/* A group is held to the limit of every group above it too. */
static void obey_groups(const char *root, const char *line, size_t *size) {
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        const char *const marker = strstr(line, versions[i].marker);
        if (marker == NULL) {
            continue;
        }
        path group = path_of("%s/", marker + strlen(versions[i].marker));
        for (char *slash; (slash = strrchr(group.chars, '/')) != NULL;) {
            *slash = '\0';
            lower_to(path_of("%s%s%s/%s", root, versions[i].folder, group.chars,
                             versions[i].file),
                     size);
        }
    }
}

size_t memory_size(const char *root) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t size = pages > 0 && (size_t)pages < SIZE_MAX / page
                      ? (size_t)pages * page
                      : SIZE_MAX;
    string_list lines = {0};
    file_read_lines(PATH("%s/proc/self/cgroup", root), &lines);
    for (size_t i = 0; i < lines.length; i++) {
        obey_groups(root, lines.items[i], &size);
    }
    strings_free(&lines);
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
