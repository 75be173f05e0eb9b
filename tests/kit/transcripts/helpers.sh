# shellcheck shell=sh
# What every command of a transcript can use.

# Valgrind's start is most of the cost of a verdict. After no_valgrind, a test that is
# about something else has a PATH of links to every other program.
no_valgrind() {
    others=$KIT/build/check/shared/bin
    [ -d "$others" ] || (
        IFS=: && mkdir -p "$others.$$"
        for folder in $PATH; do
            [ "$folder" = "$SCRATCH/bin" ] || ln -s "$folder"/* "$others.$$"
        done
        rm "$others.$$/valgrind" && mv -T "$others.$$" "$others"
    ) 2> /dev/null
    : > "$SCRATCH/no-valgrind" && PATH=$SCRATCH/bin:$others
}
if [ -e "$SCRATCH/no-valgrind" ]; then no_valgrind; else PATH=$SCRATCH/bin:$PATH; fi

# For a wrong answer, where the test has no use for an edit that repairs it. The
# search leaves alone code that may wait, and takes what is `used` to run.
export NO_SEARCH=' int pause(void);
    __attribute__((used)) static int (*wait)(void) = pause;'

# solve GLOB: copies into exercises/ the solutions whose names start so.
solve() {
    # shellcheck disable=SC2086 # It is meant to be expanded.
    cp solutions/$1*.c exercises
}

# save FILE LINE...: writes the file, and makes its folder.
save() {
    mkdir -p "$(dirname "$1")" && (file=$1 && shift && printf '%s\n' "$@" > "$file")
}

# write_step STEM CODE...: five lines of includes, then the code.
write_step() {
    stem=$1 && shift
    save "exercises/$stem.c" '#include "life.h"' '#include <stdio.h>' \
        '#include <stdlib.h>' '#include <string.h>' '#include <unistd.h>' "$*"
}

# count_after STATEMENTS...: a right answer to step 01, with those on line 7.
count_after() {
    write_step 01_num_occurrences "size_t num_occurrences(slice list, const void *value) {
    $*
    size_t n = 0;
    while (list.length-- > 0)
        n += list.equal(value, slice_at(list, list.length));
    return n;
}"
}

# tool NAME LINE...: a shell script that comes first in the PATH.
tool() {
    name=$SCRATCH/bin/$1 && shift
    save "$name" '#!/bin/sh' "$@" && chmod +x "$name"
}

# await COMMAND...: waits until it succeeds.
await() {
    until "$@" 2> /dev/null; do sleep 0.02; done
}

# declare_step STEM POINTS LINE...: adds a step to the course's header. With its old
# time, the header does not have the kit's programs built again.
declare_step() {
    header=include/life/steps.h mark="/* @step $1 points=$2 */" && shift 2
    save "$header" "$(sed '$d' "$header")" "$mark" "$@" '#endif' &&
        touch -r Makefile "$header"
}

# Prints the name of the student edition of an untouched kit. The first test to ask packs
# it, and the others wait. After that, any make dist finds the references judged.
student_archive() (
    packed=$KIT/build/check/shared/edition
    mkdir -p "$packed" && exec 9< "$packed" && flock 9
    [ -d "$packed/instructors-only" ] || make -sC "$SCRATCH/kit" dist OUT="$packed" >&2
    echo "$packed/life-kit-student.tar.gz"
)

# unpack ARCHIVE [FOLDER]: as FOLDER/life-kit, with what is compiled, and files that
# are older than that.
unpack() {
    set -- "$1" "${2:-..}"
    mkdir -p "$2" && tar xzf "$1" -C "$2" && find "$2/life-kit" -exec touch -t 200001010000 {} + &&
        cp -RP build "$2/life-kit"
}
