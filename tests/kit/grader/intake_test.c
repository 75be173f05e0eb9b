#include "kit/grader/support.h"

#include "grader/intake/intake.h"
#include "score/score.h"

#define FREQUENCIES "03_frequencies.c"

static text listing;

static void list_student(const student *who, const char *spools) {
    const path spool = path_of("%s/%s", spools, who->slug);
    const path folder = path_of("%s.files", spool.chars);
    intake_notes notes = {0};
    ck_assert(pick_files(spool.chars, the_course(), folder.chars, &notes,
                         &(text){0}));
    text_addf(&listing, "%s|%s|%s", who->name, who->id,
              who->late == LATE_YES ? "late" : "");
    for (size_t i = 0; i < handin_count(the_course()); i++) {
        const path file = handin_file(the_course(), i, folder.chars);
        if (file_exists(file.chars)) {
            text_addf(&listing, " %.2s%s=", base_name(file.chars),
                      i % 2 == 1 ? "t" : "");
            file_read(file.chars, &listing);
        }
    }
    string_list headers = files_in(folder.chars, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        text_addf(&listing, " %s=", base_name(headers.items[i]));
        file_read(headers.items[i], &listing);
    }
    strings_free(&headers);
    for (size_t i = 0; i < notes.flags.length; i++) {
        text_addf(&listing, " [%s]", notes.flags.items[i].words);
    }
    text_add(&listing, "\n");
    intake_notes_free(&notes);
}

/* "name|id|late 03=contents 03t=contents [flag]" for each, then the strays. */
static const char *read_class(path source) {
    path spools;
    roster class;
    text_free(&listing);
    ck_assert(folder_make_unique(scratch_folder(), &spools));
    if (intake_read(&(intake_options){the_course(), source.chars, NULL,
                                      spools.chars, (shard){1, 1}},
                    &class, &listing)) {
        for (size_t i = 0; i < class.length; i++) {
            list_student(&class.students[i], spools.chars);
        }
        for (size_t i = 0; i < class.strays.length; i++) {
            text_addf(&listing, "? %s\n", class.strays.items[i]);
        }
    }
    roster_free(&class);
    return text_string(&listing);
}

KIT_TEST(canvas_downloads_are_understood) {
    ARCHIVE("own.zip", "My Life/exercises/03_Frequencies.C", "b",
            "__MACOSX/My Life/exercises/._03_frequencies.c", "junk",
            "My Life/exercises/tests/03_frequencies_test.c", "bt");
    ARCHIVE("own.tar.gz", "./._" FREQUENCIES, "junk", "./" FREQUENCIES, "c");
    ck_assert_str_eq(
        read_class(ARCHIVE("submissions.zip",
                           "okoyeada_LATE_4107_88213_03_frequencies-1.c", "a",
                           "okoyeada_LATE_4107_88214_04_alive.c", "a4",
                           "okoyeada_5000_88215_my work.zip", "@own.zip",
                           "núñezzoë_4200_88216_work.tar-1.gz", "@own.tar.gz",
                           "team_2_4300_88217_03_frequencies.c", "d",
                           "anon_Xy12z_88218_03_frequencies.c", "e",
                           "typist_4400_text.html", "hi", "notes.txt", "?")),
        "anon_Xy12z|anon_Xy12z| 03=e\n"
        "núñezzoë|4200| 03=c\n"
        "okoyeada (4107)|4107|late 03=a 04=a4\n"
        "okoyeada (5000)|5000| 03=b 03t=bt\n"
        "team_2|4300| 03=d\n"
        "typist|4400| [no exercise file was found]\n"
        "? notes.txt: it cannot be told whose this is\n");
}

