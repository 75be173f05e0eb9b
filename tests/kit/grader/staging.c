#include "kit/grader/staging.h"

#include "grader/report/report.h"
#include "grader/results/results.h"

#include <locale.h>
#include <stdio.h>

static run_record run = {.share = {1, 1}};
static text error;

static void store(result *made, points earned) {
    made->card.length = 1;
    made->card.steps[0] = (step_score){"00_neighbors", .worth = {2000}};
    code_assessment *const code = &made->card.steps[0].code;
    if (earned == NO_GRADE) {
        code->state = STATE_UNJUDGED;
        result_set_fault(made, "the disk is full");
    } else {
        made->card.steps[0].earned[0] = earned;
        code->state = earned == 2000 ? STATE_DONE : STATE_FAILING;
        SET_STRING(code->explanation, made->who.name);
        SET_STRING(code->mistake, earned == 2000 ? "" : "Off by <one>.");
    }
    run.out = in_scratch("out");
    strings_add(&run.slugs, made->who.slug);
    ck_assert(result_save(made, NULL, run.out.chars, &error));
}

void stage_student(platform from, const char *name, const char *id,
                   points earned) {
    static result made;
    made = (result){.who.platform = from};
    SET_STRING(made.who.name, one_line(name).chars);
    SET_STRING(made.who.id, id);
    SET_STRING(made.who.slug, STRING("s%zu", run.slugs.length));
    store(&made, earned);
}

static points made_up_score(const char *folder) {
    text code = {0};
    points earned = 0;
    if (file_read(PATH("%s/00_neighbors.c", folder), &code) &&
        !read_hundredths(text_string(&code), &earned)) {
        earned = strstr(text_string(&code), "dx == 0 || dy == 0") ? 500 : 2000;
    }
    text_free(&code);
    return earned;
}

void stage_download(const char *source) {
    static result made;
    path spools;
    roster class;
    setlocale(LC_CTYPE, "C.UTF-8");
    ck_assert(folder_make_unique(scratch_folder(), &spools));
    ck_assert_msg(intake_read(&(intake_options){the_course(), source, NULL,
                                                spools.chars, (shard){1, 1}},
                              &class, &error),
                  "%s", text_string(&error));
    strings_add_all(&run.strays, &class.strays);
    for (size_t i = 0; i < class.length; i++) {
        made = (result){.who = class.students[i]};
        const path code = code_folder(in_scratch("out").chars, made.who.slug);
        ck_assert(pick_files(PATH("%s/%s", spools.chars, made.who.slug),
                             the_course(), code.chars, &made.files, &error));
        store(&made, made_up_score(code.chars));
        result_free(&made);
    }
    roster_free(&class);
}

void stage_deadline(const char *lines) {
    rubric rules;
    const path file = scratch_file("r.ini", STRING("edges = 1\n%s", lines));
    ck_assert_msg(rubric_load(file.chars, the_course(), NULL, &rules, &error),
                  "%s", text_string(&error));
    run.policy = rules.policy;
}

const char *report_with(const char *book, const char *options) {
    string_list argv = {0};
    strings_add(&argv, "");
    strings_add_words(&argv, options);
    if (book != NULL) {
        strings_addf(&argv, "GRADEBOOK=%s",
                     scratch_file("book.csv", book).chars);
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    ck_assert_ptr_nonnull(freopen(in_scratch("said").chars, "w", stdout));
    cohort class;
    replacing allowed;
    text_free(&error);
    run.out = in_scratch("out");
    const bool ok =
        cohort_open(&class, the_course(), run.out.chars, argv.items, &error) &&
        read_replacing(argv.items, &allowed, &error) &&
        run_save(&run, &error) &&
        write_reports(&run, &class, allowed, "", &error);
    ck_assert(ok == (error.length == 0));
    cohort_close(&class);
    strings_free(&argv);
    return text_string(&error);
}

const char *adjust(const char *adjustments) {
    scratch_file("out/" ADJUSTMENTS_FILE, adjustments);
    return report_with(NULL, "");
}

const char *columns_of(const char *file, const char *titles) {
    static string_list kept;
    text cells = {0};
    sheet read;
    ck_assert_msg(sheet_read(in_scratch(file).chars, &read, &cells), "%s",
                  text_string(&cells));
    string_list wanted = split_words(titles);
    for (size_t row = 1; row < read.length; row++) {
        for (size_t i = 0; i < wanted.length; i++) {
            const size_t column = sheet_find(&read, 0, wanted.items[i]);
            ck_assert_msg(column != NO_COLUMN, "no %s", wanted.items[i]);
            text_addf(&cells, "%s%s",
                      i > 0     ? "|"
                      : row > 1 ? " "
                                : "",
                      sheet_raw_cell(&read, row, column));
        }
    }
    strings_add(&kept, text_string(&cells));
    text_free(&cells);
    strings_free(&wanted);
    sheet_free(&read);
    return kept.items[kept.length - 1];
}

const char *grades(const char *titles) {
    return columns_of("out/grades.csv", titles);
}
