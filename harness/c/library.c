#include "c/program.h"

#include <string.h>

/* Roughly what each header declares, on a 64-bit machine. */
static const struct {
    const char *name, *declarations;
} standard_headers[] = {
    {"<stddef.h>", "typedef unsigned long size_t; typedef long ptrdiff_t;"
                   "void *NULL;"},
    {"<stdbool.h>", "typedef _Bool bool; bool true, false;"},
    {"<stdint.h>",
     "typedef long int64_t, intptr_t; typedef int int32_t;"
     "typedef short int16_t; typedef char int8_t;"
     "typedef unsigned long uint64_t, uintptr_t; typedef unsigned uint32_t;"
     "typedef unsigned short uint16_t; typedef unsigned char uint8_t;"
     "const long INT64_MAX, INT64_MIN; const size_t SIZE_MAX, UINT64_MAX;"
     "\n#define INT64_C\n#define UINT64_C\n"},
    {"<limits.h>", "const int INT_MAX, INT_MIN, CHAR_BIT;"},
    {"<assert.h>", "\n#define assert\n"},
    {"<stdlib.h>",
     "void *malloc(size_t); void *calloc(size_t, size_t);"
     "void *realloc(void *, size_t); void free(void *);"
     "void qsort(void *, size_t, size_t, int (*)(const void *, const void *));"
     "int abs(int); long labs(long); long llabs(long);"
     "void exit(int); void abort(void);"},
    {"<string.h>",
     "void *memcpy(void *, const void *, size_t);"
     "void *memmove(void *, const void *, size_t);"
     "void *memset(void *, int, size_t); size_t strlen(const char *);"
     "int memcmp(const void *, const void *, size_t);"
     "int strcmp(const char *, const char *);"
     "char *strcpy(char *, const char *); char *strcat(char *, const char *);"},
    {"<stdio.h>",
     "typedef struct FILE FILE; FILE *stdout, *stderr;"
     "int printf(const char *, ...); int fprintf(FILE *, const char *, ...);"
     "int sprintf(char *, const char *, ...); int puts(const char *);"
     "int snprintf(char *, size_t, const char *, ...); int putchar(int);"},
};

known_names library_read(const char *source, const char *headers) {
    known_names made = {0};
    for (size_t i = 0; i < COUNT_OF(standard_headers); i++) {
        const char *const name = standard_headers[i].name;
        /* Most headers bring in what the first one has. */
        if (i == 0 || strstr(source, name) || strstr(headers, name)) {
            text_add(&made.source, standard_headers[i].declarations);
        }
    }
    text_addf(&made.source, "\n%s", headers);
    made.code = program_read(made.source.chars, made.source.length, NULL);
    return made;
}

void library_free(known_names *owned) {
    program_free(&owned->code);
    text_free(&owned->source);
}

void library_missing_includes(const char *source, const char *headers,
                              const string_list *names, string_list *lines) {
    const char *const own = strstr(headers, "#include \"");
    if (own != NULL && strstr(source, "#include \"") == NULL) {
        strings_addf(lines, "%.*s\n", (int)strcspn(own, "\r\n"), own);
    }
    for (size_t i = 0; i < COUNT_OF(standard_headers); i++) {
        known_names known = library_read(standard_headers[i].name, "");
        for (size_t k = 0; k < names->length; k++) {
            if (scope_find(known.code.scope, names->items[k], false) != NULL) {
                strings_addf(lines, "#include %s\n", standard_headers[i].name);
                break;
            }
        }
        library_free(&known);
    }
}
