#include "grader/intake/parts.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A name that had to be changed gains a digest, to stay unlike all others. */
short_string slug_of(const char *name, const char *id) {
    enum { READABLE = 64 };
    const short_string key =
        string_of("%s%s%s", name, name[0] && id[0] ? "_" : "", id);
    char plain[READABLE] = "";
    size_t length = 0;
    for (const char *at = key.chars; *at && length + 1 < READABLE; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte < 0x80 && (isalnum(byte) || byte == '_')) {
            plain[length++] = (char)tolower(byte);
        } else if (length > 0 && plain[length - 1] != '-') {
            plain[length++] = '-';
        }
    }
    const digest sum = digest_string(0, key.chars);
    return length > 0 && strcmp(plain, key.chars) == 0
               ? key
               : string_of("%s+%08x", plain, (unsigned)(sum ^ sum >> 32));
}

void roster_add(roster *class, const student *who) {
    APPEND(class->students, class->length, *who);
}

student *roster_find(const roster *class, const char *slug) {
    for (size_t i = class->length; i-- > 0;) {
        if (strcmp(class->students[i].slug, slug) == 0) {
            return &class->students[i];
        }
    }
    return NULL;
}

short_string team_of(const student *who) {
    const char *const end = strstr(who->name, " - ");
    return string_of("%.*s", end ? (int)(end - who->name) : INT_MAX, who->name);
}

/* "Group 1 - Ada Okoye" might be one person's name, until a second appears. */
static void note_uploader(student *who, const char *team, const char *member) {
    const short_string item = one_line(STRING("/%s/", member));
    if (*member != '\0' &&
        !has_part(STRING("/%s", who->uploaders), item.chars)) {
        SET_STRING(
            who->name,
            LINE(*who->uploaders ? team : STRING("%s - %s", team, member)));
        SET_STRING(who->uploaders,
                   STRING("%s%s", who->uploaders, item.chars + 1));
    }
}

/* Canvas shows feedback under the name of the student's own file. So it must be
 * of that kind, and some kinds can be read more easily than others. */
static int fitness(const char *address) {
    return is_text_name(address)         ? 3
           : archive_ending(address) > 0 ? 2
                                         : address[0] != '\0';
}

student *roster_enroll(roster *class, const upload *from) {
    const short_string slug = slug_of(from->name, from->id);
    student *who = roster_find(class, slug.chars);
    if (who == NULL) {
        roster_add(class, &(student){.platform = from->platform});
        who = &class->students[class->length - 1];
        SET_STRING(who->name, LINE(from->name[0] ? from->name : from->id));
        SET_STRING(who->id, LINE(from->id));
        SET_STRING(who->number, LINE(from->number));
        SET_STRING(who->slug, slug.chars);
    }
    if (from->platform == PLATFORM_CANVAS && who->late != LATE_YES) {
        who->late = from->stamp.late;
    }
    if (fitness(from->address) > fitness(who->address)) {
        SET_STRING(who->address, LINE(from->address));
    }
    note_uploader(who, from->name, from->uploader);
    return who;
}

void student_recall(student *now, const student *before) {
    if (fitness(now->address) == 0) {
        SET_STRING(now->address, before->address);
    }
    if (strcmp(now->name, now->id) == 0) {
        SET_STRING(now->name, before->name);
    }
    const short_string team = team_of(now);
    short_string members = string_of("%s", before->uploaders);
    char *rest = members.chars;
    for (const char *member; (member = strsep(&rest, "/")) != NULL;) {
        note_uploader(now, team.chars, member);
    }
}

static short_string id_in_brackets(const student *who) {
    return string_of(" (%s)", who->id[0] != '\0' ? who->id : who->slug);
}

short_string plain_name(const student *who) {
    const short_string id = id_in_brackets(who);
    const size_t tail = ends_with(who->name, id.chars) ? strlen(id.chars) : 0;
    return string_of("%.*s", (int)(strlen(who->name) - tail), who->name);
}

short_string name_with_id(const student *who) {
    return string_of("%s%s", plain_name(who).chars, id_in_brackets(who).chars);
}

void tell_apart(student *first, student *later) {
    if (strcmp(later->name, plain_name(first).chars) == 0) {
        SET_STRING(first->name, name_with_id(first).chars);
        SET_STRING(later->name, name_with_id(later).chars);
    }
}

void roster_free(roster *owned) {
    free(owned->students);
    strings_free(&owned->strays);
    *owned = (roster){0};
}
