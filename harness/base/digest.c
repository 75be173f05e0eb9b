#include "base/digest.h"

#include "base/files.h"

#include <string.h>

static digest fold(digest sum, const unsigned char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        sum = (sum ^ bytes[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

digest digest_number(digest sum, uint64_t number) {
    return fold(sum ^ UINT64_C(0xcbf29ce484222325),
                (const unsigned char *)&number, sizeof number);
}

digest digest_bytes(digest sum, const void *bytes, size_t length) {
    /* The length keeps "ab", "c" apart from "a", "bc". */
    return fold(digest_number(sum, length), bytes, length);
}

digest digest_string(digest sum, const char *string) {
    return digest_bytes(sum, string, string == NULL ? 0 : strlen(string));
}

digest digest_tree(digest sum, const char *name) {
    string_list entries = {0};
    text contents = {0};
    sum = digest_string(sum, name);
    if (folder_list(name, "", &entries)) {
        for (size_t i = 0; i < entries.length; i++) {
            sum = digest_tree(sum, entries.items[i]);
        }
    } else if (file_read(name, &contents)) {
        sum = digest_bytes(sum, contents.chars, contents.length);
    }
    text_free(&contents);
    strings_free(&entries);
    return sum;
}
