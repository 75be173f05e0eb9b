/* Advice on compile errors. The first row whose complaint is in the error wins.
 */
#include "explain/tables.h"

#include <string.h>

static const struct {
    const char *complaint, *advice;
} table[] = {
    {"implicit declaration",
     "The compiler has not seen that function yet. Check its "
     "spelling, define a helper above its first use, or "
     "#include its header (<stdlib.h>, <stdio.h>, <string.h>)."},
    {"undeclared function",
     "The compiler has not seen that function yet. Check its "
     "spelling, or #include its header."},
    {"return-type",
     "Every path through the function must end in a return with a value."},
    {"return-local-addr",
     "A local variable is gone once its function returns."},
    {"return-stack-address",
     "A local variable is gone once its function returns."},
    {"conflicting types",
     "Keep the function's first line exactly as " COURSE_FILE " has it."},
    {"stray '\\",
     "That character is not part of C. Curly quotes and long dashes come "
     "from copying out of a document: type them afresh."},
    {"at end of input", "A } is missing. Look for the first place where the "
                        "indentation and the braces disagree."},
    {"expected '}'", "A } is missing. Look for the first place where the "
                     "indentation and the braces disagree."},
    {"error: expected", "A ; or a bracket is missing or out of place, often "
                        "just before the line named."},
    {"unary exclamation",
     "! is for a single truth value. To flip every bit of a word, use ~."},
    {"'cell_word'", "A cell_word is not a plain number. Start one as {0}, and "
                    "combine them with &, |, ^ and ~."},
    {"invalid operands",
     "That operator does not work on these types. Structs cannot be compared "
     "with == or <: for cells there are posn_equal and posn_less."},
    {"void ", "A void pointer cannot be followed, because it does not say what "
              "it points at. Pass it on as it is, or convert it first."},
    {"to 'char' from", "A character goes in single quotes, as in 'O'. Double "
                       "quotes make a string."},
    {"undeclared", "That name is not known here. Check its spelling, and that "
                   "it is declared above, in this { } block or one around it."},
    {"", "Compare the types with those in the function's declaration: & takes "
         "an address, * follows one, -> reaches through a pointer and . into a "
         "struct."},
};

void add_compiler_advice(text *to, const finding *found) {
    const path error =
        path_of("%.*s", (int)strcspn(found->message, "\n"), found->message);
    size_t row = 0;
    while (strstr(error.chars, table[row].complaint) == NULL) {
        row++;
    }
    text_add(to, table[row].advice);
}
