#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>

enum { ATTENTION_LINES_SHOWN = 12, NAMES_SHOWN = 5 };

static bool is_listed(const cohort *class, const char *slug) {
    for (size_t i = 0; i < class->length; i++) {
        if (strcmp(class->people[i].who.slug, slug) == 0) {
            return class->people[i].is_listed;
        }
    }
    return false;
}

/* Nothing that looks current is left of anyone who is in no report. */
static void clear_away(const run_record *run, const cohort *class,
                       change_list *changes) {
    const char *const out = run->out.chars;
    string_list slugs = {0};
    result old;
    list_results(out, &slugs);
    for (size_t i = 0; i < slugs.length; i++) {
        const char *const slug = slugs.items[i];
        if (strings_contain(&run->slugs, slug) ||
            !result_load(out, slug, &old)) {
            continue;
        }
        if (!old.is_borrowed) {
            note_lost_grade(changes, &old,
                            "you removed them. Their work is in left/removed/");
            must(move_student(out, removed_folder(out).chars, slug, &failure));
        } else if (!is_listed(class, slug)) {
            note_lost_grade(
                changes, &old,
                "no partner, team or adjustment gives them a grade");
            must(move_student(out, NULL, slug, &failure));
        }
        result_free(&old);
    }
    strings_free(&slugs);
}

static void note_who_left(const char *out, text *attention) {
    string_list slugs = {0};
    text names = {0};
    result old;
    list_results(left_folder(out).chars, &slugs);
    for (size_t i = 0; i < slugs.length && i < NAMES_SHOWN; i++) {
        result_load(left_folder(out).chars, slugs.items[i], &old);
        text_add_item(&names, "; ", old.who.name);
        result_free(&old);
    }
    if (slugs.length > 0) {
        text_addf(attention,
                  "LEFT OUT of every report: %zu whom an earlier release "
                  "found missing from a download (%s%s). Their results are in "
                  "left/. To bring them back, grade again with ADD=yes\n",
                  slugs.length, text_string(&names),
                  slugs.length > NAMES_SHOWN ? "; and more" : "");
    }
    text_free(&names);
    strings_free(&slugs);
}

static void set_aside(const char *out, const char *file) {
    must(move_file(file, PATH("%s/%s", left_folder(out).chars, base_name(file)),
                   &failure));
}

/* These two add a line to `uploads` for each file that they write. */
static void write_returns(returns *letters, const char *out, platform on,
                          text *attention, text *uploads) {
    const path file = path_of("%s/%s-feedback.zip", out, platform_names[on]);
    if (letters->missed.length > 0 && on != PLATFORM_BLACKBOARD) {
        text_addf(attention,
                  "%s cannot reach these, so send them their "
                  "feedback yourself: %s\n",
                  base_name(file.chars), letters->missed.chars);
    }
    text_free(&letters->missed);
    if (letters->zip == NULL) {
        set_aside(out, file.chars);
        return;
    }
    packing_close(letters->zip);
    output_text(file.chars, &letters->packed);
    text_addf(uploads, "To return  %s\n", file.chars);
}

static void write_gradebook(filler *fill, text *attention, text *uploads) {
    const cohort *const class = fill->class;
    const path second = path_of("%s/" GRADES_ONLY_FILE, class->out.chars);
    if (class->book.platform != PLATFORM_MOODLE) {
        set_aside(class->out.chars, second.chars);
    }
    /* The record comes first, so that no value of ours is missing from it. */
    record_save(class);
    if (class->book.platform == PLATFORM_NONE) {
        return;
    }
    write_import(fill);
    text_add(attention, text_string(&fill->attention));
    text_free(&fill->attention);
    text_addf(uploads, "Gradebook  %s\n",
              filled_file(class->out.chars, class->book.platform).chars);
    if (file_exists(second.chars)) {
        text_addf(uploads, "           %s, which you import too\n",
                  second.chars);
    }
    if (class->book_file.chars[0] == '\0') {
        text_add(uploads,
                 "           from the export that you gave before: if the "
                 "gradebook has\n           changed since, give a new one "
                 "before you import\n");
    }
}

/* All that needs the totals last reported. Returns the lines on what to upload.
 */
