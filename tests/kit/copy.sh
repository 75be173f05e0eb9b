#!/bin/sh
# copy.sh FOLDER: copies the kit for a test, with the stubs in exercises/.
set -e
top=$PWD
mkdir -p "$1/build" build/cache build/tutor
# -p keeps the times by which make knows that the objects are current.
cp -pR Makefile README.md handouts harness include solutions tests "$1"
cp -R harness/course/stubs "$1/exercises"
cd "$1"
rm -rf tests/hidden

# What is named for its contents is shared. The rest is lent by a link to each
# file, which a make in the copy replaces and never writes through.
ln -s "$top/build/cache" "$top/build/tutor" build
for lent in "$top"/build/obj/*/fast "$top"/build/obj/*/optional \
    "$top"/build/obj/tutor-* "$top/build/grader"; do
    folder=${lent#"$top"/}
    [ ! -e "$lent" ] || { mkdir -p "${folder%/*}" && cp -Rs "$lent" "$folder"; }
done

# The tests expect steps 00 to 11, and not those that an instructor has added.
header=include/life/steps.h
sed -nE 's/.*@step ((1[2-9]|[2-9][0-9])_[a-z0-9_]*).*/\1/p' $header | while read -r stem; do
    find exercises handouts harness/course solutions tests -path tests/kit -prune -o \
        -name "$stem*" -prune -exec rm -r {} +
    sed -i "/@step $stem/,/^#endif/{/^#endif/!d;}" $header && touch -r Makefile $header
    sed -i "/$stem/d" handouts/README.md
done
