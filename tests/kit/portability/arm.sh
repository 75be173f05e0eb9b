#!/bin/sh
# arm.sh COMPILER: the tutor and the references, built for aarch64 and run under
# qemu-user. Valgrind cannot run there, so the sanitizers judge alone.
set -eux

tools=$PWD/build/arm
mkdir -p "$tools/bin" "$tools/programs"
cp -pu tests/kit/portability/arm_cc.sh "$tools/bin/cc"
[ -e "$tools/bin/sh" ] || cp -sn /usr/bin/* "$tools/bin"
rm -f "$tools/bin/valgrind" "$tools/bin/gdb"
export PATH="$tools/bin" ARM_CC="$1" ARM_PROGRAMS="$tools/programs"
# The default processor signs its pointers, which is slow to emulate.
export QEMU_CPU=cortex-a72 PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig

# expect FOLDER STATUS WORDS [OPTION]
expect() {
    status=0
    make test "FROM=$1" ${4:+"$4"} > build/report || status=$?
    cat build/report
    [ "$status" = "$2" ]
    tr '\n' ' ' < build/report | grep -qE "$3"
}

expect solutions 0 'Valgrind is not installed'

make "-j$(nproc)" life
for engine in hash bits; do
    [ "$(build/life --engine $engine -g 1103 -p population r-pentomino)" = 116 ]
done

# The fake frames that GCC 12 would use up are those that catch this one.
cat > exercises/01_num_occurrences.c << 'END'
#include "life.h"
static void point_at_local(size_t **out) { size_t local = 0; *out = &local; }
size_t num_occurrences(slice list, const void *value) {
    size_t *gone = NULL;
    for (int i = 0; i < 10000; i++) point_at_local(&gone);
    return *gone + list.equal(value, value);
}
END
expect exercises 2 'a local variable that was gone' STEP=01

cp solutions/mistakes/01_num_occurrences/endless_loop.c exercises/01_num_occurrences.c
# Which of the two is true depends on how fast this machine emulates.
expect exercises 2 'an endless loop|machine is too slow' STEP=01
