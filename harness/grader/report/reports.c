#include "grader/report/report.h"

enum { ATTENTION_LINES_SHOWN = 12, NAMES_SHOWN = 5 };

void note_attention(reporter *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&self->attention, format, arguments);
    va_end(arguments);
    text_add(&self->attention, "\n");
}

void set_aside(const reporter *self, const char *name) {
    move_file(PATH("%s/%s", self->out, name),
              PATH("%s/%s", left_folder(self->out).chars, name));
}

/* Nothing that looks current is left of anyone who is in no report. */
static void clear_away(reporter *self, const string_list *staying) {
    string_list slugs = slugs_in(self->out);
    for (size_t i = 0; i < slugs.length; i++) {
        const char *const slug = slugs.items[i];
        result old;
        if (strings_contain(staying, slug) ||
            !result_load(self->out, slug, &old)) {
            continue;
        }
        const size_t at = cohort_find(self->class, slug);
        if (!old.is_borrowed) {
            note_lost_grade(self, &old,
                            "you removed them. Their work is in left/removed/");
            move_student(self->out, PATH("%s/left/removed", self->out), slug);
        } else if (at == NO_ONE || !self->class->people[at].is_listed) {
            note_lost_grade(
                self, &old,
                "no partner, team or adjustment gives them a grade");
            move_student(self->out, NULL, slug);
        }
        result_free(&old);
    }
    strings_free(&slugs);
}

static void note_who_left(reporter *self) {
    const path left = left_folder(self->out);
    string_list slugs = slugs_in(left.chars);
    text names = {0};
    for (size_t i = 0; i < slugs.length && i < NAMES_SHOWN; i++) {
        result old;
        result_load(left.chars, slugs.items[i], &old);
        text_add_item(&names, "; ", old.who.name);
        result_free(&old);
    }
    if (slugs.length > 0) {
        text_addf(&self->attention,
                  "LEFT OUT of every report: %zu whom an earlier release "
                  "found missing from a download (%s%s). Their results are in "
                  "left/. To bring them back, grade again with ADD=yes\n",
                  slugs.length, text_string(&names),
                  slugs.length > NAMES_SHOWN ? "; and more" : "");
    }
    text_free(&names);
    strings_free(&slugs);
}

static void add_flags(text *to, const grade *one) {
    const char *const name = one->of->who.name;
    const flag_list *const flags = &one->work.files.flags;
    for (size_t i = 0; i < flags->length; i++) {
        text_addf(to, "%s: %s\n", name, flags->items[i].words);
    }
    if (one->warning.length > 0) {
        text_addf(to, "%s: %s\n", name, one->warning.chars);
    }
    if (one->late.is_cut_off && one->penalty > 0) {
        text_addf(
            to, "%s: handed in after the cut-off, and so loses all %s points\n",
            name, POINTS(one->penalty));
    }
    if (one->total > one->worth) {
        text_addf(to, "%s: has %s, which is over the %s possible\n", name,
                  POINTS(one->total), POINTS(one->worth));
    }
}

/* Faults come first, then what bears on the whole class, and then the flags. */
static void take_stock(reporter *self, const string_list *strays,
                       class_summary *summary) {
    text flags = {0};
    size_t untimed = 0;
    for (grade one = {.class = self->class}; next_grade(&one);) {
        note_total(self, &one);
        if (!one.of->is_listed) {
            continue;
        }
        summary_add(summary, &one);
        if (one.is_graded) {
            add_flags(&flags, &one);
            untimed += one.warning.length == 0 && one.late.due != 0 &&
                       one.late.mark == LATE_UNKNOWN;
        } else {
            text_addf(&self->attention,
                      "%s: NOT GRADED, through our fault: %s\n",
                      one.of->who.name, one.work.fault);
        }
    }
    for (size_t i = 0; i < strays->length; i++) {
        text_addf(&self->attention, "Not understood: %s\n", strays->items[i]);
    }
    if (untimed > 0) {
        text_addf(&self->attention,
                  "Nothing says when %zu of them handed in, so `late` is empty "
                  "and nothing is taken off. Give Moodle's worksheet, or "
                  "`submitted` in the adjustments\n",
                  untimed);
    }
    text_addf(&self->attention, "%s%s", text_string(&self->class->attention),
              text_string(&flags));
    text_free(&flags);
}

static void print_digest(const reporter *self, averages whole) {
    const cohort *const class = self->class;
    if (whole.students > 0) {
        printf("%zu graded: mean %s, median %s, of %s.\n", whole.students,
               whole.mean.chars, whole.median.chars,
               POINTS(total_worth(&class->blank)));
    }
    if (class->adjustment_count > 0) {
        printf("Adjustments: %zu, from %s.\n", class->adjustment_count,
               class->sources.chars);
    }
    /* The lines of the lowered grades have been printed. */
    string_list lines = split_lines(text_string(&self->attention));
    const size_t first = self->lowered.length;
    const size_t end = first + ATTENTION_LINES_SHOWN;
    for (size_t i = first; i < lines.length && i < end; i++) {
        printf("%s  %s\n", i == first ? "\nNeeds a look:\n" : "",
               lines.items[i]);
    }
    if (lines.length > end) {
        printf("  and %zu more, in %s/attention.txt\n", lines.length - end,
               self->out);
    }
    strings_free(&lines);
    printf("\nGrades     %s/grades.csv\nReport     %s/report.html\n"
           "Feedback   %s/feedback/\n%s",
           self->out, self->out, self->out, text_string(&self->uploads));
}

void write_reports(run_record *run, cohort *class) {
    reporter self = {class, .out = run->out.chars};
    class_summary summary = {.class = class};
    text_add(&self.attention, text_string(&run->notices));
    clear_away(&self, &run->slugs);
    note_who_left(&self);
    take_stock(&self, &run->strays, &summary);
    for (platform on = PLATFORM_CANVAS; on < PLATFORM_COUNT; on++) {
        write_returns(&self, on);
    }
    write_gradebook(&self);
    write_changes(&self);
    for (grade one = {.class = class}; next_grade(&one);) {
        write_feedback(&one);
    }
    write_tables(class);
    write_page(&self, &summary);
    const path file = path_of("%s/attention.txt", self.out);
    must_be_able(text_file_write(file.chars, &self.attention), "write",
                 file.chars);
    print_digest(&self, averages_of(&summary, NULL));
    if (summary.faults > 0) {
        die("\n%zu could not be graded, and their cells are empty. Mend "
            "the cause and run this again.",
            summary.faults);
    }
    strings_free(&self.lowered);
    strings_free(&self.changed);
    text_free(&self.attention);
    text_free(&self.uploads);
    summary_free(&summary);
    cohort_close(class);
    run_free(run);
}