KIT_TEST(moodle_downloads_are_understood) {
    ck_assert_str_eq(
        read_class(ARCHIVE(
            "C1-Life-7.zip",
            "Ada Okoye_5521_assignsubmission_file/src/" FREQUENCIES, "a",
            "Ada Okoye_5521_assignsubmission_onlinetext/onlinetext.html", "hi",
            "Bo Li_5522_assignsubmission_file_/" FREQUENCIES, "b",
            "Cy O'Neil_5523_assignsubmission_file_" FREQUENCIES, "c",
            ". Dewi_5524_assignsubmission_file/" FREQUENCIES, "d",
            "Default group_assignsubmission_file/" FREQUENCIES, "g")),
        "Ada Okoye|5521| 03=a\nBo Li|5522| 03=b\nCy O'Neil|5523| 03=c\n"
        "Default group|| 03=g\n. Dewi|5524| 03=d\n");
}

KIT_TEST(blackboard_downloads_are_understood) {
#define FIRST "Life_Lab_a_okoye_attempt_2026-03-09-21-04-55"
#define SECOND "Life_Lab_a_okoye_attempt_2026-03-10-08-00-00"
    ck_assert_str_eq(
        read_class(ARCHIVE(
            "gradebook_C1.zip", SECOND "_03_5ffrequ.c", "new", SECOND ".txt",
            "Nom: Ada Okoye (a_okoye)\r\nFichiers:\r\n"
            "\tNom d'origine: " FREQUENCIES "\r\n"
            "\tNom: " SECOND "_03_5ffrequ.c\r\n",
            FIRST "_" FREQUENCIES, "old", FIRST "_04_alive.c", "kept",
            "Life_Lab_bli_attempt_2026-03-09-10-00-00.txt",
            "Name: Bo Li (bli)\n")),
        "Ada Okoye|a_okoye| 03=new 04=kept [" FREQUENCIES
        " was taken, not the earlier " FREQUENCIES "]\n"
        "Bo Li|bli| [no exercise file was found]\n");
}

KIT_TEST(brightspace_uploads_are_merged_by_their_dates) {
#define ADA "70412-3318 - Ada Okoye-Ng - "
    const char *const found = read_class(
        ARCHIVE("Life Download.zip", ADA "Mar 10, 2026 12_30 AM/" FREQUENCIES,
                "early", ADA "Mar 10, 2026 904 PM/" FREQUENCIES, "last",
                ADA "Mar 10, 2026 11:15 AM/" FREQUENCIES, "middle",
                ADA "Mar 9, 2026 11:59 PM/04_alive.c", "kept",
                "70413-3318 - Bo Li - Feb 1, 2026 904 PM - " FREQUENCIES, "b"));
    assert_contains(found, "Ada Okoye-Ng|70412| 03=last 04=kept [");
    assert_contains(found, "\nBo Li|70413| 03=b\n");
}

KIT_TEST(a_file_name_cannot_pose_as_another_platforms) {
    ck_assert_str_eq(
        read_class(
            ARCHIVE("submissions.zip",
                    "eve_4107_1_ada_attempt_2026-03-09-21-04-55_" FREQUENCIES,
                    "x", "eve_4107_2_Ada_55_assignsubmission_file_04_alive.c",
                    "x", "eve_4107_3_" FREQUENCIES, "e")),
        "eve|4107| 03=e 04=x [" FREQUENCIES " was taken, not "
        "ada_attempt_2026-03-09-21-04-55_" FREQUENCIES
        "] [Ada_55_assignsubmission_file_04_alive.c was taken as "
        "04_alive.c]\n");
}

KIT_TEST(of_a_clone_only_the_exercises_are_taken) {
    scratch_file("c/wrapper/ada/exercises/" FREQUENCIES, "mine");
    scratch_file("c/wrapper/ada/solutions/" FREQUENCIES, "theirs");
    scratch_file("c/wrapper/ada/solutions/04_alive.c", "theirs");
    scratch_file("c/wrapper/ada/tests/03_frequencies_test.c", "the suite");
    scratch_file("c/wrapper/ada/harness/base/text.c", "tampered");
    scratch_file("c/wrapper/ada/.backups/04_alive.c", "reset");
    scratch_file("c/wrapper/Zoë van Dam/.git/HEAD", "empty clone");
    ARCHIVE("c/wrapper/bo.tgz", "tests/03_frequencies_test.c", "bt");
    ck_assert_str_eq(read_class(in_scratch("c")),
                     "ada|| 03=mine\nbo|| 03t=bt\n"
                     "Zoë van Dam|| [no exercise file was found]\n");
}

