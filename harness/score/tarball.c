#include "score/score.h"

#include <errno.h>
#include <string.h>

bool tarball_write(const char *archive, const char *folder,
                   const string_list *names, text *error) {
    /* Without this, macOS adds a ._ file beside each real one. */
    static const char *const environment[] = {"COPYFILE_DISABLE=1", NULL};
    string_list argv = split_words("tar -chzf -");
    strings_add_all(&argv, names);
    process_result ran = process_run(&(command){
        .argv = argv.items, .folder = folder, .environment = environment});
    bool ok = process_succeeded(&ran);
    if (!ok) {
        text_addf(error, "Cannot pack with tar and gzip: %s\n",
                  ran.ending == ENDED_UNSTARTED ? strerror(ran.code)
                                                : text_string(&ran.errors));
    } else if (!text_file_write(archive, &ran.output)) {
        text_addf(error, "Cannot write %s: %s.\n", archive, strerror(errno));
        ok = false;
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}
