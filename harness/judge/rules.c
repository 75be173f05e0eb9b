/* What is forbidden is looked for in the preprocessed code that the step can
 * reach. Recursion is seen in a run. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

/* So that isdigit stays a function, and the parser meets only words it knows.
 */
#define PREPROCESS                                                             \
    "%s" COMMON_FLAGS WATCHED_FLAGS " -D__NO_CTYPE -D_Thread_local= "          \
    "-D__thread= -D__extension__= -E answer.c"

/* Goes after an answer that is compiled to call these around its functions. */
#define WITNESS                                                                \
    "\nstatic void *watched_calls[256]; static unsigned watched_depth;\n"      \
    "__attribute__((no_instrument_function))\n"                                \
    "void __cyg_profile_func_enter(void *_F, void *_C) {\n"                    \
    "    for (unsigned _I = 0; _I < watched_depth && _I < 256; _I++)\n"        \
    "        if (watched_calls[_I] == _F)\n"                                   \
    "            watched_no_return(\"" RULE_RECURSION "\", 0);\n"              \
    "    watched_calls[watched_depth++ % 256] = _F;\n"                         \
    "}\n__attribute__((no_instrument_function))\n"                             \
    "void __cyg_profile_func_exit(void *_F, void *_C) { watched_depth--; }\n"

/* Empty if the preprocessor fails. Unless the code is to blame, that is the
 * `trouble`. */
static text preprocessed(judge *self, const char *code, finding *trouble) {
    text made = {0};
    path folder;
    if (!job_folder_make(self, &folder, trouble)) {
        return made;
    }
    if (!copy_tree("include", PATH("%s/include", folder.chars)) ||
        !file_write(PATH("%s/answer.c", folder.chars), code, strlen(code))) {
        cannot_write(folder.chars, trouble);
    } else {
        process_result ran =
            job_run_script(self, STRING(PREPROCESS, self->tools.compiler.chars),
                           folder.chars, false);
        const char *const errors = text_string(&ran.errors);
        text_add(&made,
                 process_succeeded(&ran) ? text_string(&ran.output) : "");
        if (made.length == 0 && !has_part(errors, "error: ")) {
            finding_set(trouble, PROBLEM_TOOL_FAILED, "The compiler", errors);
        }
        process_result_free(&ran);
    }
    job_folder_remove(&folder);
    return made;
}

/* In code that fails most tests, a slip may be what keeps the call from
 * running. So there it is enough that it is `written`. */
static bool recurs(judge *self, program_plan plan, bool is_done,
                   bool is_written, finding *trouble) {
    if (!is_done && !is_written) {
        return false;
    }
    text code = source_read(plan.answer.file.chars);
    text_add(&code, WITNESS);
    plan.answer.code = &code;
    plan.answer.is_batch = plan.answer.reports_calls = true;
    transcript run =
        plan_run(self, CHECKER_NONE, &plan,
                 (run_settings){.is_brief = true, .keeps_going = !is_done});
    const unsigned tests = records_of(&run, RECORD_PLAN);
    bool does = is_written && 2 * records_of(&run, RECORD_PASS) <= tests;
    for (size_t i = 0; i < run.record_count; i++) {
        does |= run.records[i].kind == RECORD_NO_RETURN &&
                strcmp(run.records[i].field[0], RULE_RECURSION) == 0;
    }
    if (is_our_fault(run.found.what)) {
        *trouble = run.found;
    }
    transcript_free(&run);
    text_free(&code);
    return does;
}

static void note_broken(broken_rules *to, const char *rule,
                        const flat_source *whole, unsigned line) {
    if (to->count < COUNT_OF(to->items)) {
        const file_place origin = flat_origin(whole, line > 0 ? line : 1);
        SET_STRING(to->items[to->count].rule, rule);
        to->items[to->count].place = line_of(origin.file, &whole->code, line);
        to->items[to->count++].place.number = origin.line;
    }
}

static broken_rules check_answer(judge *self, const program_plan *plan,
                                 const char *rules, bool is_done,
                                 finding *trouble) {
    string_list own_headers = {0};
    list_own_headers(steps_folder(&plan->answer).chars, &own_headers);
    flat_source whole = flat_read(plan->answer.file.chars, &own_headers);
    const char *const source = text_string(&whole.code);
    text output = preprocessed(self, source, trouble);
    text own = without_headers(output.length > 0 ? output.chars : source,
                               line_number_at(source, whole.code.length));
    text headers = headers_for(self, plan);
    known_names known = library_read(source, headers.chars);
    parsed_file code =
        program_read(text_string(&own), own.length, known.code.scope);
    string_list functions = {0};
    for (size_t i = 0; i < plan->step->function_count; i++) {
        strings_add(&functions, plan->step->functions[i]);
    }
    bool *const is_needed = tokens_needed(&code, &functions, "");
    const c_symbol *const first =
        scope_find(code.scope, plan->step->functions[0], false);
    const size_t start =
        first && program_declares(&code, first) ? first->at : 1;
    broken_rules broken = {0};
    string_list words = split_words(rules);
    for (size_t i = 0; i < words.length; i++) {
        const size_t at =
            strcmp(words.items[i], RULE_RECURSION) != 0
                ? construct_find(&code, is_needed, words.items[i])
            : recurs(self, *plan, is_done, may_recur(&code, is_needed), trouble)
                ? 0
                : start;
        if (at != 0) {
            note_broken(&broken, words.items[i], &whole,
                        code.tokens.items[at].line);
        }
    }
    strings_free(&words);
    free(is_needed);
    strings_free(&functions);
    program_free(&code);
    library_free(&known);
    text_free(&headers);
    text_free(&own);
    text_free(&output);
    flat_free(&whole);
    strings_free(&own_headers);
    return broken;
}