KIT_TEST(one_students_work_can_stand_alone) {
    const path own = ARCHIVE("one/ada.tar.gz", "exercises/" FREQUENCIES, "a");
    ck_assert_str_eq(read_class(own), "ada|| 03=a\n");
    ck_assert_str_eq(read_class(in_scratch("one")), "ada|| 03=a\n");
    scratch_file("class/bo/life/exercises/" FREQUENCIES, "b");
    ck_assert_str_eq(read_class(in_scratch("class")), "bo|| 03=b\n");
    ARCHIVE("packed/all.zip", "cy_4107_1_" FREQUENCIES, "c");
    ck_assert_str_eq(read_class(in_scratch("packed")), "cy|4107| 03=c\n");
}

KIT_TEST(a_stray_exercise_does_not_swallow_the_class) {
    scratch_file("c/" FREQUENCIES, "whose?");
    scratch_file("c/ada/" FREQUENCIES, "a");
    scratch_file("c/harness/" FREQUENCIES, "h");
    scratch_file("c/bo/" FREQUENCIES, "b");
    ck_assert_str_eq(read_class(in_scratch("c")),
                     "ada|| 03=a\nbo|| 03=b\nharness|| 03=h\n"
                     "? " FREQUENCIES ": it cannot be told whose this is\n");
}

/* The one that wins, and the one that loses. */
static const char *const rivals[][2] = {
    {"exercises/03_frequencies.c", "03_frequencies-2.c"},
    {"03_frequencies-10.c", "03_frequencies-9.c"},
    {"03_frequencies (1).c", FREQUENCIES},
    {"03_frequencies-0f8fad5b-d9cb-469f-a165-70867728950e.c",
     "03_frequencies-7.c"},
    {"deep/down/03_frequencies.c", "frequencies.c"},
    {FREQUENCIES, "old/03_frequencies.c"},
    {FREQUENCIES, "03_frequencies copy.c"},
    {FREQUENCIES, "03_frequencies - Copy (2).c"},
    {FREQUENCIES, "Copy of 03_frequencies.c"},
    {FREQUENCIES, "03_frequencies - Kopie.c"},
    {FREQUENCIES, "03_frequencies_old-2.c"},
};

KIT_LOOP_TEST(of_two_files_the_rule_picks_one_and_flags_it, COUNT_OF(rivals)) {
    const char *const *const pair = rivals[_i];
    const short_string expected =
        string_of("ada|| 03=won [%s was taken, not %s]\n", pair[0], pair[1]);
    ck_assert_str_eq(
        read_class(ARCHIVE("ada.zip", pair[0], "won", pair[1], "x")),
        expected.chars);
    ck_assert_str_eq(
        read_class(ARCHIVE("ada.zip", pair[1], "x", pair[0], "won")),
        expected.chars);
}

KIT_TEST(words_around_a_steps_name_do_no_harm) {
    const char *const found = read_class(
        ARCHIVE("ada.zip", "Ada Okoye - 04_alive final.c", "a", "test_alive.c",
                "t", "lab_3.c", "x", "frequencies_and_neighbors.c", "x"));
    assert_contains(found, "ada|| 04=a 04t=t [lab_3.c is no step's file] "
                           "[frequencies_and_neighbors.c is no step's file]");
}

KIT_TEST(headers_get_the_names_by_which_they_are_included) {
#define INCLUDES "#include \"My.h\"\n#include \"lab-1.h\""
    ck_assert_str_eq(
        read_class(ARCHIVE("submissions.zip", "ada_4107_1_03_frequencies.c",
                           INCLUDES, "ada_4107_2_my-2.h", "m",
                           "ada_4107_3_lab-1.h", "l", "ada_4107_4_life.h", "x",
                           "bo_4108_5_alone.h", "x")),
        "ada|4107| 03=" INCLUDES " My.h=m lab-1.h=l [life.h was not taken: the "
        "kit has a header of that name]\n"
        "bo|4108| [no exercise file was found]\n");
}

