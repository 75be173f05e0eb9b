/* Prints a manifest of the files that are named, for a synthetic edition. */
#include "course/course.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    manifest listed = {0};
    bool ok = true;
    for (int i = 1; i < argc; i++) {
        ok &= manifest_add(&listed, argv[i], argv[i]);
        printf("file %s\n", ok ? listed.files.items[i - 1] : "unreadable");
    }
    strings_free(&listed.files);
    return ok && puts("end") >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
