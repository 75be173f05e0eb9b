/* Loads the shared objects of a request, and collects the tests that they add
 * (see shim/check.h and spec.h). */
#include "runtime/tests.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static test_list all, written;
static test_list added, specs; /* by the object that is being loaded */
static test_case *known_cases;
static object_kind file_kind;
static void *the_answer; /* the last step to be loaded */
static jmp_buf out_of_main;
/* Never freed, since main is left early. Valgrind must not think them lost. */
static SRunner *volatile runners[MAX_OBJECTS];

const test_list *const collected = &all;

static test_case *case_of(const TCase *handle) {
    test_case *found = known_cases;
    while (found != NULL && found->handle != handle) {
        found = found->next;
    }
    if (found == NULL) {
        found = must_realloc(NULL, 1, sizeof *found);
        *found = (test_case){handle, GROUP_EDGES, .next = known_cases};
        known_cases = found;
    }
    return found;
}

/* Check's other functions need a real one, so its own is called too. */
TCase *shim_tcase_create(const char *name) {
    TCase *const handle = tcase_create(name);
    if (name != NULL && strncasecmp(name, "example", strlen("example")) == 0) {
        case_of(handle)->group = GROUP_EXAMPLES;
    }
    return handle;
}

void shim_suite_add_tcase(Suite *suite, TCase *handle) {
    case_of(handle)->is_in_suite = suite != NULL;
}

void shim_tcase_add_test(TCase *handle, const TTest *test, int signal,
                         int exit_status, int start, int end) {
    (void)signal, (void)exit_status; /* No step may raise one, or exit. */
    const test_case *const in = case_of(handle);
    APPEND(added.items, added.length,
           (test_entry){test, start, end, in->group, .in = in});
}

static void add_fixture(const TCase *handle, fixture wanted) {
    test_case *const in = case_of(handle);
    APPEND(in->fixtures, in->fixture_count, wanted);
}

void shim_add_checked_fixture(TCase *handle, SFun set_up, SFun tear_down) {
    add_fixture(handle, (fixture){set_up, tear_down, .is_checked = true});
}

void shim_add_unchecked_fixture(TCase *handle, SFun set_up, SFun tear_down) {
    add_fixture(handle, (fixture){set_up, tear_down, .is_checked = false});
}

void shim_run_all(SRunner *runner, enum print_output mode) {
    static size_t count;
    (void)mode;
    runners[count++ % MAX_OBJECTS] = runner;
    longjmp(out_of_main, 1);
}

void shim_run(SRunner *runner, const char *suite, const char *tests,
              enum print_output mode) {
    (void)suite, (void)tests;
    shim_run_all(runner, mode);
}

void shim_test_written(const TTest *test) {
    APPEND(written.items, written.length, (test_entry){.test = test});
}

void spec_enroll(const TTest *test, model_test_kind kind) {
    static const test_group groups[] = {
        [SPEC_EDGE] = GROUP_EDGES,
        [SPEC_RANDOM] = GROUP_RANDOM,
        [SPEC_ALLOCATION] = GROUP_ALLOCATION,
        [SPEC_GROWTH] = GROUP_EDGES,
        [SPEC_LARGE] = GROUP_RANDOM,
    };
    /* Hidden tests have a copy of the model, whose own we already have. */
    if (file_kind != OBJECT_HIDDEN_TESTS) {
        APPEND(specs.items, specs.length,
               (test_entry){test, 0, 1, groups[kind],
                            .measures_growth = kind == SPEC_GROWTH,
                            .is_large = kind == SPEC_LARGE});
    }
}

/* C does not say in which order constructors run. */
static int compare_specs(const void *a, const void *b) {
    return ((const test_entry *)a)->test->line -
           ((const test_entry *)b)->test->line;
}

static void report_unregistered(void) {
    for (size_t i = 0; i < written.length; i++) {
        const TTest *const test = written.items[i].test;
        size_t k = 0;
        while (k < all.length && all.items[k].test != test) {
            k++;
        }
        if (k == all.length) {
            channel_send(RECORD_UNREGISTERED, "%s|%s", test->name, test->file);
        }
    }
}

