/* What each problem is called, and what to try. */
#include "explain/tables.h"

#define OUTSIDE                                                                \
    "The file reaches outside the exercise.",                                  \
        "A step may use life.h, the earlier steps and the C library, but not " \
        "the solutions, the tests or the checkers."
#define TOO_MUCH_WORK "The work grows faster than the world."
#define FOLLOW_IT "To follow this call line by line: make trace"
#define WHICH_INDEX                                                            \
    "Check what each pointer here really points at, and how far any index or " \
    "pointer has gone. With n items, the last is at index n - 1."
#define PUSH_DOES_IT "The push functions see to that for you."
#define SET_UP                                                                 \
    "To install it, or to see the command that does, type: make setup"
#define NOT_YOURS                                                              \
    "This is a fault of the kit or of this machine, not of your code. Check "  \
    "that the disk has room, then try again. If it stays: make clean setup"

const problem_words problem_table[PROBLEM_COUNT] = {
    [PROBLEM_NONE] = {"", .advice = ""},
    [PROBLEM_TO_DO] = {"{name} is still to do.",
                       .advice = "Replace the TODO line with your code."},
    [PROBLEM_WAITING] =
        {"It is waiting for {name}.",
         .advice = "This step calls that one, so that one must be done first."},

    [PROBLEM_MISSING_FILE] = {"The file is missing.",
                              "Check its name. To get a fresh stub: make reset",
                              .facts = "There is no {name}."},
    [PROBLEM_COMPILE] = {"It does not compile.", "", .facts = "{message}"},
    [PROBLEM_COMPILER_STOPPED] =
        {"The compiler gave up on this file.",
         "It named no line. Undo your latest change, above all a new #include, "
         "macro or very large array, and see whether it finishes.",
         .facts = "{message}"},
    [PROBLEM_MISSING_FUNCTION] = {"A function is missing.", "",
                                  .facts = "{message} does not define {name}."},
    [PROBLEM_LATER_STEP] = {"It calls a later step.",
                            "A step can build only on the steps before it.",
                            .facts = "{name} belongs to {message}."},
    [PROBLEM_UNDEFINED_NAME] = {"It compiles, but does not link.", "",
                                .facts =
                                    "{name} is declared, but never defined."},
    [PROBLEM_FOREIGN_HELPER] =
        {"It calls a helper from another step's file.",
         "Helpers are not shared between steps. Copy it into this file as a "
         "static function, or move it to a header of your own in exercises/, "
         "as static inline.",
         .facts = "{name} is in {message}."},
    [PROBLEM_TOO_LARGE] = {"A static or global array is too large.",
                           "Make it smaller, or work out the size that the "
                           "input needs and take that from calloc.",
                           .facts = "{name} takes {message}."},
    [PROBLEM_UNLOADABLE] = {"It compiles, but cannot be loaded.",
                            "Those are the words of the linker or the loader. "
                            "Undo your latest change, and see whether they go.",
                            .facts = "{message}"},
    [PROBLEM_FORBIDDEN_WORD] = {OUTSIDE, .facts = "{message}"},
    [PROBLEM_FORBIDDEN_FILE] = {OUTSIDE, .facts = "It includes {name}."},
    [PROBLEM_FORBIDDEN_USE] =
        {OUTSIDE,
         .facts =
             "It uses {name}, which belongs to the tests or the checkers."},
    [PROBLEM_FORBIDDEN_CODE] =
        {OUTSIDE, .facts = "It has an ifunc, a sanitizer's function or a "
                           "request to Valgrind. {name}"},

    [PROBLEM_WRONG_ANSWER] =
        {"Wrong answer.",
         "Work this call out on paper, and find the first line at which your "
         "code does otherwise: make trace",
         .tag = "wrong-answer"},
    [PROBLEM_ASSERTION] = {"An assertion failed.",
                           "Open the test at that line, to see what it gave "
                           "and what it expected.",
                           "{name}: {message}", "wrong-answer"},

    [PROBLEM_FALSE_CAPACITY] =
        {"A list claims more room than it has.",
         "The caller's next push would write outside the block. Whoever sets "
         "`items` must set `capacity` to the number of items that fit "
         "there. " PUSH_DOES_IT,
         "Its capacity is {name}, but its items have room for {message}.",
         "false-capacity"},
    [PROBLEM_FALSE_LENGTH] =
        {"A list is longer than its capacity.",
         "Whoever sets `items` must set `capacity` too, and `length` may never "
         "pass it. " PUSH_DOES_IT,
         .facts = "Its length is {name}, and its capacity {message}."},
    [PROBLEM_STATIC_ITEMS] = {"A list's items are a static or global array.",
                              "The caller will grow and free the list, so its "
                              "items must come from malloc. " PUSH_DOES_IT,
                              .tag = "bad-free"},
    [PROBLEM_INNER_ITEMS] =
        {"A list's items do not start where their block does.",
         .advice =
             "The caller will grow and free the list, which takes the very "
             "pointer "
             "that malloc gave. To drop items from the front, move the others "
             "down."},
    [PROBLEM_STACK_GROWS] =
        {"The stack grows with every round.",
         .advice = "A call keeps its place on the stack until it returns, so a "
                   "long run "
                   "would crash. Go round with a loop, not by recursion."},
    [PROBLEM_HEAP_GROWS] = {"The memory in use grows with every round.",
                            .advice =
                                "A long run would use it all up. Free each "
                                "block as soon as it is no "
                                "longer needed, and not only at the end."},

    [PROBLEM_LEAK] = {"Memory leak: a block was never freed.",
                      "A block made there is still allocated when your "
                      "function returns. Each one needs a free of its own, on "
                      "every path, unless it is handed on.",
                      .tag = "leak"},
    [PROBLEM_AFTER_FREE] =
        {"Use after free: memory was used once it was freed.",
         "Memory may be freed only after its last use, by this pointer or by "
         "any copy of it.",
         .tag = "use-after-free"},
    [PROBLEM_DOUBLE_FREE] = {"Double free: the same memory was freed twice.",
                             "A block must be freed just once, however many "
                             "pointers or lists lead to it.",
                             .tag = "double-free"},
    [PROBLEM_BAD_FREE] =
        {"It freed or grew memory that did not come from malloc.",
         "Only the very pointer that malloc gave can be freed or grown. Find "
         "where this one got its value.",
         .tag = "bad-free"},
    [PROBLEM_FREED_INPUT] =
        {"It freed or grew an input, which its caller owns.",
         "A const input is only lent: read it, and leave it as it is. If you "
         "took this pointer for one of your own, find where it was last "
         "assigned.",
         .tag = "freed-input"},
    [PROBLEM_HEAP_BOUNDS] =
        {"Out of bounds: it reached outside a list or block.", WHICH_INDEX,
         .tag = "outside-block"},
    [PROBLEM_ARRAY_BOUNDS] =
        {"Out of bounds: it reached outside an array or variable.", WHICH_INDEX,
         .tag = "outside-variable"},
    [PROBLEM_DEAD_LOCAL] =
        {"It used a pointer to a local variable that was gone.",
         "A local lives only until the end of its { } block. Point at "
         "something that lasts, or copy the value.",
         .tag = "dead-local"},
    [PROBLEM_IDLE_STACK] =
        {"It reached a part of the stack that is not in use.",
         "Either an index is far outside a local array, or a pointer has "
         "outlived the local variable that it pointed at.",
         .tag = "idle-stack"},
    [PROBLEM_NULL] =
        {"A NULL pointer was followed.",
         "Find which pointer is NULL here. Either it should have been given an "
         "address, or the code should not get this far without one.",
         .tag = "null"},
    [PROBLEM_NULL_ARGUMENT] =
        {"NULL was passed to a library function.",
         "That function must not get NULL, even with a length of 0. Make the "
         "call only when there is something to point at.",
         .tag = "null"},
    [PROBLEM_WILD_POINTER] =
        {"It crashed on a pointer that leads to no memory.",
         "Find where that pointer, and any index used with it, got its value.",
         .tag = "wild-pointer"},
    [PROBLEM_MISALIGNED] =
        {"A pointer leads to the middle of an item, or to none.",
         "Find where that pointer got its value, and whether it really points "
         "at the type that it is used as.",
         .tag = "wild-pointer"},
    [PROBLEM_UNINITIALIZED] =
        {"An uninitialised value was used.",
         "Memory holds garbage until you set it. Find the path on which this "
         "value is read before it is set.",
         .tag = "uninitialised"},
    [PROBLEM_OVERLAP] =
        {"A copy's source and destination overlap.",
         .advice = "That function needs two separate blocks. memmove is "
                   "the one that does not."},
    [PROBLEM_RECURSION] =
        {"The stack ran out.",
         "The stack holds a few megabytes, for the local variables of all the "
         "calls that have not yet returned. Look for a large local array, or a "
         "function that calls itself.",
         .tag = "stack"},
    [PROBLEM_OVERFLOW] =
        {"A number overflowed its type.",
         "Only unsigned types may wrap round. Find why this number is so "
         "large, or give it a type that holds it.",
         .tag = "overflow"},
    [PROBLEM_EMPTY_ARRAY] = {"A local array was given a length of 0 or less.",
                             .advice =
                                 "C does not allow that. Deal with that case "
                                 "before you declare the array."},
    [PROBLEM_UNDEFINED] =
        {"It did something that C leaves undefined.",
         "It may seem to work and still fail elsewhere. " FOLLOW_IT,
         .tag = "undefined"},
    [PROBLEM_NO_RETURN] =
        {"A function reached its end without a return.",
         .advice = "Follow this call through the function: it meets no "
                   "return. Every path needs one, with a value, unless "
                   "the function is declared void."},
    [PROBLEM_ABORT] = {"Your code called abort, or an assert failed.",
                       "The tests keep to the contract, so check the "
                       "assumption on that line.",
                       .tag = "abort"},
    [PROBLEM_SIGNAL] = {"It crashed: {name}.", .advice = FOLLOW_IT},

    [PROBLEM_HOARDING] = {"It kept allocating memory, so it was stopped.",
                          "Find what makes that allocation happen again and "
                          "again, or makes it so large.",
                          .tag = "runaway"},
    [PROBLEM_EXIT] =
        {"It ended the program before the test was over.",
         .advice = "A function must report back with return, and leave the "
                   "program running."},
    [PROBLEM_READS_INPUT] = {"Your code reads from standard input.",
                             "Nobody types during a test. Take out what reads: "
                             "all that a step needs is in its parameters.",
                             .tag = "reads-input"},
    [PROBLEM_TOO_SLOW] = {"It was stopped: an endless loop, or far too slow.",
                          "Each round of a loop must get closer to its end, on "
                          "every path through it. " FOLLOW_IT,
                          .tag = "runaway"},
    [PROBLEM_ASLEEP] =
        {"It waited too long and was stopped.",
         .advice =
             "A step should never sleep or wait. The runner sets the pace."},
    [PROBLEM_OVER_LIMIT] =
        {"It kept taking memory, processes or disk, and was stopped.",
         FOLLOW_IT, .tag = "runaway"},
    [PROBLEM_QUADRATIC] =
        {TOO_MUCH_WORK,
         "The work is quadratic, or nearly, on every shape tried. What is done "
         "for one cell must not take longer in a larger world. If you have a "
         "table, check that its number of slots grows with the world.",
         .tag = "quadratic"},
    [PROBLEM_COLLAPSE] =
        {TOO_MUCH_WORK,
         "Other shapes are quick. That is what happens when a hash collapses, "
         "so check that every bit of both x and y goes into the bits that pick "
         "the slot. Nor may the work depend on the area that the cells span.",
         .tag = "collapse"},
    [PROBLEM_LARGE_INPUT] = {"It crashed on a world of {name} cells.",
                             "Smaller worlds pass, so look for something whose "
                             "size is fixed, or grows past a limit.",
                             .tag = "large-world"},

    [PROBLEM_NO_COMPILER] = {"The C compiler \"{name}\" is missing.",
                             .advice = SET_UP},
    [PROBLEM_NO_TOOL] = {"{name} is missing.", .advice = SET_UP},
    [PROBLEM_NO_CHECK] =
        {"The Check library is missing.",
         .advice = "If it is under another prefix, add the folder that "
                   "holds check.pc to PKG_CONFIG_PATH. " SET_UP},
    [PROBLEM_CANNOT_WRITE] =
        {"A file cannot be written: {message}.",
         "This is a fault of this machine, not of your code. Make room on that "
         "disk. If an earlier make ran under sudo, remove build/ with sudo "
         "too.",
         .facts = "It belongs in {name}."},
    [PROBLEM_TOOL_FAILED] = {"{name} failed on this machine.", NOT_YOURS,
                             .facts = "{message}"},
    [PROBLEM_KIT_FILE] = {"{name} is missing, or does not build.", NOT_YOURS,
                          .facts = "{message}"},
    [PROBLEM_NO_TESTS] = {"The suite of {name} has no tests.",
                          .advice =
                              "This is a fault of the kit, not of your code. "
                              "The suite's main must "
                              "add its tests, and then call srunner_run_all."},
    [PROBLEM_BUSY] = {"This machine was too busy to finish the tests.",
                      .advice = NOT_YOURS},
    [PROBLEM_SLOW_MACHINE] = {"This machine is too slow to judge the step.",
                              .advice = "The tests ran out of time, but the "
                                        "kit's own code is slow here too, "
                                        "so that says nothing about yours. Use "
                                        "a faster machine, or one that "
                                        "does not emulate another processor."},
};

