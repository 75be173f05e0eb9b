#!/bin/sh
# arm.sh COMPILER: the tutor and the references, built for aarch64 and run under
# qemu-user. Valgrind cannot run there, so the sanitizers judge alone.
set -eux

tools=$PWD/build/arm
mkdir -p "$tools/bin" "$tools/programs"
cp -pu tests/portability/arm_cc.sh "$tools/bin/cc"
[ -e "$tools/bin/sh" ] || cp -sn /usr/bin/* "$tools/bin"
rm -f "$tools/bin/valgrind" "$tools/bin/gdb"
export PATH="$tools/bin" ARM_CC="$1" ARM_PROGRAMS="$tools/programs"
export PKG_CONFIG_LIBDIR=/usr/lib/aarch64-linux-gnu/pkgconfig

# expect FOLDER STATUS WORDS [OPTION]
expect() {
    status=0
    make test "FROM=$1" ${4:+"$4"} > build/report || status=$?
    cat build/report
    [ "$status" = "$2" ]
    tr '\n' ' ' < build/report | grep -q "$3"
}

expect solutions 0 'Valgrind is not installed'

# The fake frames that GCC 12 would use up are those that catch this one.
cp solutions/0[0-2]*.c exercises
cp solutions/mistakes/03_frequencies/pointer_to_local.c exercises/03_frequencies.c
expect exercises 2 'local variable' STEP=03
cp solutions/mistakes/01_num_occurrences/endless_loop.c exercises/01_num_occurrences.c
expect exercises 2 'endless loop' STEP=01
