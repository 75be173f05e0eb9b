/* Choosing the questions, and putting them into words. */
#include "explain/explain.h"
#include "quiz/parts.h"

#include <ctype.h>
#include <string.h>

/* What a person can follow by hand. */
enum { MOST_TIMES = 20, SHORT_RUN = 40, SHORT_CALL = 100, LINES_SHOWN = 70 };
enum { MOST_TRIES = 8 };

static const char *const effect_names[] = {
    "a wrong answer", "a leak", "a crash", "an endless loop", "nothing"};

static unsigned pick(quiz *self, size_t below) {
    return (unsigned)(random_next(&self->random) % below);
}

static short_string quote(const text *code, unsigned line) {
    return string_of("%5u  %s\n", line, line_of("", code, line).code);
}

static const char *call_of(const quiz *self, unsigned test, call_field field) {
    return self->cases[test].call == NULL
               ? ""
               : self->cases[test].call->field[field];
}

static bool is_short(const quiz *self, unsigned test) {
    return strlen(call_of(self, test, CALL_WORDS)) <= SHORT_CALL;
}

static short_string input_of(const quiz *self, unsigned test) {
    short_string made;
    SET_PRINTABLE(made.chars,
                  self->cases[test].call != NULL
                      ? call_of(self, test, CALL_WORDS)
                      : STRING("the test %s, in tests/%s_test.c",
                               record_at(&self->unchanged, RECORD_PLAN, test)
                                   ->field[PLAN_NAME],
                               self->plan.step->stem));
    return made;
}

static short_string lines_run(const transcript *run) {
    const unsigned count = records_of(run, RECORD_STATEMENT);
    short_string made = string_of("The lines that ran, in order:");
    for (unsigned i = 1; i <= count && i <= LINES_SHOWN; i++) {
        made = string_of("%s %u", made.chars,
                         record_at(run, RECORD_STATEMENT, i)->number[0]);
    }
    return string_of("%s%s", made.chars, count > LINES_SHOWN ? " ..." : "");
}

/* Not if the count is always 1, is 1 for a loop, or is always what the contract
 * says to return. In a long run, the size of the input must settle it, as it
 * does not for a hash.
 */
static bool is_worth_counting(const quiz *self, unsigned test, unsigned line) {
    const quiz_case *const one = &self->cases[test];
    bool runs = false;
    bool is_dull = false;
    bool varies = false;
    bool is_own = one->call == NULL;
    bool is_plain = one->call != NULL;
    for (unsigned i = self->first; i <= self->last; i++) {
        const unsigned times = self->cases[i].times[line];
        if (self->cases[i].statements < QUIZ_TRACED &&
            strcmp(call_of(self, i, CALL_FUNCTION),
                   call_of(self, test, CALL_FUNCTION)) == 0) {
            runs |= times > 0 && (one->call != NULL || i == test);
            varies |= times != 1;
            is_dull |= times > 1 && one->times[line] == 1;
            is_own |= times != self->cases[i].result;
            is_plain &= times == one->times[line] ||
                        strcmp(call_of(self, i, CALL_SIZE),
                               call_of(self, test, CALL_SIZE)) != 0;
        }
    }
    return runs && !is_dull && varies && is_own &&
           (is_plain || one->statements <= SHORT_RUN) &&
           one->statements < QUIZ_TRACED;
}

/* Every count that the cases have is as likely to be the answer as any other.
 */
static bool ask_count(quiz *self, question *made) {
    struct {
        unsigned seen, test, line;
    } best[MOST_TIMES + 1] = {{0}};
    unsigned counts = 0;
    for (unsigned test = self->first; test <= self->last; test++) {
        for (unsigned line = 1; line < QUIZ_TRACED && is_short(self, test);
             line++) {
            const unsigned times = self->cases[test].times[line];
            if (self->marked.is_countable[line] && times <= MOST_TIMES &&
                !self->has_count[times] &&
                is_worth_counting(self, test, line) &&
                pick(self, ++best[times].seen) == 0) {
                best[times].test = test;
                best[times].line = line;
                made->answer =
                    best[times].seen == 1 && pick(self, ++counts) == 0
                        ? times
                        : made->answer;
            }
        }
    }
    if (counts == 0) {
        return false;
    }
    const unsigned test = best[made->answer].test;
    const unsigned line = best[made->answer].line;
    /* Alone, as a static variable may have kept something of earlier cases. */
    transcript run = run_test(self, test, 0, false);
    made->answer = 0;
    for (size_t i = 0; i < run.record_count; i++) {
        made->answer += run.records[i].kind == RECORD_STATEMENT &&
                        run.records[i].number[0] == line;
    }
    made->asked =
        string_of("How many times does line %u run?\n%s   in  %s\n", line,
                  quote(&self->source, line).chars, input_of(self, test).chars);
    made->solution = string_of("%u, for line %u. %s", made->answer, line,
                               lines_run(&run).chars);
    self->has_count[made->answer % QUIZ_TRACED] = true;
    /* A line that runs whenever this one does would be the same question. */
    for (unsigned other = 1; other < QUIZ_TRACED; other++) {
        bool differs = false;
        for (unsigned i = self->first; i <= self->last; i++) {
            differs |=
                self->cases[i].statements < QUIZ_TRACED &&
                self->cases[i].times[other] != self->cases[i].times[line];
        }
        self->marked.is_countable[other] &= differs;
    }
    const bool has_run = run.finished;
    transcript_free(&run);
    return has_run;
}

