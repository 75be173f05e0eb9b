#include "kit/course/sample.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "== "
#define INDENT "  "
#define TODO_LINE "    TODO("

static const credit_band bands[] = {
    {"slip", 65, 90}, {"part", 20, 80}, {"two", 55, 70},     {"idea", 60, 65},
    {"none", 0, 5},   {"busy", 0, 10},  {"estimate", 45, 45}};

static _Noreturn void refuse(const char *place, const char *words) {
    fprintf(stderr, "%s: cannot make sense of \"%s\".\n", place, words);
    exit(EXIT_FAILURE);
}

sample *samples_add(sample_list *to, const course_step *step,
                    const char *place) {
    to->items = must_realloc(to->items, to->length + 1, sizeof *to->items);
    sample *const added = &to->items[to->length++];
    *added = (sample){.step = step, .state = STATE_FAILING};
    SET_STRING(added->place, place);
    return added;
}

static void apply_setting(sample *one, const char *word) {
    for (size_t i = 0; i < COUNT_OF(bands); i++) {
        if (strcmp(word, STRING("band=%s", bands[i].name)) == 0) {
            one->band = &bands[i];
            return;
        }
    }
    if (strchr(word, '=') == NULL) {
        SET_STRING(one->name, word);
    } else if (strcmp(word, "state=done") == 0) {
        one->state = STATE_DONE;
    } else if (strcmp(word, "state=to-do") == 0) {
        one->state = STATE_TO_DO;
    } else if (strcmp(word, "test=hidden") == 0) {
        one->is_hidden = true;
    } else if (starts_with(word, "gets=")) {
        strings_add(&one->gets, word + strlen("gets="));
    } else if (starts_with(word, "not=")) {
        strings_add(&one->lacks, word + strlen("not="));
    } else if (strcmp(word, "search=no") == 0) {
        one->skips_search = true;
    } else if (strcmp(word, "words=gcc") == 0) {
        one->words_need_gcc = true;
    } else if (starts_with(word, "line=")) {
        SET_STRING(one->faults, STRING(",%s,", word + strlen("line=")));
    } else if (starts_with(word, "marks=") && strchr(word, ',') != NULL) {
        one->marks[0] = (unsigned)strtoul(word + strlen("marks="), NULL, 10);
        one->marks[1] = (unsigned)strtoul(strchr(word, ',') + 1, NULL, 10);
        one->is_marked = true;
    } else {
        refuse(one->place, word);
    }
}

/* If `line` starts with `label`, adds the phrases after it. */
static bool read_phrases(const char *line, const char *label, string_list *to) {
    if (!starts_with(line, label)) {
        return false;
    }
    short_string phrases = string_of("%s", line + strlen(label));
    for (char *rest = phrases.chars; rest != NULL;) {
        strings_add(to, trim(strsep(&rest, "|")));
    }
    return true;
}

static void fill_stub(sample *one, const text *body) {
    text stub = file_contents(step_source(one->step, STUBS_FOLDER).chars);
    const char *const todo = strstr(text_string(&stub), TODO_LINE);
    if (todo == NULL) {
        refuse(one->place, "a stub with no TODO");
    }
    text_addf(&one->code,
              "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
              "%.*s%s%s",
              (int)(todo - stub.chars), stub.chars, text_string(body),
              strchr(todo, '\n') + 1);
    text_free(&stub);
}

static string_list lines_of_base(const sample_list *known, const sample *one,
                                 const char *name) {
    string_list lines = {0};
    for (size_t i = 0; i < known->length; i++) {
        const sample *const other = &known->items[i];
        if (other->step == one->step && strcmp(other->name, name) == 0) {
            strings_add_lines(&lines, text_string(&other->code));
            return lines;
        }
    }
    const path file = strcmp(name, "reference") == 0
                          ? step_source(one->step, SOLUTIONS_FOLDER)
                          : path_of(SOLUTIONS_FOLDER "/styles/%s/%s.c",
                                    one->step->stem, name);
    if (!file_read_lines(file.chars, &lines)) {
        refuse(one->place, name);
    }
    return lines;
}