broken_rules judge_rules(judge *self, const course_step *step,
                         const code_rules *rules, finding *trouble) {
    const verdict *const judged = judge_step_at_once(self, step);
    const digest key = digest_string(judged->key, rules->words);
    const program_plan plan = plan_alone(self, step);
    broken_rules broken = {0};
    trouble->what = PROBLEM_NONE;
    if (rules->words[0] == '\0' ||
        !is_edited(plan.answer.file.chars,
                   step_source(step, STUBS_FOLDER).chars) ||
        (judged->key != 0 &&
         cache_load(CACHE_FOLDER, key, &broken, sizeof broken, NULL))) {
        return broken;
    }
    broken = check_answer(self, &plan, rules->words,
                          judged->state == STATE_DONE, trouble);
    /* A file that stops the compiler stops the preprocessor too. */
    if (prevents_running(judged->found.what)) {
        trouble->what = PROBLEM_NONE;
    }
    if (judged->key != 0 && trouble->what == PROBLEM_NONE &&
        objects_are_current(self)) {
        cache_store(CACHE_FOLDER, key, &broken, sizeof broken, NULL);
    }
    return broken;
}

/* A fault of the machine is left for the judging that follows to report. */
static bool is_known_rule(judge *self, const char *rule) {
    if (FOR_ANY(is_same_word, rule, RULE_RECURSION, "loops", "goto",
                "globals")) {
        return true;
    }
    text code =
        text_of("#define _GNU_SOURCE\n#include \"%s\"\n", COURSE_HEADER);
    string_list headers =
        split_words("ctype inttypes math search setjmp signal "
                    "stdio stdlib string strings time unistd");
    for (size_t i = 0; i < headers.length; i++) {
        text_addf(&code, "#include <%s.h>\n", headers.items[i]);
    }
    text output = preprocessed(self, code.chars, &(finding){0});
    const token_list tokens = tokens_read(text_string(&output), output.length);
    bool is_known = output.length == 0;
    for (const token *at = tokens.items + 1; at->kind != TOKEN_END; at++) {
        is_known |= at->kind == TOKEN_NAME && token_is(at, rule) &&
                    token_is(at + 1, "(") && !token_is(at + 2, "*");
    }
    free(tokens.items);
    text_free(&output);
    strings_free(&headers);
    text_free(&code);
    return is_known;
}

static bool can_be_kept(judge *self, const course_step *step,
                        const char *rule) {
    string_list answers = {0};
    list_every_right_answer(step, &answers);
    bool can = answers.length == 0;
    for (size_t i = 0; !can && i < answers.length; i++) {
        const program_plan plan =
            plan_on(plan_alone(self, step), answers.items[i]);
        finding trouble = {0};
        can = check_answer(self, &plan, rule, true, &trouble).count == 0 ||
              trouble.what != PROBLEM_NONE;
    }
    strings_free(&answers);
    return can;
}

bool rules_are_sound(const course *all, const code_rules rules[MAX_STEPS],
                     bool tries_answers, text *error) {
    const judge_options options = {SOLUTIONS_FOLDER, .seed = DEFAULT_SEED};
    const size_t before = error->length;
    string_list named = {0};
    judge *self = NULL;
    for (size_t i = 0; is_full_kit() && i < all->length; i++) {
        string_list words = split_words(rules[i].words);
        for (size_t k = 0; k < words.length; k++) {
            const char *const rule = words.items[k];
            self =
                self != NULL ? self : judge_open(all, &options, &(finding){0});
            if (self != NULL && !strings_contain(&named, rule) &&
                !is_known_rule(self, rule)) {
                text_addf(
                    error,
                    "The rubric forbids \"%s\", which is not loops, goto, "
                    "globals, or a function of the course or the C "
                    "library.\n",
                    rule);
            } else if (self != NULL && tries_answers &&
                       !can_be_kept(self, &all->steps[i], rule)) {
                text_addf(
                    error,
                    "Every right answer to %s breaks the rubric's rule on "
                    "%s. Lift it for that step, or add an answer that "
                    "keeps it to solutions/alternatives/%s/.\n",
                    all->steps[i].stem, rule, all->steps[i].stem);
            }
            strings_add(&named, rule);
        }
        strings_free(&words);
    }
    if (self != NULL) {
        judge_close(self);
    }
    strings_free(&named);
    return error->length == before;
}