/* POSIX lets dlsym's result hold a function, but C has no cast for it. */
static model_function function_in(void *object, const char *name) {
    void *const address = dlsym(object, name);
    model_function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

model_function answer_function(const char *name) {
    return function_in(the_answer, name);
}

static void collect(test_list *from, const step_model *step) {
    for (size_t i = 0; i < from->length; i++) {
        test_entry entry = from->items[i];
        entry.step = step;
        entry.number = (unsigned)all.length + 1;
        entry.group =
            file_kind == OBJECT_HIDDEN_TESTS ? GROUP_HIDDEN : entry.group;
        if (entry.in == NULL || entry.in->is_in_suite) {
            APPEND(all.items, all.length, entry);
        }
    }
    from->length = 0;
}

/* Has the object's `main` or `add_my_tests`, if it has one, add its tests. */
static void collect_from(void *object) {
    const model_function its_main = function_in(object, "main");
    const model_function add_its_tests = function_in(object, "add_my_tests");
    if (add_its_tests != NULL) {
        TCase *const handle = shim_tcase_create("examples");
        case_of(handle)->is_in_suite = true;
        ((void (*)(TCase *))add_its_tests)(handle);
    } else if (its_main != NULL && setjmp(out_of_main) == 0) {
        ((int (*)(int, char **))its_main)(1,
                                          (char *[]){(char[]){"suite"}, NULL});
    }
    if (specs.length > 0) {
        qsort(specs.items, specs.length, sizeof *specs.items, compare_specs);
    }
    collect(&added, dlsym(object, "the_model"));
    collect(&specs, dlsym(object, "the_model"));
}

static _Noreturn void refuse_object(unsigned number, const char *why) {
    channel_send(RECORD_UNLOADABLE, "%u|%s", number, why);
    _exit(EXIT_FAILURE);
}

/* Each of these would change grades unseen, or be blamed on the answer. */
static void check_model(unsigned number, const step_model *step) {
    if (!step->describe || !step->run || !step->predict ||
        !step->random_input) {
        refuse_object(
            number, "Its model lacks describe, run, predict or random_input.");
    }
    string_list ids = {0};
    for (size_t i = 1; i < step->misconception_count; i++) {
        const model_diagnosis *const one = &step->misconceptions[i];
        if (one->sentence == NULL || strings_contain(&ids, one->id)) {
            refuse_object(number,
                          STRING("Misconception %zu has no id of its own.", i));
        }
        strings_add(&ids, one->id);
    }
    string_list ideas = split_words(step->ideas != NULL ? step->ideas : "");
    for (size_t i = 0; i < ideas.length; i++) {
        if (!strings_contain(&ids, ideas.items[i])) {
            refuse_object(number, STRING("Its model has %s in `ideas`, but no "
                                         "misconception with that id.",
                                         ideas.items[i]));
        }
    }
    strings_free(&ideas);
    strings_free(&ids);
}

/* Each object offers what it exports to those that come after it. */
static void *load(unsigned number, object_kind kind) {
    char name[16];
    snprintf(name, sizeof name, OBJECT_NAME, number);
    file_kind = kind;
    /* A name that one candidate lacks must not stop the others. */
    void *const object = dlopen(
        name, RTLD_GLOBAL | (settings->batch.first > 0 ? RTLD_LAZY : RTLD_NOW));
    if (object == NULL) {
        refuse_object(number, dlerror());
    }
    if (kind == OBJECT_SUITE && dlsym(object, "the_model") != NULL) {
        check_model(number, dlsym(object, "the_model"));
    }
    if (kind == OBJECT_STEP) {
        the_answer = object;
    } else {
        collect_from(object);
    }
    return object;
}

void load_and_run(const request *asked, int typed) {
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
    report_unregistered();
    if (settings->batch.first > 0) {
        candidates_run();
    } else {
        tests_run();
    }
    channel_send(RECORD_END, NULL);
    _exit(EXIT_SUCCESS);
}

void load_and_warm_up(void) {
    void *const object = load(0, OBJECT_SUITE);
    tests_run();
    all.length = written.length = 0;
    call_start_counting();
    dlclose(object);
}

/* A test file may call any function of Check, which may be a static library. */
__attribute__((used)) static const model_function rest_of_check[] = {
    (model_function)srunner_set_fork_status, (model_function)srunner_print,
    (model_function)srunner_set_log};
