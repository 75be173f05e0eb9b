/* What each problem is called, and what to try. */
#include "explain/tables.h"

#define OUTSIDE                                                                \
    "The file reaches outside the exercise.",                                  \
        "A step may use life.h, the earlier steps and the C library, but not " \
        "the solutions, the tests or the checkers."
#define TOO_MUCH_WORK "The work grows faster than the world."
#define SET_UP                                                                 \
    "To install it, or to see the command that does, type: make setup"
#define NOT_YOURS                                                              \
    "This is a fault of the kit or of this machine, not of your code. Check "  \
    "that the disk has room, then try again. If it stays: make clean setup"

const problem_words problem_table[PROBLEM_COUNT] = {
    [PROBLEM_NONE] = {"", ""},
    [PROBLEM_TO_DO] = {"{name} is still to do.",
                       "Replace the TODO line with your code."},
    [PROBLEM_WAITING] =
        {"It is waiting for {name}.",
         "This step calls that one, so that one must be done first."},

    [PROBLEM_MISSING_FILE] = {"The file is missing.",
                              "Check its name. To get a fresh stub: make reset",
                              "There is no {name}."},
    [PROBLEM_COMPILE] = {"It does not compile.", "", "{message}"},
    [PROBLEM_COMPILER_STOPPED] = {"The compiler gave up on this file.",
                                  "Look for an #include of something that is "
                                  "not a header, or a huge array.",
                                  "{message}"},
    [PROBLEM_MISSING_FUNCTION] = {"A function is missing.",
                                  "Keep its name exactly as it was handed out, "
                                  "and do not make it static.",
                                  "{message} does not define {name}."},
    [PROBLEM_LATER_STEP] = {"It calls a later step.",
                            "A step can build only on the steps before it.",
                            "{name} belongs to {message}."},
    [PROBLEM_UNDEFINED_NAME] =
        {"It compiles, but does not link.",
         "Check its spelling, and write `static inline`, not plain `inline`. A "
         "helper in another step's file is not shared: copy it.",
         "{name} is declared, but never defined."},
    [PROBLEM_FOREIGN_HELPER] = {"It calls a helper from another step's file.",
                                "Helpers are not shared between steps. Copy it "
                                "into this file, and make it static.",
                                "{name} is in {message}."},
    [PROBLEM_TOO_LARGE] = {"A static or global array is too large.",
                           "Make it smaller, or work out the size that the "
                           "input needs and take that from calloc.",
                           "{name} takes {message}."},
    [PROBLEM_UNLOADABLE] =
        {"It compiles, but cannot be loaded.",
         "Is a static or global array too large? Take a large one from calloc.",
         "{message}"},
    [PROBLEM_FORBIDDEN_WORD] = {OUTSIDE, "{message}"},
    [PROBLEM_FORBIDDEN_FILE] = {OUTSIDE, "It includes {name}."},
    [PROBLEM_FORBIDDEN_USE] =
        {OUTSIDE,
         "It uses {name}, which belongs to the tests or the checkers."},
    [PROBLEM_FORBIDDEN_CODE] = {OUTSIDE,
                                "It has an ifunc, a sanitizer's function or a "
                                "request to Valgrind. {name}"},

    [PROBLEM_WRONG_ANSWER] = {"Wrong answer.", ""},
    [PROBLEM_ASSERTION] = {"An assertion failed.", "", "{name}: {message}"},

    [PROBLEM_LEAK] = {"Memory leak: a block was never freed.",
                      "Free every list that you own and do not hand on, on "
                      "every path that returns, and before you overwrite it."},
    [PROBLEM_AFTER_FREE] =
        {"Use after free: memory was used after it had been freed.",
         "Free a list only when nothing points into it any more. A push may "
         "free the old items too, as it moves them."},
    [PROBLEM_DOUBLE_FREE] =
        {"Double free: the same memory was freed twice.",
         "Copying a list's struct does not copy its items, so free only one of "
         "the two. The caller frees `out`, whatever the result."},
    [PROBLEM_BAD_FREE] =
        {"Memory that did not come from malloc was freed or grown.",
         "Free a list with cell_list_free or pair_list_free, not free. Its "
         "items must come from a push or malloc, never a local array."},
    [PROBLEM_FREED_INPUT] =
        {"It freed or grew an input, which its caller owns.",
         "A const input is only lent: read it, and leave it as it is."},
    [PROBLEM_HEAP_BOUNDS] =
        {"Out of bounds: it reached outside a list or block.",
         "With n items the indexes run from 0 to n - 1. Check < against <=, "
         "and that there is room for all that you write."},
    [PROBLEM_ARRAY_BOUNDS] =
        {"Out of bounds: it reached outside an array or variable.",
         "With n items the indexes run from 0 to n - 1. Lists can be of any "
         "length, so no fixed size is enough for one."},
    [PROBLEM_DEAD_LOCAL] =
        {"A pointer to a local variable was used after the variable was gone.",
         "A local lives only until the end of its { } block. Point at "
         "something that lasts, or copy the value."},
    [PROBLEM_NULL] = {"A NULL pointer was followed.",
                      "An empty list has items == NULL, and malloc returns "
                      "NULL when it fails. Check before you use either."},
    [PROBLEM_NULL_ARGUMENT] =
        {"NULL was passed to a library function.",
         "An empty list has items == NULL, and memcpy, qsort and their like "
         "must not get NULL even with a length of 0."},
    [PROBLEM_WILD_POINTER] =
        {"It crashed on a pointer that is out of bounds or points nowhere.",
         "Check the index and where the pointer came from. A size_t cannot be "
         "negative: 0 - 1 is a huge number."},
    [PROBLEM_MISALIGNED] =
        {"A pointer leads to the middle of an item, or to no item at all.",
         "Adding to a pointer of the wrong type, or to a void *, moves it the "
         "wrong distance. For a slice, use slice_at."},
    [PROBLEM_UNINITIALIZED] =
        {"An uninitialised value was used.",
         "A local variable or malloc block holds garbage until you set it. "
         "Start counters at 0, flags at false and lists as {0}."},
    [PROBLEM_BAD_PRINT] =
        {"Out of bounds: a print read memory that it should not.",
         "Each % must match its argument: %s takes a string that ends in a "
         "NUL, and %zu a size_t."},
    [PROBLEM_NOT_CELLS] =
        {"Out of bounds: it read as a cell what is not one.",
         "pair_cell and pair_list_print are only for pairs that point at "
         "cells. In step 03 the items can be of any type."},
    [PROBLEM_OVERLAP] = {"A copy's source and destination overlap.",
                         "memcpy needs two separate blocks; memmove does not."},
    [PROBLEM_RECURSION] =
        {"Endless recursion, or too large a local array: the stack ran out.",
         "A recursive function needs a case that does not recurse, and every "
         "call must get closer to it."},
    [PROBLEM_OVERFLOW] =
        {"A number overflowed its type.",
         "Coordinates need all 64 bits of an int64_t, so an int or a product "
         "of them will not fit. Only unsigned types may wrap round."},
    [PROBLEM_EMPTY_ARRAY] = {"A local array was given a length of 0 or less.",
                             "C does not allow that. Deal with the empty list "
                             "before you declare the array."},
    [PROBLEM_UNDEFINED] = {"It did something that C leaves undefined.",
                           "It may seem to work and still fail elsewhere. See "
                           "it happen with: make debug"},
    [PROBLEM_NO_RETURN] = {"A function reached its end without a return.",
                           "Follow this call through the function: it meets no "
                           "return. Every path needs one, with a value."},
    [PROBLEM_ABORT] = {"Your code called abort, or an assert failed.",
                       "The tests keep to the contract, so check the "
                       "assumption on that line."},
    [PROBLEM_SIGNAL] = {"It crashed: {name}.",
                        "Look for a bad pointer or endless recursion. To see "
                        "where: make debug"},

    [PROBLEM_HOARDING] =
        {"Your code kept allocating memory, so it was stopped.",
         "Look for a loop that pushes or allocates and never reaches its end."},
    [PROBLEM_EXIT] = {"Your code ended the program before the test was over.",
                      "Do not call exit. A function reports back with return."},
    [PROBLEM_READS_INPUT] =
        {"Your code reads from standard input.",
         "Nobody types during a test. Take out the scanf, getchar or fgets: "
         "all that a step needs is in its parameters."},
    [PROBLEM_TOO_SLOW] =
        {"It ran too long and was stopped: an endless loop, or far too slow.",
         "Does every loop get closer to its end, even a search that finds "
         "nothing? With a size_t, i >= 0 is always true."},
    [PROBLEM_ASLEEP] =
        {"It waited too long and was stopped.",
         "A step should never sleep or wait. The runner sets the pace."},
    [PROBLEM_OVER_LIMIT] =
        {"It kept taking memory, processes or disk, so it was stopped.",
         "Look for a loop that never reaches its end."},
    [PROBLEM_QUADRATIC] =
        {TOO_MUCH_WORK,
         "The work is quadratic on every shape tried. Is a list searched for "
         "each cell, or is the table too small to spread them out?"},
    [PROBLEM_COLLAPSE] =
        {TOO_MUCH_WORK,
         "The hash collapses on this shape, though not on all. Mix every bit "
         "of both x and y into the bits that pick the slot."},
    [PROBLEM_LARGE_WORLD] = {"It crashed on a world of {name} cells.",
                             "Is the table a local array? The stack holds only "
                             "a few megabytes. Take the table from calloc."},

    [PROBLEM_NO_COMPILER] = {"The C compiler \"{name}\" is missing.", SET_UP},
    [PROBLEM_NO_TOOL] = {"{name} is missing.", SET_UP},
    [PROBLEM_NO_CHECK] = {"The Check library is missing.",
                          "If it is under another prefix, add the folder that "
                          "holds check.pc to PKG_CONFIG_PATH. " SET_UP},
    [PROBLEM_CANNOT_WRITE] =
        {"A file cannot be written: {message}.",
         "This is a fault of this machine, not of your code. Make room on that "
         "disk. If an earlier make ran under sudo, remove build/ with sudo "
         "too.",
         "It belongs in {name}."},
    [PROBLEM_TOOL_FAILED] = {"{name} failed on this machine.", NOT_YOURS,
                             "{message}"},
    [PROBLEM_KIT_FILE] = {"{name} is missing, or does not build.", NOT_YOURS,
                          "{message}"},
    [PROBLEM_CONTRADICTION] = {"The suite contradicts its own model.",
                               "This is a fault of the kit, not of your code."},
    [PROBLEM_NO_TESTS] =
        {"The suite of {name} has no tests.",
         "This is a fault of the kit, not of your code. The suite's main must "
         "add its tests, and then call srunner_run_all."},
    [PROBLEM_BUSY] = {"This machine was too busy to finish the tests.",
                      NOT_YOURS},
};

const char *const cause_table[CAUSE_COUNT] = {
    [CAUSE_UNSTEADY] =
        "The same call gives different answers each time. Does a static or "
        "global variable keep its value from the call before?",
    [CAUSE_SPARE_ROOM] =
        "It goes wrong only when a list has room to spare. Its cells end at "
        "`length`; `capacity` is only the size of its array.",
    [CAUSE_LONG_LISTS] = "It goes wrong only on long lists. Look for an array "
                         "of fixed size, or a counter of a narrow type.",
    [CAUSE_LARGE_COORDINATES] =
        "It goes wrong only with large coordinates. They need all 64 bits of "
        "an int64_t: an int, a float or a double loses some.",
    [CAUSE_IGNORED_FAILURE] =
        "A failed allocation was ignored. Check the result of every push and "
        "of every call that fills a list, and pass false on.",
    [CAUSE_GIANT_ALLOCATION] =
        "It asked for over 128 MB at once, and was refused. Cells can lie far "
        "apart, so no size should come from their coordinates.",
    [CAUSE_NEEDLESS_FALSE] =
        "It returned false, but nothing had failed. False means \"out of "
        "memory\", never \"no\" or \"empty\".",
};
