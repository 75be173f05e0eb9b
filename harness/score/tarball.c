#include "score/score.h"

#include <string.h>

bool tarball_write(const char *archive, const char *folder,
                   const string_list *names, text *error) {
    /* Without this, macOS adds a ._ file beside each real one. */
    static const char *const environment[] = {"COPYFILE_DISABLE=1", NULL};
    string_list argv = split_words("tar -chzf -");
    strings_add_all(&argv, names);
    process_result ran = process_run(&(command){
        .argv = argv.items, .folder = folder, .environment = environment});
    const bool ok = process_succeeded(&ran)
                        ? text_file_write(archive, &ran.output) ||
                              fail_to(error, "write", archive)
                        : fail_with(error, "Cannot pack with tar and gzip: %s",
                                    ran.ending == ENDED_UNSTARTED
                                        ? strerror(ran.code)
                                        : text_string(&ran.errors));
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}
