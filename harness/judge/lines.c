/* Which lines of an answer a call runs. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

text headers_for(const judge *owner, const program_plan *plan) {
    text headers = text_of("#include \"%s\"\n", COURSE_HEADER);
    string_list files = {0};
    digest_with_includes(0, "include/" COURSE_HEADER, STEP_INCLUDES, &files);
    for (size_t i = 1; i < files.length; i++) {
        if (strcmp(files.items[i], COURSE_FILE) != 0) {
            text_file_read(files.items[i], &headers);
            text_add(&headers, "\n");
        }
    }
    text_file_read(COURSE_FILE, &headers);
    const size_t next = plan->step->index + 1;
    const char *const later =
        next == owner->all->length
            ? NULL
            : strstr(headers.chars,
                     STRING("/* @step %s", owner->all->steps[next].stem));
    if (later != NULL) {
        headers.length = (size_t)(later - headers.chars);
        text_add(&headers, "#endif\n");
    }
    strings_free(&files);
    return headers;
}

/* Each statement reports its line, and every line keeps its number. Marks in
 * `is_idle` the lines on which one starts. */
static text with_reports(const text *code, const char *headers,
                         bool is_idle[MOST_LINES_NOTED]) {
    known_names known = library_read(text_string(code), headers);
    parsed_file read =
        program_read(text_string(code), code->length, known.code.scope);
    const statement_list all = statements_in(&read);
    for (numbered_statement *one = all.items; one < all.items + all.length;
         one++) {
        one->number = read.tokens.items[one->first].line;
        is_idle[one->number < MOST_LINES_NOTED ? one->number : 0] = true;
    }
    text made = text_of(REPORTS_PROTOTYPE "\n#line 1\n");
    for (size_t at = 1; at < read.tokens.length; at++) {
        const size_t gap = program_end_of(&read, at - 1);
        text_add_bytes(&made, read.chars + gap,
                       read.tokens.items[at].offset - gap);
        add_reports(&all, 0, at, &made);
        program_quote(&read, at, at + 1, &made);
    }
    free(all.items);
    program_free(&read);
    library_free(&known);
    return made;
}

/* Runs the failing call without the sanitizers, and leaves the log as it was.
 */
static transcript run_reporting(judge *self, program_plan plan,
                                const text *code, verdict *judged) {
    text headers = headers_for(self, &plan);
    text reporting = with_reports(code, headers.chars, judged->found.is_idle);
    const text log = self->log;
    run_settings settings = judged->replay;
    self->log = (text){0};
    plan.answer.code = &reporting;
    plan.answer.is_batch = settings.is_brief = true;
    program built;
    const transcript run =
        program_build(self, &plan, FLAVOR_DEBUG, &built, &(verdict){0})
            ? server_run(self, CHECKER_NONE, &built, settings)
            : (transcript){0};
    text_free(&self->log);
    self->log = log;
    text_free(&reporting);
    text_free(&headers);
    return run;
}

void note_lines_run(judge *self, const program_plan *plan, verdict *judged) {
    const char *const file = plan->answer.file.chars;
    finding *const found = &judged->found;
    text code = source_read(file);
    transcript run = run_reporting(self, *plan, &code, judged);
    for (size_t i = 0; i < run.record_count; i++) {
        const runtime_record *const said = &run.records[i];
        if (said->kind == RECORD_STATEMENT &&
            said->number[0] < MOST_LINES_NOTED) {
            found->is_idle[said->number[0]] = false;
        }
    }
    const unsigned count = records_of(&run, RECORD_STATEMENT);
    if (count == 0 || count >= MOST_STATEMENTS_SENT) {
        memset(found->is_idle, false, sizeof found->is_idle);
    } else if (found->gave_up && !found->allocation_failed &&
               found->underlying == PROBLEM_NONE) {
        const source_line last = line_of(
            file, &code, last_record(&run, RECORD_STATEMENT)->number[0]);
        found->places[PLACE_USED] = (stack_place){last, last};
    }
    text_free(&code);
    transcript_free(&run);
}
