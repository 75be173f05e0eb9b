#!/bin/sh
# A compiler for aarch64-macos. zig has Apple's C library, and $MACOS_LIBRARIES
# stands in for the others.
set -eu

# zig cannot take /dev/null for a source, nor Apple's list of exports.
# Unless told, it also drops the functions that -rdynamic is there to keep.
output=
for word; do
    shift
    if [ "$output" = next ]; then
        output=$word
    elif [ "$word" = -o ]; then
        output=next
    elif [ "$word" = /dev/null ]; then
        set -- "$@" "$MACOS_LIBRARIES/empty.c"
    elif [ "${word%,*}" != -Wl,-exported_symbols_list ]; then
        set -- "$@" "$word"
    fi
done
exec zig cc -target aarch64-macos -fno-sanitize=undefined "$@" \
    -I"$MACOS_LIBRARIES" -L"$MACOS_LIBRARIES" -Wl,--no-gc-sections \
    ${output:+-o "$output"}