/* The changes are in the order of the lines. */
static void apply_changes(sample *one, const string_list *base,
                          const string_list *changes) {
    size_t next = 0;
    for (size_t number = 1; number <= base->length; number++) {
        const char *const line = base->items[number - 1];
        const short_string replace = string_of("%zu:", number);
        const short_string add = string_of("%zu+:", number);
        if (next == changes->length ||
            !starts_with(changes->items[next], replace.chars)) {
            text_addf(&one->code, "%s\n", line);
        }
        while (next < changes->length &&
               (starts_with(changes->items[next], replace.chars) ||
                starts_with(changes->items[next], add.chars))) {
            const char *const code = strchr(changes->items[next++], ':') + 1;
            if (*code == '\0' &&
                strcmp(one->faults, STRING(",%zu,", number)) == 0) {
                SET_STRING(one->faults, STRING(",%zu+,", number - 1));
            }
            if (*code != '\0') {
                text_addf(&one->code, "%.*s%s\n", (int)strspn(line, " "), line,
                          code + 1);
            }
        }
    }
    if (next < changes->length) {
        refuse(one->place, changes->items[next]);
    }
}

/* Reads the sample whose heading is lines[0]. */
static void read_sample(const char *place, char *const *lines,
                        const course *all, sample_list *to) {
    string_list words = split_words(*lines);
    const course_step *const step =
        words.length > 1 ? course_find(all, words.items[1]) : NULL;
    if (step == NULL) {
        refuse(place, *lines);
    }
    sample *const one = samples_add(to, step, STRING("%s %s", place, *lines));
    const char *from = NULL;
    for (size_t i = 2; i < words.length && *words.items[i] != '#'; i++) {
        if (starts_with(words.items[i], "from=")) {
            from = words.items[i] + strlen("from=");
            SET_STRING(one->from, from);
        } else {
            apply_setting(one, words.items[i]);
        }
    }
    const bool is_change = from != NULL && strcmp(from, "nothing") != 0;
    text body = {0};
    string_list changes = {0};
    while (*++lines != NULL && !starts_with(*lines, HEADING)) {
        if (is_change && isdigit((unsigned char)**lines)) {
            strings_add(&changes, *lines);
        } else if (!is_change && starts_with(*lines, INDENT)) {
            text_addf(&body, "%s\n", *lines + (from ? strlen(INDENT) : 0));
        } else if (**lines == '\0') {
            text_add(&body, "\n");
        } else if (**lines != '#' &&
                   !read_phrases(*lines, "says:", &one->says) &&
                   !read_phrases(*lines, "never:", &one->never)) {
            refuse(place, *lines);
        }
    }
    if (is_change) {
        string_list base = lines_of_base(to, one, from);
        apply_changes(one, &base, &changes);
        strings_free(&base);
    } else if (from == NULL) {
        fill_stub(one, &body);
    } else {
        text_add(&one->code, text_string(&body));
    }
    strings_free(&changes);
    text_free(&body);
    strings_free(&words);
}

void samples_read(const char *file, const course *all, sample_list *to) {
    string_list lines = {0};
    if (!file_read_lines(file, &lines)) {
        perror(file);
        exit(EXIT_FAILURE);
    }
    for (size_t i = 0; i < lines.length; i++) {
        if (starts_with(lines.items[i], HEADING)) {
            read_sample(PATH("%s:%zu", base_name(file), i + 1), &lines.items[i],
                        all, to);
        }
    }
    strings_free(&lines);
}

void samples_free(sample_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        text_free(&owned->items[i].code);
        strings_free(&owned->items[i].says);
        strings_free(&owned->items[i].never);
        strings_free(&owned->items[i].gets);
        strings_free(&owned->items[i].lacks);
    }
    free(owned->items);
    *owned = (sample_list){0};
}

bool is_faulty_line(const sample *one, unsigned line) {
    return FOR_ANY(has_part, one->faults, STRING(",%u,", line),
                   STRING(",%u+,", line), STRING(",%u+,", line - 1));
}

sample_grade sample_grade_by(judge *with, const char *folder,
                             const rubric *rules, const sample *one) {
    file_write(step_source(one->step, folder).chars, one->code.chars,
               one->code.length);
    judge_refresh(with);
    step_score score = step_score_of(rules, one->step);
    score.worth[PART_OWN_TESTS] = 0;
    score.prices[PRICE_SLIP] *= !one->skips_search;
    assess_code(with, one->step, &score);
    award_points(&score);
    const points earned = sum_of_parts(score.earned);
    const points worth = sum_of_parts(score.worth);
    sample_grade grade = {score.code.state, (double)earned / (double)worth,
                          .is_in_band =
                              one->band == NULL ||
                              (100 * earned >= one->band->least * worth &&
                               100 * earned <= one->band->most * worth)};
    grade.is_estimated = is_estimated(&score);
    for (; grade.edits < score.code.repair.edit_count; grade.edits++) {
        grade.edits_at_faults +=
            is_faulty_line(one, score.code.repair.edits[grade.edits].line);
    }
    return grade;
}
