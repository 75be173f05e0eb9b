#include "runtime/load.h"

#include "runtime/call.h"
#include "runtime/channel.h"
#include "runtime/model.h"
#include "runtime/tests.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void *the_answer; /* the last step to be loaded */

extern unsigned candidate_in_use;
unsigned candidate_in_use; /* a batch reads this */

/* POSIX lets dlsym's result hold a function, but C has no cast for it. */
static any_function function_in(void *object, const char *name) {
    void *const address = dlsym(object, name);
    any_function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

any_function answer_function(const char *name) {
    return function_in(the_answer, name);
}

/* Each object offers what it exports to those that come after it. */
static void *load(unsigned number, object_kind kind) {
    char name[16];
    snprintf(name, sizeof name, OBJECT_NAME, number);
    tests_open_file(kind);
    /* A name that one candidate lacks must not stop the others. */
    void *const object =
        dlopen(name, RTLD_GLOBAL | (settings->fuel > 0 ? RTLD_LAZY : RTLD_NOW));
    if (object == NULL) {
        channel_send(RECORD_UNLOADABLE, "%u|%s", number, dlerror());
        _exit(EXIT_FAILURE);
    }
    if (kind == OBJECT_STEP) {
        the_answer = object;
    } else {
        tests_close_file((int (*)(int, char **))function_in(object, "main"),
                         (void (*)(TCase *))function_in(object, "add_my_tests"),
                         dlsym(object, "the_model"));
    }
    return object;
}

void load_and_run(const request *asked, int typed) {
    candidate_in_use = settings->candidate;
    unsigned number = 0;
    for (; number < asked->secret_count; number++) {
        load(number, asked->objects[number]);
    }
    if (number > 0) {
        channel_send(RECORD_LOADED, NULL);
        (void)!read(STDIN_FILENO, &(char){0}, 1);
    }
    dup2(typed, STDIN_FILENO);
    for (; number < asked->object_count; number++) {
        load(number, asked->objects[number]);
    }
    tests_run();
    channel_send(RECORD_END, NULL);
    _exit(EXIT_SUCCESS);
}

void load_and_rehearse(void) {
    void *const object = load(0, OBJECT_SUITE);
    tests_run();
    tests_forget();
    call_start_counting();
    dlclose(object);
}
