/* A stage is a row of items: cases, failed allocations or tests. A child of
 * this process runs them in turn, and after a crash another goes on from the
 * next. They keep the score in memory that they share with it. */
#include "runtime/tests.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CASES = 28,
    CASES_SHORT_OF_MEMORY = 4,
    ALLOCATIONS_FAILED = 20, /* in each of those */
    /* The losses of one item. A wrong answer's falls with its likeness. */
    WORST_LOSS = 100,
    WRONG_LOSS = 85,
    BLOCK_LOSS = 8,
    MOST_OFF_A_CRASH = 14, /* one for each statement that it has run */
    /* After these, the rest of a stage counts as lost. */
    MOST_CRASHES = 10,
    CRASHES_FOR_A_RUNAWAY = 4,
    MOST_TIMEOUTS = 4,
    STACK_BYTES = 48 << 20,
    MOST_GROWN = 1 << 20, /* in bytes */
    SMALL_CASE_BLOCKS = 2048,
};

typedef struct {
    batch_stage stage;
    unsigned item, loss, crashes, timeouts;
    batch_failure first_failure;
    unsigned first_test, first_statement;
    unsigned items_run, todos_met;
    uint64_t suspects; /* the misconceptions that every answer fits */
    bool has_complaint_of_idea;
    bool is_spent[CASES_SHORT_OF_MEMORY]; /* it makes no more allocations */
    unsigned char coverage[MOST_STATEMENTS];

    struct {
        bool is_running, met_todo;
        batch_failure failure;
        unsigned loss, statement;
        bool has_run[MOST_STATEMENTS];
    } now;
} scoresheet;

static scoresheet *sheet;
static uint64_t statements_left;
static const step_model *model; /* NULL if there are no cases */
static bool can_give_up;
static attempt small_cases[CASES];

unsigned watched_candidate;
int (*statement_listener)(unsigned number);

void candidate_allow_work(size_t size) {
    const uint64_t items = 8 * (uint64_t)size + 100;
    statements_left = 30 * items * items * settings->batch.work_limit;
}

static void fail_item(batch_failure failure, unsigned loss) {
    if (sheet->now.failure == FAILURE_NONE) {
        sheet->now.failure = failure;
        sheet->now.loss = loss;
    }
}

int watched_statement(unsigned number) {
    static unsigned sent;
    if (statement_listener != NULL) {
        return statement_listener(number);
    }
    if (sheet == NULL && call_is_in_focus() && sent++ < MOST_STATEMENTS_SENT) {
        channel_send(RECORD_STATEMENT, "%u", number);
    } else if (sheet != NULL) {
        sheet->now.statement = number % MOST_STATEMENTS;
        sheet->now.has_run[sheet->now.statement] = true;
        if (--statements_left == 0) {
            fail_item(FAILURE_RUNAWAY, WORST_LOSS);
            _exit(EXIT_FAILURE);
        }
    }
    return 0;
}

static unsigned loss_by(unsigned likeness) {
    return WRONG_LOSS - 2 * likeness / 3;
}

static unsigned loss_by_leaks(void) {
    enum { FEW = 4, MANY = 20 };
    const size_t blocks = allocations->blocks;
    return BLOCK_LOSS *
           (blocks < FEW ? (unsigned)blocks : FEW + (blocks > MANY));
}

static unsigned loss_by_answer(const attempt *wrong) {
    if (wrong->allocation_failed) {
        return WRONG_LOSS / 2;
    }
    return wrong->got.gave_up != wrong->expected.gave_up
               ? WRONG_LOSS
               : loss_by(answer_likeness(model, wrong->expected, wrong->got));
}

/* Check words a comparison as "... failed: a == VALUE, b == VALUE". */
static unsigned likeness_in(const char *message) {
    short_string copy = string_of("%s", message);
    char *const values = strstr(copy.chars, "' failed: ");
    char *const first = values == NULL ? NULL : strstr(values, " == ");
    char *const second = first == NULL ? NULL : strstr(first + 1, " == ");
    if (second == NULL) {
        return 0;
    }
    *second = '\0';
    char *const comma = strrchr(first, ',');
    *(comma == NULL ? second : comma) = '\0';
    return string_likeness(first + strlen(" == "), second + strlen(" == "));
}

static void hear(record_kind kind, const char *fields) {
    if (kind == RECORD_TODO) {
        sheet->now.met_todo = true;
        if (model && sheet->stage > STAGE_ANSWERS && sheet->todos_met == 0) {
            fail_item(FAILURE_CRASH, WORST_LOSS);
        }
    } else if (kind == RECORD_ASSERTION || kind == RECORD_WRONG) {
        fail_item(FAILURE_WRONG, loss_by(likeness_in(fields)));
    } else if (kind == RECORD_HOARDING) {
        fail_item(FAILURE_RUNAWAY, WORST_LOSS);
    } else if (sheet->stage == STAGE_EDGES) {
        return; /* The next stage has a finer loss for these. */
    } else if (kind == RECORD_LEAK) {
        fail_item(FAILURE_LEAK, loss_by_leaks());
    } else if (kind == RECORD_FALSE_CAPACITY || kind == RECORD_FALSE_LENGTH ||
               kind == RECORD_STACK_GROWS || kind == RECORD_HEAP_GROWS) {
        fail_item(FAILURE_LEAK, BLOCK_LOSS);
    }
}

