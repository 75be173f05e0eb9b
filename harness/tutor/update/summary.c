#include "tutor/update/update.h"

#include <string.h>

enum { MOST_NAMED = 12 };

static bool is_worth_naming(const char *name) {
    return starts_with(name, EXERCISES_FOLDER "/") ||
           starts_with(name, "handouts/") || starts_with(name, "include/") ||
           ends_with(name, "_test.c") ||
           (starts_with(name, SOLUTIONS_FOLDER "/") && ends_with(name, ".c")) ||
           ends_with(name, "/rubric.ini");
}

static void add_group(text *to, const char *heading, const string_list *names,
                      bool names_all) {
    size_t named = 0;
    text_addf(to, "%s", names->length > 0 ? heading : "");
    for (size_t i = 0; i < names->length; i++) {
        const char *const name = names->items[i];
        const bool must_name =
            names_all || starts_with(name, EXERCISES_FOLDER "/");
        if (must_name || (is_worth_naming(name) && named < MOST_NAMED)) {
            text_addf(to, "  %s\n", name);
            named++;
        }
    }
    const size_t rest = names->length - named;
    if (rest > 0) {
        text_addf(to, "  %s%zu %sfile%s of the kit's own\n",
                  named > 0 ? "and " : "", rest, named > 0 ? "more " : "",
                  rest == 1 ? "" : "s");
    }
}

static void add_both_changed(text *to, const string_list *names) {
    text_add(to, names->length > 0 ? "Kept as you changed them, though this "
                                     "edition changes them too:\n"
                                   : "");
    bool has_kit_file = false;
    for (size_t i = 0; i < names->length; i++) {
        const char *const name = names->items[i];
        if (starts_with(name, EXERCISES_FOLDER "/")) {
            text_addf(to, "  %s\n    the new stub is " STUBS_FOLDER "%s\n",
                      name, name + strlen(EXERCISES_FOLDER));
        } else {
            text_addf(to, "  %s\n    the new one is %s" BESIDE_SUFFIX "\n",
                      name, name);
            has_kit_file = true;
        }
    }
    if (has_kit_file) {
        text_add(to, "Your work is graded with the new ones. To use one here, "
                     "move it over yours.\n");
    }
}

void add_summary(text *to, const changes *made) {
    add_group(to, "New:\n", &made->files[FATE_ADDED], false);
    add_group(to, "Replaced, as you had not changed them:\n",
              &made->files[FATE_REPLACED], false);
    add_group(to, "Removed, as this edition does not have them:\n",
              &made->files[FATE_REMOVED], false);
    const size_t aside = made->files[FATE_SET_ASIDE].length;
    if (aside > 0) {
        text_addf(to,
                  "Moved to %s/, in case you had changed any:\n  %zu old "
                  "file%s from outside " EXERCISES_FOLDER "/\n",
                  made->aside.chars, aside, aside == 1 ? "" : "s");
    }
    add_group(to, "Kept as you changed them:\n", &made->files[FATE_KEPT], true);
    add_both_changed(to, &made->files[FATE_KEPT_BESIDE]);
}
