/* What each problem is called, and what to try. */
#include "explain/tables.h"

/* To a student and to a class's summary, these four problems are one. */
#define OUTSIDE                                                                \
    "outside-exercise", "The file reaches outside the exercise.",              \
        "A step may use " COURSE_HEADER                                        \
        ", the earlier steps and the C library, but not the solutions, the "   \
        "tests or the checkers."
#define TOO_MUCH_WORK "The work grows faster than the " COURSE_INPUT "."
#define FOLLOW_IT "To follow this call line by line: make trace"
#define WHICH_INDEX                                                            \
    "Check what each pointer here really points at, and how far any index or " \
    "pointer has gone. With n items, the last is at index n - 1."
#define SET_UP                                                                 \
    "To install it, or to see the command that does, type: make setup"
#define NOT_YOURS                                                              \
    "This is a fault of the kit or of this machine, not of your code. Check "  \
    "that the disk has room, then try again. If it stays: make clean setup"

const problem_words problem_table[PROBLEM_COUNT] = {
    [PROBLEM_NONE] = {"", "", .advice = ""},
    [PROBLEM_TO_DO] = {"to-do", "{name} is still to do.",
                       .advice = "Replace the TODO line with your code."},
    [PROBLEM_WAITING] =
        {"waiting", "It is waiting for {name}.",
         .advice = "This step calls that one, so that one must be done first."},

    [PROBLEM_MISSING_FILE] = {"missing-file", "The file is missing.",
                              "Check its name. To get a fresh stub: make reset",
                              .facts = "There is no {name}."},
    [PROBLEM_COMPILE] = {"compile-error", "It does not compile.", "",
                         .facts = "{message}"},
    [PROBLEM_COMPILER_STOPPED] =
        {"compiler-stopped", "The compiler gave up on this file.",
         "It named no line. Undo your latest change, above all a new #include, "
         "macro or very large array, and see whether it finishes.",
         .facts = "{message}"},
    [PROBLEM_MISSING_FUNCTION] = {"missing-function", "A function is missing.",
                                  "",
                                  .facts = "{message} does not define {name}."},
    [PROBLEM_LATER_STEP] = {"later-step", "It calls a later step.",
                            "A step can build only on the steps before it.",
                            .facts = "{name} belongs to {message}."},
    [PROBLEM_UNDEFINED_NAME] = {"undefined-name",
                                "It compiles, but does not link.", "",
                                .facts =
                                    "{name} is declared, but never defined."},
    [PROBLEM_FOREIGN_HELPER] =
        {"foreign-helper", "It calls a helper from another step's file.",
         "Helpers are not shared between steps. Copy it into this file as a "
         "static function, or move it to a header of your own in exercises/, "
         "as static inline.",
         .facts = "{name} is in {message}."},
    [PROBLEM_TOO_LARGE] = {"too-large",
                           "A static or global array is too large.",
                           "Make it smaller, or work out the size that the "
                           "input needs and take that from calloc.",
                           .facts = "{name} takes {message}."},
    [PROBLEM_UNLOADABLE] = {"unloadable", "It compiles, but cannot be loaded.",
                            "Those are the words of the linker or the loader. "
                            "Undo your latest change, and see whether they go.",
                            .facts = "{message}"},
    [PROBLEM_FORBIDDEN_WORD] = {OUTSIDE, .facts = "{message}"},
    [PROBLEM_FORBIDDEN_FILE] = {OUTSIDE, .facts = "It includes {name}."},
    [PROBLEM_FORBIDDEN_USE] =
        {OUTSIDE,
         .facts =
             "It uses {name}, which belongs to the tests or the checkers."},
    [PROBLEM_FORBIDDEN_CODE] = {OUTSIDE,
                                .facts =
                                    "It has an ifunc, a sanitizer's function "
                                    "or a request to Valgrind. {name}"},

    [PROBLEM_WRONG_ANSWER] =
        {"wrong-answer", "Wrong answer.",
         .advice = "Work this call out on paper, and find the first line at "
                   "which your code does otherwise: make trace"},
    [PROBLEM_ASSERTION] = {"assertion", "An assertion failed.",
                           "Open the test at that line, to see what it gave "
                           "and what it expected.",
                           .facts = "{name}: {message}",
                           .like = "wrong-answer"},

    [PROBLEM_FALSE_CAPACITY] =
        {"false-capacity", "A list claims more room than it has.",
         "The caller's next push would write outside the block. Whoever sets "
         "`items` must set `capacity` to the number of items that fit there.",
         .facts =
             "Its capacity is {name}, but its items have room for {message}."},
    [PROBLEM_FALSE_LENGTH] =
        {"false-length", "A list is longer than its capacity.",
         "Whoever sets `items` must set `capacity` too, and `length` may never "
         "pass it.",
         .facts = "Its length is {name}, and its capacity {message}."},
    [PROBLEM_STATIC_ITEMS] = {"static-items",
                              "A list's items are a static or global array.",
                              "The caller will grow and free the list, so its "
                              "items must come from malloc.",
                              .like = "bad-free"},
    [PROBLEM_INNER_ITEMS] =
        {"inner-items", "A list's items do not start where their block does.",
         .advice = "The caller will grow and free the list, which takes the "
                   "very pointer that malloc gave. To drop items from the "
                   "front, move the others down."},
    [PROBLEM_STACK_GROWS] =
        {"stack-grows", "The stack grows with every round.",
         .advice =
             "A call keeps its place on the stack until it returns, so a long "
             "run would crash. Go round with a loop, not by recursion."},
    [PROBLEM_HEAP_GROWS] =
        {"heap-grows", "The memory in use grows with every round.",
         .advice = "A long run would use it all up. Free each block as soon as "
                   "it is no longer needed, and not only at the end."},

    [PROBLEM_LEAK] = {"leak", "Memory leak: a block was never freed.",
                      .advice =
                          "A block made there is still allocated when your "
                          "function returns. Each one needs a free of its own, "
                          "on every path, unless it is handed on."},
    [PROBLEM_AFTER_FREE] =
        {"use-after-free", "Use after free: memory was used once it was freed.",
         .advice = "Memory may be freed only after its last use, by this "
                   "pointer or by any copy of it."},
    [PROBLEM_DOUBLE_FREE] = {"double-free",
                             "Double free: the same memory was freed twice.",
                             .advice =
                                 "A block must be freed just once, however "
                                 "many pointers or lists lead to it."},
    [PROBLEM_BAD_FREE] =
        {"bad-free", "It freed or grew memory that did not come from malloc.",
         .advice = "Only the very pointer that malloc gave can be freed or "
                   "grown. Find where this one got its value."},
    [PROBLEM_FREED_INPUT] =
        {"freed-input", "It freed or grew an input, which its caller owns.",
         .advice = "A const input is only lent: read it, and leave it as it "
                   "is. If you took this pointer for one of your own, find "
                   "where it was last assigned."},
    [PROBLEM_HEAP_BOUNDS] =
        {"outside-block", "Out of bounds: it reached outside a list or block.",
         .advice = WHICH_INDEX},
    [PROBLEM_ARRAY_BOUNDS] =
        {"outside-variable",
         "Out of bounds: it reached outside an array or variable.",
         .advice = WHICH_INDEX},
    [PROBLEM_DEAD_LOCAL] =
        {"dead-local", "It used a pointer to a local variable that was gone.",
         .advice = "A local lives only until the end of its { } block. Point "
                   "at something that lasts, or copy the value."},
    [PROBLEM_IDLE_STACK] =
        {"idle-stack", "It reached a part of the stack that is not in use.",
         .advice = "Either an index is far outside a local array, or a pointer "
                   "has outlived the local variable that it pointed at."},
    [PROBLEM_NULL] = {"null", "A NULL pointer was followed.",
                      .advice = "Find which pointer is NULL here. Either it "
                                "should have been given an address, or the "
                                "code should not get this far without one."},
    [PROBLEM_NULL_ARGUMENT] =
        {"null-argument", "NULL was passed to a library function.",
         "That function must not get NULL, even with a length of 0. Make the "
         "call only when there is something to point at.",
         .like = "null"},
    [PROBLEM_WILD_POINTER] =
        {"wild-pointer", "It crashed on a pointer that leads to no memory.",
         .advice = "Find where that pointer, and any index used with it, got "
                   "its value."},
    [PROBLEM_MISALIGNED] =
        {"misaligned", "A pointer leads to the middle of an item, or to none.",
         "Find where that pointer got its value, and whether it really points "
         "at the type that it is used as.",
         .like = "wild-pointer"},
    [PROBLEM_UNINITIALIZED] =
        {"uninitialised", "An uninitialised value was used.",
         .advice = "Memory holds garbage until you set it. Find the path on "
                   "which this value is read before it is set."},
    [PROBLEM_OVERLAP] = {"overlap", "A copy's source and destination overlap.",
                         .advice = "That function needs two separate blocks. "
                                   "memmove is the one that does not."},
    [PROBLEM_RECURSION] =
        {"stack", "The stack ran out.",
         .advice = "The stack holds a few megabytes, for the local variables "
                   "of all the calls that have not yet returned. Look for a "
                   "large local array, or a function that calls itself."},
    [PROBLEM_OVERFLOW] =
        {"overflow", "A number overflowed its type.",
         .advice = "Only unsigned types may wrap round. Find why this number "
                   "is so large, or give it a type that holds it."},
    [PROBLEM_EMPTY_ARRAY] = {"empty-array",
                             "A local array was given a length of 0 or less.",
                             .advice = "C does not allow that. Deal with that "
                                       "case before you declare the array."},
    [PROBLEM_UNDEFINED] = {"undefined",
                           "It did something that C leaves undefined.",
                           "It may seem to work and still fail elsewhere.",
                           .in_tests = FOLLOW_IT},
    [PROBLEM_NO_RETURN] = {"no-return",
                           "A function reached its end without a return.",
                           .advice =
                               "Follow this call through the function: it "
                               "meets no return. Every path needs one, with a "
                               "value, unless the function is declared void."},
    [PROBLEM_ABORT] = {"abort", "Your code called abort, or an assert failed.",
                       "",
                       .in_tests = "The tests keep to the contract, so check "
                                   "the assumption on that line."},
    [PROBLEM_SIGNAL] = {"signal", "It crashed: {name}.", "",
                        .in_tests = FOLLOW_IT},

    [PROBLEM_HOARDING] = {"hoarding",
                          "It kept allocating memory, so it was stopped.",
                          "Find what makes that allocation happen again and "
                          "again, or makes it so large.",
                          .like = "runaway"},
    [PROBLEM_EXIT] = {"exit", "It ended the program before the test was over.",
                      .advice = "A function must report back with return, and "
                                "leave the program running."},
    [PROBLEM_READS_INPUT] =
        {"reads-input", "Your code reads from standard input.",
         .advice = "Nobody types during a test. Take out what reads: all that "
                   "a step needs is in its parameters."},
    [PROBLEM_TOO_SLOW] = {"too-slow",
                          "It was stopped: an endless loop, or far too slow.",
                          "Each round of a loop must get closer to its end, on "
                          "every path through it.",
                          .in_tests = FOLLOW_IT, .like = "runaway"},
    [PROBLEM_ASLEEP] = {"asleep", "It waited too long and was stopped.",
                        .advice = "A step should never sleep or wait."},
    [PROBLEM_OVER_LIMIT] =
        {"over-limit",
         "It kept taking memory, processes or disk, and was stopped.", "",
         .in_tests = FOLLOW_IT, .like = "runaway"},
    [PROBLEM_QUADRATIC] =
        {"quadratic", TOO_MUCH_WORK,
         .advice =
             "The work is quadratic, or nearly, on every shape tried. What is "
             "done for one item must not take longer in a larger input.",
         .mistake = "The work is quadratic."},
    [PROBLEM_COLLAPSE] =
        {"collapse", TOO_MUCH_WORK,
         .advice = "Other shapes are quick. That is what happens when a hash "
                   "collapses, so check that every bit of the key goes into "
                   "the bits that pick the slot.",
         .mistake = "The hash collapses on some shapes."},
    [PROBLEM_LARGE_INPUT] = {"large-input",
                             "It crashed on {name} " COURSE_ITEMS ".",
                             .advice = "Smaller " COURSE_INPUT
                                       "s pass, so look for something whose "
                                       "size is fixed, or grows past a limit."},

    [PROBLEM_BROKEN_RULE] =
        {"broken-rule", "It passes the tests, but breaks a rule.",
         "Write it another way. Until then it loses a share of its points.",
         .facts = "{message}"},

    [PROBLEM_NO_COMPILER] = {"no-compiler",
                             "The C compiler \"{name}\" is missing.",
                             .advice = SET_UP},
    [PROBLEM_NO_TOOL] = {"no-tool", "{name} is missing.", .advice = SET_UP},
    [PROBLEM_NO_CHECK] =
        {"no-check", "The Check library is missing.",
         .advice = "If it is under another prefix, add the folder that holds "
                   "check.pc to PKG_CONFIG_PATH. " SET_UP},
    [PROBLEM_CANNOT_WRITE] =
        {"cannot-write", "A file cannot be written: {message}.",
         "This is a fault of this machine, not of your code. Make room on that "
         "disk. If an earlier make ran under sudo, remove build/ with sudo "
         "too.",
         .facts = "It belongs in {name}."},
    [PROBLEM_TOOL_FAILED] = {"tool-failed", "{name} failed on this machine.",
                             NOT_YOURS, .facts = "{message}"},
    [PROBLEM_KIT_FILE] =
        {"kit-file", "{name} is missing or broken.",
         "This is a fault of the kit, not of your answer. If you wrote "
         "that file, mend it. If not, check that the disk has room, and type: "
         "make clean setup",
         .facts = "{message}"},
    [PROBLEM_NO_TESTS] =
        {"no-tests", "The suite of {name} has no tests.",
         .advice = "This is a fault of the kit, not of your code. The suite's "
                   "main must add its tests, and then call srunner_run_all."},
    [PROBLEM_BUSY] = {"busy", "This machine was too busy to finish the tests.",
                      .advice = NOT_YOURS},
    [PROBLEM_SLOW_MACHINE] =
        {"slow-machine", "This machine is too slow to judge the step.",
         .advice = "The tests ran out of time, but the kit's own code is slow "
                   "here too, so that says nothing about yours. Use a faster "
                   "machine, or one that does not emulate another processor."},
};

const cause_words cause_table[CAUSE_COUNT] = {
    [CAUSE_UNKNOWN] = {.id = "unknown"},
    [CAUSE_BROKEN_PROMISE] = {.id = "broken-promise"},
    [CAUSE_MISCONCEPTION] = {.id = "misconception"},
    [CAUSE_IN_THIS_CALL] = {.id = "in-this-call"},
    [CAUSE_UNSTEADY] =
        {"unsteady",
         "One of the calls, made twice, gave two different answers."},
    [CAUSE_SPARE_ROOM] =
        {"spare-room",
         "It goes wrong only when a list has room to spare. Its " COURSE_ITEMS
         " end at `length`; `capacity` is only the size of its array."},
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
