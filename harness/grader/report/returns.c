#include "grader/report/report.h"

#include <string.h>
#include <strings.h>

#define LETTER "feedback.txt"

/* The platform hands a team's feedback to each member. */
static bool is_member(const cohort *class, const person *one) {
    return !one->has_submission && one->work != NO_ONE &&
           class->people[one->work].is_team;
}

static path moodle_entry(const cohort *class, const person *one) {
    const char *const id =
        class->book.platform == PLATFORM_MOODLE && one->row != NO_ROW
            ? class->book.ids.items[one->row]
        : one->who.platform == PLATFORM_MOODLE ? one->who.id
                                               : "";
    /* Moodle splits the name at '_', and skips one that starts with a dot. */
    short_string name = plain_name(&one->who);
    for (char *at = name.chars; (at = strpbrk(at, "_/\\.~")) != NULL;) {
        *at = ' ';
    }
    return id[0] == '\0' ? (path){""}
                         : path_of("%s_%s_assignsubmission_file_/" LETTER,
                                   trim(name.chars), id);
}

/* "" if they cannot be reached there. */
static path entry_for(const cohort *class, const person *one, platform on) {
    const char *const address = one->who.platform == on ? one->who.address : "";
    if (on == PLATFORM_MOODLE && !is_member(class, one)) {
        return moodle_entry(class, one);
    }
    if (on == PLATFORM_BRIGHTSPACE && address[0] != '\0') {
        return path_of("%s/" LETTER, address);
    }
    return path_of("%s", is_text_name(address) || archive_ending(address) > 0
                             ? address
                             : "");
}

static void make_comment(text *letter) {
    for (char *at = letter->chars; (at = strstr(at, "*/")) != NULL;) {
        at[1] = '|';
    }
    text comment = text_of("/*\n%s*/\n", letter->chars);
    text_free(letter);
    *letter = comment;
}

/* Any ending that is not known here is some spelling of a gzipped tarball. */
static void make_archive(text *letter, const char *like) {
    static const char *const endings[] = {".zip", ".7z", ".tar", ".tar.bz2",
                                          ".tar.xz"};
    const char *ending = ".tar.gz";
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (strcasecmp(like + strlen(like) - archive_ending(like),
                       endings[i]) == 0) {
            ending = endings[i];
        }
    }
    text packed = {0};
    struct archive *const inner = packing_open(&packed, ending);
    packing_add(inner, LETTER, letter);
    packing_close(inner);
    *letter = packed;
}

/* Canvas shows the file under the name of the student's own, so it has to be of
 * the kind that that name promises. */
static void pack_letter(struct archive *zip, const char *name, text letter) {
    if (archive_ending(name) > 0) {
        make_archive(&letter, name);
    } else if (strlen(strrchr(name, '.')) == strlen(".c")) {
        make_comment(&letter);
    }
    packing_add(zip, name, &letter);
}

void write_returns(reporter *self, platform on) {
    const cohort *const class = self->class;
    const path file = path_of("%s-feedback.zip", platform_names[on]);
    struct archive *zip = NULL; /* until someone can be reached there */
    text packed = {0};
    text missed = {0};
    bool is_used = class->book.platform == on;
    for (size_t i = 0; i < class->length; i++) {
        is_used |= class->people[i].who.platform == on;
    }
    for (grade one = {.class = class}; is_used && next_grade(&one);) {
        const path name = entry_for(class, one.of, on);
        if (name.chars[0] != '\0') {
            zip = zip != NULL ? zip : packing_open(&packed, ".zip");
            if (one.is_graded) {
                pack_letter(zip, name.chars, feedback_of(&one, true));
            }
        } else if (one.work.who.platform == on && !is_member(class, one.of)) {
            text_add_item(&missed, "; ", one.of->who.name);
        }
    }
    if (missed.length > 0 && on != PLATFORM_BLACKBOARD) {
        text_addf(
            &self->attention,
            "%s cannot reach these, so send them their feedback yourself: %s\n",
            file.chars, missed.chars);
    }
    text_free(&missed);
    if (zip == NULL) {
        set_aside(self, file.chars);
    } else {
        packing_close(zip);
        output_text(PATH("%s/%s", self->out, file.chars), &packed);
        text_addf(&self->uploads, "To return  %s/%s\n", self->out, file.chars);
    }
}
