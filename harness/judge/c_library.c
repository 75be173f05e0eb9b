/* Valgrind and ASan each unpack the C library's line numbers, which no report
 * shows. That is half of a Valgrind's start. So the runtime is given copies of
 * glibc's files that do not say where those are. */
#include "judge/parts.h"

#include <string.h>

#if defined(__GLIBC__) && !defined(FOR_MACOS)
#include <link.h>

/* `bytes` are a note's type and owner, or the start of a section's name. */
static void spoil(const text *library, const char bytes[8]) {
    char *const found = memmem(library->chars, library->length, bytes, 8);
    if (found != NULL) {
        *found = '_';
    }
}

static int copy_if_libc(struct dl_phdr_info *loaded, size_t size,
                        void *folder) {
    static const char *const names[] = {"libc.so.6", "libm.so.6"};
    (void)size;
    const bool is_libc = strcmp(base_name(loaded->dlpi_name), names[0]) == 0;
    for (size_t i = 0; is_libc && i < COUNT_OF(names); i++) {
        text library = {0};
        if (file_read(path_beside(loaded->dlpi_name, names[i]).chars,
                      &library)) {
            spoil(&library, "\3\0\0\0GNU"); /* the build's id */
            spoil(&library, ".gnu_debuglink");
            text_file_write(PATH("%s/%s", (const char *)folder, names[i]),
                            &library);
        }
        text_free(&library);
    }
    return is_libc;
}

void lend_c_library(path *folder) {
    dl_iterate_phdr(copy_if_libc, folder->chars);
}
#else
void lend_c_library(path *folder) {
    (void)folder;
}
#endif