/* That the caller frees a block is in the contract, so that is never asked. */
static bool ask_owner(quiz *self, question *made) {
    unsigned seen = 0;
    unsigned test = 0;
    unsigned from = 0;
    for (unsigned i = self->first; i <= self->last; i++) {
        for (unsigned line = 1; line < QUIZ_TRACED && is_short(self, i);
             line++) {
            const unsigned to = self->cases[i].freed_at[line];
            if (to > 0 && to != line && !self->has_line[line] &&
                !self->has_line[to] && pick(self, ++seen) == 0) {
                test = i;
                from = line;
            }
        }
    }
    if (seen == 0) {
        return false;
    }
    transcript run = run_test(self, test, 0, false);
    made->answer = self->cases[test].freed_at[from];
    made->asked = string_of(
        "Line %u causes a block to be allocated.\n%s   in  %s\nWhich line "
        "releases the first such block? "
        "If a helper of yours does, name the line inside it.\n",
        from, quote(&self->source, from).chars, input_of(self, test).chars);
    made->run = lines_run(&run);
    made->solution = string_of("line %u: the block from line %u is freed by %s",
                               made->answer, from,
                               line_of("", &self->source, made->answer).code);
    self->has_line[from] = self->has_line[made->answer] = true;
    transcript_free(&run);
    return true;
}

static short_string what_follows(const transcript *run) {
    const finding *const found = &run->found;
    const unsigned line = last_record(run, RECORD_STATEMENT)->number[0];
    switch (effect_of(run)) {
    case EFFECT_WRONG:
        return found->what == PROBLEM_ASSERTION
                   ? string_of("fails: %s", found->message)
                   : string_of("gives %.120s, in place of %.120s", found->got,
                               found->expected);
    case EFFECT_LEAK:
        return string_of(
            "gives the right answer, but leaves blocks unfreed: %u",
            last_record(run, RECORD_LEAK)->number[1]);
    case EFFECT_CRASH:
        return string_of("crashes after it starts line %u (%.*s)", line,
                         (int)strcspn(explain(found).headline, ":."),
                         explain(found).headline);
    case EFFECT_ENDLESS:
        return string_of("goes round through line %u and never leaves", line);
    case EFFECT_NOTHING:
        return string_of("gives the right answer");
    default:
        return string_of("goes wrong");
    }
}

/* The call with blanks for its values, or "" if it has none. */
static short_string with_blanks(const char *call) {
    short_string made = {""};
    for (size_t length; *call != '\0'; call += length) {
        const bool is_number = isdigit((unsigned char)call[*call == '-']);
        const size_t letters =
            *call == '"' ? strcspn(call + 1, "\"" DIGITS) : 0;
        const bool is_string = letters > 0 && call[-1] != '"' &&
                               !isdigit((unsigned char)call[-1]) &&
                               call[1 + letters] == '"';
        length = is_string   ? letters + 2
                 : is_number ? 1 + strspn(call + 1, DIGITS)
                             : 1;
        made = string_of("%s%s", made.chars,
                         is_string   ? "\"__\""
                         : is_number ? "__"
                                     : (char[]){*call, '\0'});
    }
    return has_part(made.chars, "__") ? made : (short_string){""};
}

/* Of the next few cases, the one with the shortest call that shows the same. */
static unsigned plainest_test(quiz *self, unsigned number, unsigned test,
                              effect follows) {
    for (unsigned i = test + 1, end = test + 2 * MOST_TRIES;
         follows != EFFECT_NOTHING && i < end && i <= self->last; i++) {
        if (strlen(call_of(self, i, CALL_WORDS)) + strlen("-1") <
            strlen(call_of(self, test, CALL_WORDS))) {
            transcript run = run_test(self, i, number, true);
            test = effect_of(&run) == follows ? i : test;
            transcript_free(&run);
        }
    }
    return test;
}

