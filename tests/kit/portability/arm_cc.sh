#!/bin/sh
# A compiler for aarch64, whose programs run here: each is a script that hands
# the real one to qemu. That asks nothing of the kernel, as binfmt_misc would.
set -eu
"$ARM_CC" "$@"

output=
previous=
for word; do
    case $word in -c | -S | -E | -shared) exit 0 ;; esac
    [ "$previous" != -o ] || output=$word
    previous=$word
done
[ -f "$output" ] || exit 0

program=$ARM_PROGRAMS/$(cksum < "$output" | tr ' ' -)
mv "$output" "$program"
printf '#!/bin/sh\nexec qemu-aarch64 %s "$@"\n' "$program" > "$output"
chmod +x "$output"
