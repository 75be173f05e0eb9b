#include "grader/report/report.h"

bool write_output(const char *file, write_fn write, const void *context,
                  text *error) {
    draft report;
    const bool is_open = draft_open(&report, file);
    if (is_open && !write(report.stream, context, error)) {
        draft_discard(&report);
        return false;
    }
    return (is_open && draft_publish(&report)) || fail_to(error, "write", file);
}