static bool ask_about_edit(quiz *self, unsigned number, unsigned test,
                           effect follows, question *made) {
    const edit *const change = &self->marked.edits.items[number - 1];
    const unsigned line =
        line_number_at(self->source.chars, change->splices[0].offset);
    test = plainest_test(self, number, test, follows);
    transcript run = run_test(self, test, number, false);
    const bool is_fit =
        effect_of(&run) == follows && is_certain(self, &run, test, number);
    text changed = edit_apply(&self->source, change);
    const bool is_gone = strchr("/", *line_of("", &changed, line).code) != NULL;
    *made = (question){(unsigned)follows, number, .run = lines_run(&run),
                       .form = with_blanks(self->cases[test].call == NULL
                                               ? ""
                                               : input_of(self, test).chars)};
    made->asked = string_of(
        "What would follow if line %u were %s?\n%s%s%s"
        "(a) a wrong answer  (b) a leak  (c) a crash  (d) an endless loop  (e) "
        "nothing\n"
        "No allocation fails, and a bad use of memory counts as a crash. If "
        "several apply, "
        "name the first of: crash, endless loop, wrong answer, leak.\n",
        line, is_gone ? "deleted" : "changed like this",
        quote(&self->source, line).chars, is_gone ? "" : "   to\n",
        is_gone ? "" : quote(&changed, line).chars);
    made->solution = string_of(
        "(%c) %s: %s %s%s.", 'a' + follows, effect_names[follows],
        input_of(self, test).chars, what_follows(&run).chars,
        follows == EFFECT_NOTHING ? ", and every other test passes too" : "");
    self->has_line[change->line] |= is_fit;
    self->has_effect[follows] |= is_fit;
    text_free(&changed);
    transcript_free(&run);
    return is_fit;
}

/* Tries a few more edits, of lines that run, for one that has this effect. */
static bool ask_for_effect(quiz *self, effect wanted, question *made) {
    const edit_list *const edits = &self->marked.edits;
    for (size_t round = 0, tries = 0;
         round < 8 * edits->length && tries < MOST_TRIES; round++) {
        const unsigned index = pick(self, edits->length);
        const edit *const change = &edits->items[index];
        tried_edit *const one = &self->tried[index];
        /* A counter that goes the wrong way may yet overflow, or come round. */
        if (self->has_line[change->line] ||
            (change->kind != EDIT_DELETE &&
             (wanted == EFFECT_LEAK || wanted == EFFECT_ENDLESS))) {
            continue;
        }
        for (unsigned test = self->first; one->test == 0 && test <= self->last;
             test++) {
            if (self->cases[test].times[change->line] > 0) {
                transcript run = run_test(self, 0, index + 1, true);
                *one = (tried_edit){
                    run.test > 0 && run.found.what != PROBLEM_NONE ? run.test
                                                                   : test,
                    effect_of(&run)};
                transcript_free(&run);
                tries++;
            }
        }
        if (one->follows == wanted && one->test >= self->first &&
            one->test <= self->last) {
            one->follows = EFFECT_UNSURE;
            if (ask_about_edit(self, index + 1, one->test, wanted, made)) {
                return true;
            }
        }
    }
    return false;
}

/* Most edits give a wrong answer. So the effect is drawn first, and that one
 * must be drawn twice. */
static bool ask_effect(quiz *self, question *made) {
    effect left[] = {EFFECT_WRONG, EFFECT_LEAK, EFFECT_CRASH, EFFECT_ENDLESS,
                     EFFECT_NOTHING};

    for (size_t count = COUNT_OF(left); count > 0; count--) {
        effect *wanted = &left[pick(self, count)];
        wanted = *wanted == EFFECT_WRONG ? &left[pick(self, count)] : wanted;
        if (!self->has_effect[*wanted] && ask_for_effect(self, *wanted, made)) {
            return true;
        }
        *wanted = left[count - 1];
    }
    return false;
}

bool quiz_next(quiz *self, question *made) {
    static bool (*const kinds[])(quiz *, question *) = {ask_count, ask_effect,
                                                        ask_owner, ask_effect};
    for (size_t i = 0;
         i < COUNT_OF(kinds) && self->trouble.what == PROBLEM_NONE; i++) {
        *made = (question){0};
        if (kinds[self->turn++ % COUNT_OF(kinds)](self, made)) {
            return self->trouble.what == PROBLEM_NONE;
        }
    }
    return false;
}

effect quiz_try(quiz *self, const question *asked, const char *typed,
                short_string *said) {
    transcript run = run_typed(self, typed, 0);
    effect follows = EFFECT_UNTRIED;
    *said = string_of("%s", run.found.what == PROBLEM_ASSERTION
                                ? run.found.message
                                : "Even your own code does not get through "
                                  "that input. Try a smaller one.");
    if (run.found.what == PROBLEM_NONE) {
        transcript_free(&run);
        run = run_typed(self, typed, asked->edit);
        follows = effect_of(&run);
        SET_PRINTABLE(
            said->chars,
            STRING("After the change, %s %s.\n%s",
                   last_record(&run, RECORD_CALL)->field[CALL_WORDS],
                   what_follows(&run).chars,
                   follows == EFFECT_NOTHING ? lines_run(&run).chars : ""));
    }
    transcript_free(&run);
    return self->trouble.what == PROBLEM_NONE ? follows : EFFECT_UNTRIED;
}

void add_numbered_lines(text *to, const char *file) {
    text code = source_read(file);
    string_list lines = split_lines(text_string(&code));
    for (size_t i = 0; i < lines.length; i++) {
        text_addf(to, "%5zu  ", i + 1);
        text_add_printable(to, lines.items[i], strlen(lines.items[i]));
        text_add(to, "\n");
    }
    strings_free(&lines);
    text_free(&code);
}