KIT_TEST(work_beats_an_untouched_stub) {
    ck_assert(
        file_copy(STUBS_FOLDER "/" FREQUENCIES, in_scratch("stub").chars));
    ck_assert_str_eq(
        read_class(ARCHIVE("ada.zip", "exercises/03_frequencies.c", "@stub",
                           "03-frequencies.c.txt", "work")),
        "ada|| 03=work [03-frequencies.c.txt was taken, not the untouched "
        "exercises/" FREQUENCIES "] [03-frequencies.c.txt was taken "
        "as " FREQUENCIES "]\n");
}

KIT_TEST(encodings_and_line_ends_are_made_plain) {
    static const char utf16[] = "\xff\xfe\xe9\0\r\0\n\0";
    ck_assert(file_write(in_scratch("wide").chars, utf16, sizeof utf16 - 1));
    ck_assert_str_eq(read_class(ARCHIVE("c.tar", "Zo\x89\\" FREQUENCIES,
                                        "\xef\xbb\xbf"
                                        "a\r\nb\rc",
                                        "bo/04_alive.c", "@wide")),
                     "bo|| 04=é\n\nZoë|| 03=a\nb\nc\n");
}

KIT_TEST(names_that_escape_and_links_are_listed_and_not_followed) {
    const path secret = scratch_file("secret.c", "the answer");
    const short_string link = string_of("->%s", secret.chars);
    const path absolute = in_scratch("planted/" FREQUENCIES);
    ARCHIVE("c/eve.tar", "../planted/03_frequencies.c", "x", absolute.chars,
            "x", "04_alive.c", link.chars, "02_count_pair_less.c", "fine");
    assert_status(shell("cd %s && mkdir c/mal && ln -s %s c/mal/04_alive.c && "
                        "mkfifo c/mal/" FREQUENCIES " && ln -s mal c/alias",
                        scratch_folder(), secret.chars),
                  0);
    const char *const found = read_class(in_scratch("c"));
    assert_contains(found, "eve|| 02=fine [eve.tar/../planted/" FREQUENCIES
                           " leads out of its archive]");
    assert_contains(found, "[eve.tar/04_alive.c is a link");
    assert_contains(found, "mal|| [" FREQUENCIES " is a link");
    assert_contains(found, "? alias: a link");
    assert_lacks(found, "the answer");
    assert_lacks(shell("find %s", scratch_folder()).output, "planted");
}

KIT_TEST(archives_that_expand_hugely_or_are_damaged_cost_only_their_owner) {
    ARCHIVE("0.zip", FREQUENCIES, "deep");
    ARCHIVE("1.zip", "0.zip", "@0.zip");
    ARCHIVE("2.zip", "1.zip", "@1.zip");
    ARCHIVE("c/nested.zip", "2.zip", "@2.zip");
    ARCHIVE("c/honest.zip", FREQUENCIES, "h");
    scratch_file("c/damaged.zip", "PK\3\4 and no more");
    /* Only the header of the 9 GB is ever made. */
    assert_status(
        shell("cd %s && truncate -s 2M 04_alive.c && "
              "zip -q c/large.zip 04_alive.c && truncate -s 9G big && "
              "tar cf - big | head -c 20480 | gzip > c/huge.tgz",
              scratch_folder()),
        0);
    const char *const found = read_class(in_scratch("c"));
    assert_contains(found, "damaged|| [damaged.zip was not read to its end");
    assert_contains(found, "honest|| 03=h\n");
    assert_contains(found, "expands to too many files or bytes");
    assert_contains(found, "large|| [large.zip/04_alive.c was not taken");
    assert_contains(found, "lies too deep");
}

KIT_TEST(a_download_that_cannot_be_read_is_an_error) {
    assert_contains(read_class(scratch_file("a.zip", "not a zip")),
                    "Cannot read");
    scratch_file("c/readme.txt", "");
    assert_contains(read_class(in_scratch("c")), "There is no submission in");
}
