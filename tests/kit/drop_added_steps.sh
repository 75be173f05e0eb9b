#!/bin/sh
# The tests of commands expect steps 00 to 10. This takes any that an instructor
# has added out of a test's copy of the kit.
set -e
header=include/life/steps.h
sed -nE 's/.*@step ((1[1-9]|[2-9][0-9])_[a-z0-9_]*).*/\1/p' $header | while read -r stem; do
    find exercises handouts harness/course solutions tests -path tests/kit -prune -o \
        -name "$stem*" -prune -exec rm -r {} +
    sed -i "/@step $stem/,/^#endif/{/^#endif/!d;}" $header
    sed -i "/$stem/d" handouts/README.md
done
