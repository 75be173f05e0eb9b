/* Work is callgrind's count of instructions, which no other program on the
 * machine can change. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

/* Small sizes first, so that a quadratic answer is caught while it is cheap. A
 * large table hides a collapse at 96, which at 768 takes half a minute. */
enum { SIZE_IF_UNEVEN = 192, LAST_SIZE = 768, MOST_MEASURED_CALLS = 64 };
static const unsigned sizes[] = {12, 96, SIZE_IF_UNEVEN, LAST_SIZE};

/* Callgrind's file has one part for each call, in order. */
#define PART_MARK "\nsummary: "

static text take_profile(const judge *self) {
    const server *const serving = &self->servers[CHECKER_CALLGRIND];
    const path file = path_of("%s/" CALLGRIND_FILE, serving->folder.chars);
    text profile = {0};
    if (serving->running != NULL) {
        file_read(file.chars, &profile);
        remove_tree(file.chars);
    }
    return profile;
}

/* The student's line that took the most work in one part, counting what it
 * called in other files. */
static stack_place busiest_line(const char *part, const program *built) {
    string_list lines = split_lines(part);
    stack_place busiest = {0};
    const char *file = "";
    bool calls_out = false;
    double most = 0;
    for (size_t i = 1;
         i < lines.length && !starts_with(lines.items[i], &PART_MARK[1]); i++) {
        const char *const line = lines.items[i];
        const bool is_call = starts_with(lines.items[i - 1], "calls=");
        char *rest = NULL;
        const unsigned number = (unsigned)strtoul(line, &rest, 10);
        const double cost = is_call && !calls_out ? 0 : strtod(rest, NULL);
        stack_place place = {0};
        if (cost > most && place_add_frame(&place, file, number, built)) {
            busiest = place;
            most = cost;
        }
        file =
            line[0] == 'f' && line[1] != 'n' ? line + strcspn(line, "=") : file;
        calls_out = (calls_out && !is_call) || starts_with(line, "cfi=");
    }
    strings_free(&lines);
    return busiest;
}

/* Each test makes two calls. Returns whether some shape grows much faster than
 * another. If none does, the hash is not at fault. */
static bool judge_growth(transcript *run, const char *const *parts,
                         unsigned pairs) {
    double least = 0;
    double worst = 0; /* but no later than the first that is too much */
    for (size_t i = 0; i < pairs; i++) {
        const double counts[] = {strtod(parts[2 * i], NULL),
                                 strtod(parts[2 * i + 1], NULL)};
        const double growth = counts[1] / counts[0];
        least = i == 0 || growth < least ? growth : least;
        if (growth > MOST_GROWTH && worst <= MOST_GROWTH) {
            const runtime_record *const small =
                record_at(run, RECORD_CALL, 2 * (unsigned)i + 1);
            const runtime_record *const large =
                record_at(run, RECORD_CALL, 2 * (unsigned)i + 2);
            run->found = (finding){
                .sizes = {small->number[CALL_SIZE], large->number[CALL_SIZE]},
                .instructions = {counts[0], counts[1]}};
            run->found.places[PLACE_USED] =
                busiest_line(parts[2 * i + 1], &run->ran);
            transcript_place(run, small->test, 0);
        }
        worst = growth > worst && worst <= MOST_GROWTH ? growth : worst;
    }
    const bool is_uneven = least <= MOST_GROWTH && 1.5 * least < worst;
    if (worst > MOST_GROWTH) {
        run->found.what = is_uneven ? PROBLEM_COLLAPSE : PROBLEM_QUADRATIC;
    }
    return is_uneven;
}

/* A large input that runs out of time, in one shape but not in another, is no
 * endless loop. */
static void blame_shape(judge *self, unsigned size, transcript *run) {
    const runtime_record *const slow = last_record(run, RECORD_CALL);
    if (run->found.what != PROBLEM_TOO_SLOW ||
        slow->number[CALL_SIZE] <= size || run->call == 0) {
        return;
    }
    bool has_quick_shape = records_of(run, RECORD_CALL) > 2;
    if (!has_quick_shape) {
        transcript next =
            server_run(self, CHECKER_CALLGRIND, &run->ran,
                       (run_settings){.growth_size = size,
                                      .first_test = slow->test + 1,
                                      .last_test = slow->test + 1});
        has_quick_shape = records_of(&next, RECORD_CALL) > 0 &&
                          next.found.what == PROBLEM_NONE &&
                          !next.is_near_limit;
        transcript_free(&next);
    }
    if (has_quick_shape && !run->is_near_limit) {
        run->found = (finding){.what = PROBLEM_COLLAPSE,
                               .sizes = {size, slow->number[CALL_SIZE]}};
        transcript_place(run, slow->test, 0);
    }
}

static finding check_size(judge *self, const program_plan *plan, unsigned size,
                          verdict *judged, bool *is_uneven) {
    transcript run = plan_run(self, CHECKER_CALLGRIND, plan,
                              (run_settings){.growth_size = size});
    text profile = take_profile(self);
    const char *parts[MOST_MEASURED_CALLS] = {NULL};
    const unsigned made = records_of(&run, RECORD_CALL);
    const unsigned calls = made < COUNT_OF(parts) ? made : COUNT_OF(parts);
    unsigned count = 0;
    for (const char *at = text_string(&profile);
         count < calls && (at = strstr(at, PART_MARK)) != NULL;) {
        parts[count++] = at += strlen(PART_MARK);
    }
    *is_uneven = judge_growth(&run, parts, count / 2);
    blame_shape(self, size, &run);
    if (run.found.what == PROBLEM_NONE && count < calls) {
        finding_set(&run.found, PROBLEM_TOOL_FAILED, "callgrind",
                    text_string(&run.process.errors));
    }
    judged->is_near_limit |= run.is_near_limit;
    text_free(&profile);
    transcript_free(&run);
    return run.found;
}

/* One more size, too large to measure, at which a table on the stack ends. */
static finding check_stack(judge *self, const program_plan *plan) {
    transcript run =
        plan_run(self, CHECKER_NONE, plan,
                 (run_settings){.growth_size = LAST_SIZE * GROWTH_FACTOR});
    if (run.found.what == PROBLEM_SIGNAL) {
        finding_set(&run.found, PROBLEM_LARGE_INPUT,
                    last_record(&run, RECORD_CALL)->field[CALL_SIZE], "");
    }
    transcript_free(&run);
    /* The limits of time and memory are not made for an input this large. */
    return is_exhaustion(run.found.what) ? (finding){0} : run.found;
}

void growth_check(judge *self, const program_plan *plan, verdict *judged) {
    finding found = {0};
    bool is_uneven = false;
    for (size_t i = 0; found.what == PROBLEM_NONE && i < COUNT_OF(sizes); i++) {
        if (sizes[i] != SIZE_IF_UNEVEN || is_uneven) {
            found = check_size(self, plan, sizes[i], judged, &is_uneven);
        }
    }
    found = found.what == PROBLEM_NONE ? check_stack(self, plan) : found;
    judged->fails_when_large = found.what != PROBLEM_NONE;
    if (judged->fails_when_large) {
        SET_STRING(found.source, judged->found.source);
        SET_STRING(found.step, judged->found.step);
        judged->found = found;
    }
}
