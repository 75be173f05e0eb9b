#!/bin/sh
# Compiles and links all that a student's commands build, for aarch64-macos, with
# the awk and tar that macOS has. Nothing of it can be run here.
set -eux
export CFLAGS=-O0

make build/portability/build-for-macos grade

tools=$PWD/build/macos
mkdir -p "$tools/bin" "$tools/lib"
ln -sf "$PWD/tests/kit/portability/macos_cc.sh" "$tools/bin/macos-cc"
ln -sf "$(command -v llvm-nm)" "$tools/bin/nm"
ln -sf "$(command -v original-awk)" "$tools/bin/awk"
ln -sf "$(command -v bsdtar)" "$tools/bin/tar"
printf '#!/bin/sh\necho Darwin\n' > "$tools/bin/uname"
chmod +x "$tools/bin/uname"
export PATH="$tools/bin:$PATH" MACOS_LIBRARIES="$tools/lib"

# Those two tools, in the commands that use them.
make help | grep 'make test'
make tset 2>&1 | grep 'make test'
cp solutions/00_neighbors.c exercises
make submit
tar tzf build/submission.tar.gz | grep 00_neighbors.c

# stand_in LIBRARY PACKAGE: has the functions named on standard input.
stand_in() {
    sed 's/.*/void &(void) {}/' > "$tools/lib/$1.c"
    macos-cc -w -fno-builtin -dynamiclib "$tools/lib/$1.c" -o "$tools/lib/lib$1.dylib"
    printf 'Name: %s\nDescription: -\nVersion: 1\nLibs: -l%s\n' "$2" "$1" \
        > "$tools/lib/$2.pc"
}

functions_of() {
    for library; do nm -gP "$(cc "-print-file-name=$library")"; done 2> /dev/null |
        awk '$2 ~ /^[TDB]$/ { print $1 }' | sort -u
}

: > "$tools/lib/empty.c"
(cd /usr/include && cp -p check.h check_stdint.h curses.h ncurses_dll.h unctrl.h "$tools/lib")
printf '%s\n' iconv iconv_open iconv_close | stand_in iconv iconv
functions_of libcheck_pic.a | stand_in check check
functions_of libz.a | stand_in z zlib
functions_of libncursesw.a libtinfo.a | stand_in ncursesw ncursesw
# What Homebrew's file for the system's ncurses has.
echo 'Cflags: -D_DARWIN_C_SOURCE' >> "$tools/lib/ncursesw.pc"

export CC=macos-cc PKG_CONFIG_LIBDIR="$tools/lib"
rm -rf build/mine build/tutor build/obj/tutor-*
make "-j$(nproc)" student-programs
build/portability/build-for-macos
make build/mine/life
for program in build/tutor/* build/explain build/life build/mine/life; do
    llvm-readobj "$program" | grep 'Mach-O arm64'
done
