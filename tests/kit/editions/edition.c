#include "kit/editions/edition.h"

void hand_out(const char *options) {
    assert_status(in_kit("make dist %s && tar xzf " STUDENT_ARCHIVE
                         " -C .. && cp -RP build ../life-kit",
                         options),
                  0);
}
