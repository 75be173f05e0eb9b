#include "tutor/try/try.h"

#include <stdlib.h>

bool file_has_main(const char *file) {
    text code = source_read(file);
    const token_list tokens = tokens_read(text_string(&code), code.length);
    bool found = false;
    for (size_t i = 0; i + 1 < tokens.length; i++) {
        found |= token_is(&tokens.items[i], "main") &&
                 token_is(&tokens.items[i + 1], "(");
    }
    free(tokens.items);
    text_free(&code);
    return found;
}

void add_starter(text *to, const course_step *step) {
    string_list mains = handout_parts(step, PART_MAIN);
    if (mains.length > 0) {
        text_add(to, mains.items[0]);
    } else {
        text_addf(to,
                  "#include <stdio.h>\n\n"
                  "int main(void) {\n"
                  "    /* Make an input, call %s on it, and print the result. "
                  "*/\n"
                  "    printf(\"Nothing calls %s yet.\\n\");\n"
                  "    return 0;\n"
                  "}\n",
                  step->functions[0], step->functions[0]);
    }
    strings_free(&mains);
}
