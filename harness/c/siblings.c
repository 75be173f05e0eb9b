#include "c/c.h"

#include <ctype.h>
#include <string.h>

path sibling_defining(const char *folder, const char *function) {
    path found = {""};
    string_list files = files_in(folder, ".c");
    for (size_t i = 0; found.chars[0] == '\0' && i < files.length; i++) {
        const char *const name = base_name(files.items[i]);
        text code = source_read(files.items[i]);
        if (isdigit((unsigned char)*name) &&
            defines_function(&code, function)) {
            found = path_of("%s", name);
        }
        text_free(&code);
    }
    strings_free(&files);
    return found;
}

void add_clues_in_folder(clue_set *to, const compile_error *error,
                         const char *name, const text *source,
                         const char *folder) {
    const char *const faulty = base_name(error->file.chars);
    const path beside = path_of("%s/%s", folder, faulty);
    string_list taken = {0};
    list_own_headers(folder, &taken);
    string_list all = files_in(folder, ".h");
    text ours = provided_headers();
    text header = strings_contain(&taken, beside.chars)
                      ? source_read(beside.chars)
                      : (text){0};
    add_error_clues(to, error, strcmp(faulty, name) == 0 ? source : &header,
                    text_string(&ours));
    for (size_t i = 0; i < all.length; i++) {
        if (!strings_contain(&taken, all.items[i])) {
            add_clue(to, CLUE_IGNORED, base_name(all.items[i]));
        }
    }
    text_free(&header);
    text_free(&ours);
    strings_free(&all);
    strings_free(&taken);
}