const cause_words cause_table[CAUSE_COUNT] = {
    [CAUSE_UNKNOWN] = {.tag = "unknown"},
    [CAUSE_BROKEN_PROMISE] = {.tag = "broken-promise"},
    [CAUSE_MISCONCEPTION] = {.tag = "misconception"},
    [CAUSE_UNSTEADY] =
        {"unsteady",
         "One of the calls, made twice, gave two different answers."},
    [CAUSE_SPARE_ROOM] =
        {"spare-room",
         "It goes wrong only when a list has room to spare. Its cells end at "
         "`length`; `capacity` is only the size of its array."},
    [CAUSE_LONG_LISTS] = {"long-lists",
                          "It goes wrong only on long lists. Look for a fixed "
                          "limit, or a type too small for a count."},
    [CAUSE_IGNORED_FAILURE] =
        {"ignored-failure",
         "A failed allocation was ignored. Check the result of every call that "
         "can run out of memory, and pass false on."},
    [CAUSE_GIANT_ALLOCATION] = {"giant-allocation",
                                "It asked for over 128 MB at once, and was "
                                "refused. Find what makes that size so large."},
    [CAUSE_NEEDLESS_FALSE] =
        {"needless-false",
         "It returned false, but nothing had failed. False means \"out of "
         "memory\", never \"no\" or \"empty\"."},
};
