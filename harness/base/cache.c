#include "base/cache.h"

#include <inttypes.h>
#include <string.h>

path cache_file(const char *folder, digest key) {
    return path_of("%s/%016" PRIx64, folder, key);
}

bool cache_store(const char *folder, digest key, const void *fixed, size_t size,
                 const text *rest) {
    text entry = {0};
    text_add_bytes(&entry, fixed, size);
    if (rest != NULL) {
        text_add_bytes(&entry, rest->chars, rest->length);
    }
    const digest check = digest_bytes(key, entry.chars, entry.length);
    text_add_bytes(&entry, &check, sizeof check);
    const bool ok = text_file_write(cache_file(folder, key).chars, &entry);
    text_free(&entry);
    return ok;
}

bool cache_load(const char *folder, digest key, void *fixed, size_t size,
                text *rest) {
    text entry = {0};
    const bool is_long_enough =
        file_read(cache_file(folder, key).chars, &entry) &&
        entry.length >= size + sizeof(digest);
    const size_t length = is_long_enough ? entry.length - sizeof(digest) : 0;
    const digest check = digest_bytes(key, entry.chars, length);
    const bool ok = is_long_enough &&
                    memcmp(entry.chars + length, &check, sizeof check) == 0;
    if (ok) {
        memcpy(fixed, entry.chars, size);
    }
    if (ok && rest != NULL) {
        text_add_bytes(rest, entry.chars + size, length - size);
    }
    text_free(&entry);
    return ok;
}