static bool is_idea(const model_diagnosis *one) {
    string_list ideas = split_words(model->ideas == NULL ? "" : model->ideas);
    const bool is_listed = strings_contain(&ideas, one->id);
    strings_free(&ideas);
    return is_listed;
}

static bool seeks_idea(void) {
    return settings->batch.seeks_idea && sheet->stage == STAGE_ANSWERS;
}

/* Whether some misconceptions fit every answer, and all of those are ideas. */
static bool misses_idea(void) {
    unsigned fitting = 0;
    unsigned ideas = 0;
    for (size_t i = 1; i < model->misconception_count; i++) {
        const bool fits = (sheet->suspects >> i & 1) != 0;
        fitting += fits;
        ideas += fits && is_idea(&model->misconceptions[i]);
    }
    return (fitting > 0 && ideas == fitting) || sheet->has_complaint_of_idea;
}

/* Returns whether an allocation was failed. */
static bool run_small_case(unsigned index, size_t failing_allocation) {
    const size_t mark = arena_mark();
    const attempt made = attempt_call(small_cases[index], failing_allocation);
    if (!made.is_right) {
        fail_item(FAILURE_WRONG, loss_by_answer(&made));
    } else if (sheet->stage == STAGE_MEMORY && allocations->blocks > 0) {
        fail_item(FAILURE_LEAK, loss_by_leaks());
    }
    if (seeks_idea()) {
        sheet->has_complaint_of_idea |=
            made.got.complaint != NULL &&
            made.got.complaint == model->idea_complaint;
        sheet->suspects = attempt_narrow(&made, sheet->suspects);
    }
    arena_release(mark);
    return made.allocation_failed;
}

static bool is_in_suite(void) {
    return sheet->stage == STAGE_EDGES || sheet->stage == STAGE_TESTS;
}

/* The test that the code before it failed comes first. */
static unsigned test_in_hand(void) {
    const unsigned suspect =
        sheet->stage == settings->batch.stage ? settings->batch.test : 0;
    if (sheet->item >= suspect) {
        return sheet->item + 1;
    }
    return sheet->item == 0 ? suspect : sheet->item;
}

static void run_item(void) {
    const unsigned item = sheet->item;
    if (is_in_suite()) {
        const test_entry *const test = &collected->items[test_in_hand() - 1];
        if (sheet->stage == STAGE_TESTS || test->in != NULL) {
            test_run_alone(test, sheet->stage == STAGE_EDGES);
        }
    } else if (item < CASES) {
        run_small_case(item, 0);
    } else {
        const unsigned which = (item - CASES) / ALLOCATIONS_FAILED;
        sheet->is_spent[which] =
            sheet->is_spent[which] ||
            !run_small_case(CASES - 1 - 3 * which,
                            1 + (item - CASES) % ALLOCATIONS_FAILED);
    }
}

static unsigned items_in_stage(void) {
    if (model == NULL && sheet->stage != STAGE_TESTS) {
        return 0;
    }
    if (sheet->stage == STAGE_MEMORY && can_give_up) {
        return CASES + CASES_SHORT_OF_MEMORY * ALLOCATIONS_FAILED;
    }
    return is_in_suite() ? (unsigned)collected->length : CASES;
}

/* A model's tests are slow, and its cases have already given a finer loss. */
static bool is_hopeless(void) {
    const batch_settings *const limit = &settings->batch;
    const bool is_worse =
        limit->loss > 0 && (sheet->stage < limit->stage ||
                            (sheet->stage == limit->stage &&
                             sheet->loss > limit->loss + limit->loss / 2));
    return sheet->loss > 0 &&
           (is_worse || sheet->crashes >= MOST_CRASHES || limit->only_tests ||
            (sheet->stage == STAGE_TESTS && model != NULL));
}

static void end_item(void) {
    const batch_failure failure = sheet->now.failure;
    unsigned char when =
        failure == FAILURE_NONE ? RAN_WHEN_RIGHT : RAN_WHEN_WRONG;
    if (failure != FAILURE_NONE && sheet->first_failure == FAILURE_NONE) {
        when |= RAN_IN_FIRST_FAILURE;
        sheet->first_failure = failure;
        sheet->first_test = is_in_suite() ? test_in_hand() : 0;
        sheet->first_statement = sheet->now.statement;
    }
    for (size_t i = 0; i < MOST_STATEMENTS; i++) {
        sheet->coverage[i] |= sheet->now.has_run[i] ? when : 0;
    }
    if (sheet->stage == (model == NULL ? STAGE_TESTS : STAGE_ANSWERS)) {
        sheet->items_run++;
        sheet->todos_met += sheet->now.met_todo;
    }
    sheet->loss += sheet->now.loss;
    sheet->item++;
    memset(&sheet->now, 0, sizeof sheet->now);
    if (is_hopeless()) {
        const unsigned passed_over =
            sheet->stage == STAGE_TESTS && model != NULL ? sheet->first_test
                                                         : sheet->item;
        sheet->loss += WORST_LOSS * (items_in_stage() - passed_over);
        sheet->item = items_in_stage();
    }
}

