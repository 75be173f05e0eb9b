#include "grader/report/report.h"

#include <string.h>
#include <strings.h>

#define LETTER "feedback.txt"

typedef struct {
    const cohort *class;
    platform on;
    struct archive *zip;
    bool is_whole;
} feedback_packer;

path returns_file(const char *out, platform on) {
    return path_of("%s/%s-feedback.zip", out, platform_names[on]);
}

/* The platform hands a team's feedback to each member. */
static bool is_member(const cohort *class, const person *one) {
    return !one->has_submission && one->work != NO_ONE &&
           class->people[one->work].is_team;
}

static path moodle_entry(const cohort *class, const person *one) {
    const path id =
        class->book.platform == PLATFORM_MOODLE && one->row != NO_ROW
            ? gradebook_row_id(&class->book, one->row)
        : one->who.platform == PLATFORM_MOODLE ? string_of("%s", one->who.id)
                                               : string_of("%s", "");
    /* Moodle splits the name at '_', and skips one that starts with a dot. */
    short_string name = plain_name(&one->who);
    for (char *at = name.chars; (at = strpbrk(at, "_/\\.~")) != NULL;) {
        *at = ' ';
    }
    return id.chars[0] == '\0' ? id
                               : path_of("%s_%s_assignsubmission_file_/" LETTER,
                                         trim(name.chars), id.chars);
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
    text comment = {0};
    text_addf(&comment, "/*\n%s*/\n", letter->chars);
    text_free(letter);
    *letter = comment;
}

/* Any ending that is not known here is some spelling of a gzipped tarball. */
static bool make_archive(text *letter, const char *like) {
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
    FILE *const stream = open_memstream(&packed.chars, &packed.length);
    if (stream == NULL) {
        return false;
    }
    struct archive *const inner = packing_open(stream, ending);
    bool ok = inner != NULL && packing_add(inner, LETTER, letter, 0644);
    ok &= inner != NULL && packing_close(inner);
    ok &= fclose(stream) == 0;
    text_free(letter);
    *letter = packed;
    return ok;
}

/* Canvas shows the file under the name of the student's own, so it has to be of
 * the kind that that name promises. */
static void pack_letter(const grade *one, void *context) {
    feedback_packer *const pack = context;
    const path name = entry_for(pack->class, one->of, pack->on);
    if (name.chars[0] == '\0' || !one->is_graded) {
        return;
    }
    text letter = {0};
    add_letter(&letter, one);
    if (archive_ending(name.chars) > 0) {
        pack->is_whole &= make_archive(&letter, name.chars);
    } else if (strlen(strrchr(name.chars, '.')) == strlen(".c")) {
        make_comment(&letter);
    }
    pack->is_whole &= packing_add(pack->zip, name.chars, &letter, 0644);
    text_free(&letter);
}

static bool write_zip(FILE *to, const void *context, text *error) {
    feedback_packer pack = *(const feedback_packer *)context;
    pack.zip = packing_open(to, ".zip");
    const bool is_read =
        pack.zip == NULL ||
        each_grade(pack.class, TEAMS_TOO, pack_letter, &pack, error);
    if (pack.zip == NULL || !packing_close(pack.zip) || !pack.is_whole) {
        return fail_with(error, "Cannot write %s.",
                         returns_file(pack.class->out.chars, pack.on).chars);
    }
    return is_read;
}

bool write_returns(const cohort *class, platform on, bool *written,
                   text *attention, text *error) {
    text missed = {0};
    *written = false;
    for (size_t i = 0; on != PLATFORM_BLACKBOARD && i < class->length; i++) {
        const person *const one = &class->people[i];
        const person *const sender =
            one->work == NO_ONE ? one : &class->people[one->work];
        if (!one->is_listed && !one->is_team) {
            continue;
        }
        if (entry_for(class, one, on).chars[0] != '\0') {
            *written = true;
        } else if (sender->who.platform == on && !is_member(class, one)) {
            text_add_item(&missed, "; ", one->who.name);
        }
    }
    if (missed.length > 0) {
        text_addf(attention,
                  "%s-feedback.zip cannot reach these, so send them their "
                  "feedback yourself: %s\n",
                  platform_names[on], missed.chars);
    }
    text_free(&missed);
    return !*written ||
           write_output(returns_file(class->out.chars, on).chars, write_zip,
                        &(feedback_packer){class, on, NULL, true}, error);
}
