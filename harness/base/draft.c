#include "base/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static int create_new(const char *name) {
    return open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool draft_open(draft *opened, const char *name) {
    *opened = (draft){.name = path_of("%s", name)};
    /* Machines that share a folder may share a process id too. */
    long number = getpid();
    int fd = -1;
    do {
        opened->temporary = path_of("%s.%ld.tmp", name, number++);
        fd = create_new(opened->temporary.chars);
    } while (fd < 0 && errno == EEXIST);
    if (fd >= 0 && (opened->stream = fdopen(fd, "wb")) == NULL) {
        close(fd);
        draft_discard(opened);
    }
    return opened->stream != NULL;
}

static bool rename_unless_taken(const char *from, const char *to) {
    if (link(from, to) == 0) {
        unlink(from);
        return true;
    }
    /* Some file systems have no links. There, claim the name and fill it. */
    const int claim = create_new(to);
    return claim >= 0 && close(claim) == 0 && rename(from, to) == 0;
}

bool draft_publish(draft *written) {
    FILE *const stream = written->stream;
    const char *const from = written->temporary.chars;
    const char *const to = written->name.chars;
    bool ok = fflush(stream) == 0 && !ferror(stream) &&
              (!written->is_precious || fsync(fileno(stream)) == 0);
    if (ok) {
        written->stream = NULL;
        ok = fclose(stream) == 0 &&
             (written->keeps_existing ? rename_unless_taken(from, to)
                                      : rename(from, to) == 0);
    }
    if (!ok) {
        draft_discard(written);
    }
    return ok;
}

void draft_discard(draft *unwanted) {
    const int cause = errno;
    if (unwanted->stream != NULL) {
        fclose(unwanted->stream);
        unwanted->stream = NULL;
    }
    unlink(unwanted->temporary.chars);
    errno = cause;
}