static _Noreturn void run_items(void) {
    /* The work limit does not count the loops of earlier steps or of provided
     * functions. They are as long as the lists, so those are kept short. */
    allocations_most_grown = MOST_GROWN;
    if (!is_in_suite()) {
        allocations_most_blocks =
            (size_t)SMALL_CASE_BLOCKS * settings->batch.work_limit;
        allocations_most_grown = 16 * allocations_most_blocks;
    }
    channel_listener = hear;
    for (bool is_sound = true; is_sound && sheet->item < items_in_stage();) {
        sheet->now.is_running = true;
        run_item();
        is_sound = !is_in_suite() || sheet->now.loss == 0;
        end_item();
    }
    _exit(EXIT_SUCCESS);
}

/* Of two that crash, the one that has run more of its statements is nearer. */
static void end_item_with_child(int status) {
    unsigned reached = 0;
    for (size_t i = 0; i < MOST_STATEMENTS && reached < MOST_OFF_A_CRASH; i++) {
        reached += sheet->now.has_run[i];
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF) {
        sheet->timeouts++;
        sheet->crashes = MOST_CRASHES;
        fail_item(FAILURE_RUNAWAY, WORST_LOSS);
    } else if (!sheet->now.met_todo || !settings->passes_todo) {
        fail_item(FAILURE_CRASH, WORST_LOSS - reached);
    }
    sheet->suspects = sheet->now.failure == FAILURE_NONE ? sheet->suspects : 0;
    sheet->crashes += sheet->now.failure == FAILURE_RUNAWAY
                          ? CRASHES_FOR_A_RUNAWAY
                          : sheet->now.failure == FAILURE_CRASH;
    end_item();
}

static void run_stage(void) {
    for (sheet->item = 0; sheet->item < items_in_stage();) {
        const unsigned item = sheet->item;
        const pid_t child = fork();
        if (child == 0) {
            run_items();
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child) {
            channel_send(RECORD_UNLOADABLE, "%d|%s", MAX_OBJECTS, "fork");
            _exit(EXIT_FAILURE);
        }
        if (sheet->now.is_running || sheet->item == item) {
            end_item_with_child(status);
        }
    }
}

static void run_candidate(void) {
    *sheet = (scoresheet){.suspects = ALL_MISCONCEPTIONS};
    for (; sheet->stage < STAGE_COUNT; sheet->stage++) {
        run_stage();
        if (sheet->loss > 0) {
            break;
        }
    }
    const unsigned unwritten =
        sheet->items_run == 0 ? 0 : 100 * sheet->todos_met / sheet->items_run;
    char digits[MOST_STATEMENTS + 1] = "";
    for (size_t i = MOST_STATEMENTS; i-- > 0;) {
        if (sheet->coverage[i] != 0 || digits[i + 1] != '\0') {
            digits[i] = (char)('0' + sheet->coverage[i] % 8);
        }
    }
    channel_send(RECORD_CANDIDATE, "%u|%u|%u|%u|%u|%u|%d|%u|%s", sheet->stage,
                 sheet->loss, sheet->first_failure, sheet->first_test,
                 sheet->first_statement, unwritten,
                 seeks_idea() && misses_idea(), sheet->timeouts, digits);
}

/* They are the same whatever the seed, so that a repair is too. */
static void draw_small_cases(void) {
    for (unsigned i = 0; i < CASES; i++) {
        const bool is_graded = i % 2 == 1 && model->graded_input != NULL;
        random_seed(i);
        const model_input *const given =
            (is_graded ? model->graded_input : model->random_input)(1 + i / 4,
                                                                    i);
        small_cases[i] = attempt_new((trial_case){model, .given = given});
    }
}

/* The frame of a function has room for the locals of all its variants. */
static void enlarge_stack(void) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur =
        stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
}

void candidates_run(void) {
    const test_entry *const suite = collected->items;
    for (size_t i = 0; i < collected->length; i++) {
        can_give_up |= suite[i].group == GROUP_ALLOCATION;
    }
    if (!settings->batch.only_tests && collected->length > 0 &&
        suite->step != NULL) {
        model = suite->step;
        draw_small_cases();
    }
    enlarge_stack();
    sheet = mmap(NULL, sizeof *sheet, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    unsigned timeouts = 0;
    for (unsigned number = settings->batch.first;
         sheet != MAP_FAILED && number <= settings->batch.last &&
         timeouts < MOST_TIMEOUTS;
         number++) {
        watched_candidate = number - 1;
        run_candidate();
        timeouts += sheet->timeouts;
    }
}