static text take_stock(const run_record *run, cohort *class,
                       class_summary *summary, change_list *changes) {
    const char *const out = run->out.chars;
    const platform book = class->book.platform;
    returns letters[PLATFORM_COUNT] = {0};
    filler fill = {class, changes,
                   must_calloc(class->book.table.length + 1, sizeof(filling)),
                   .is_unrecorded = json_object_size(class->written) == 0 &&
                                    file_exists(filled_file(out, book).chars)};
    for (grade one = {.class = class}; next_grade(&one);) {
        note_total(changes, &one);
        for (platform on = PLATFORM_CANVAS; on < PLATFORM_COUNT; on++) {
            pack_letter(&letters[on], on, &one);
        }
        if (one.of->is_listed) {
            summary_add(summary, &one);
        }
        if (one.of->is_listed && one.is_graded && book != PLATFORM_NONE) {
            enter_grade(&fill, &one);
        }
    }
    summary_finish(summary, &run->strays);
    text uploads = {0};
    for (platform on = PLATFORM_CANVAS; on < PLATFORM_COUNT; on++) {
        write_returns(&letters[on], out, on, &summary->attention, &uploads);
        if (on != book) {
            set_aside(out, filled_file(out, on).chars);
        }
    }
    write_gradebook(&fill, &summary->attention, &uploads);
    free(fill.filled);
    return uploads;
}

/* The lines of `lowered` grades have been printed. */
static void print_digest(const class_summary *summary, size_t lowered,
                         const char *uploads) {
    const cohort *const class = summary->class;
    const char *const out = class->out.chars;
    if (summary->whole.students > 0) {
        printf("%zu graded: mean %s, median %s, of %s.\n",
               summary->whole.students, POINTS(summary->whole.mean),
               POINTS(summary->whole.median),
               POINTS(total_worth(&class->blank)));
    }
    if (class->adjustment_count > 0) {
        printf("Adjustments: %zu, from %s.\n", class->adjustment_count,
               class->sources.chars);
    }
    string_list lines = split_lines(text_string(&summary->attention));
    const size_t end = lowered + ATTENTION_LINES_SHOWN;
    for (size_t i = lowered; i < lines.length && i < end; i++) {
        printf("%s  %s\n", i == lowered ? "\nNeeds a look:\n" : "",
               lines.items[i]);
    }
    if (lines.length > end) {
        printf("  and %zu more, in %s/attention.txt\n", lines.length - end,
               out);
    }
    strings_free(&lines);
    printf("\nGrades     %s/grades.csv\nReport     %s/report.html\n"
           "Feedback   %s/feedback/\n%s",
           out, out, out, uploads);
    fflush(stdout);
}

static void put_lowered_first(const string_list *lowered, text *attention) {
    text lines = {0};
    for (size_t i = 0; i < lowered->length; i++) {
        text_addf(&lines, "LOWERED: %s\n", lowered->items[i]);
    }
    text_add(&lines, text_string(attention));
    text_free(attention);
    *attention = lines;
}

void write_reports(const run_record *run, cohort *class, const char *notices) {
    const char *const out = run->out.chars;
    class_summary summary = {.class = class};
    change_list changes = {0};
    text_add(&summary.attention, notices);
    clear_away(run, class, &changes);
    note_who_left(out, &summary.attention);
    text uploads = take_stock(run, class, &summary, &changes);
    write_changes(&changes, out);
    put_lowered_first(&changes.lowered, &summary.attention);
    /* The feedback replaces the totals last reported, and settles the code that
     * the page shows. */
    for (grade one = {.class = class}; next_grade(&one);) {
        write_feedback(&one);
    }
    write_tables(class);
    write_page(&summary);
    must(
        save_text(PATH("%s/attention.txt", out), &summary.attention, &failure));
    print_digest(&summary, changes.lowered.length, text_string(&uploads));
    if (summary.faults > 0) {
        die("\n%zu could not be graded, and their cells are empty. Mend "
            "the cause and run this again.",
            summary.faults);
    }
    text_free(&uploads);
    strings_free(&changes.lowered);
    strings_free(&changes.others);
    summary_free(&summary);
    cohort_close(class);
}
