#!/bin/sh
# golly.sh GENERATIONS [FOLDER]: runs build/life and bgolly on each of Golly's
# patterns. It compares the populations as loaded, and then the populations and
# the cells after GENERATIONS. It is bgolly that says which are Conway's;
# build/life must refuse the others.
generations=$1
work=$(mktemp -d) || exit
trap 'rm -r "$work"' EXIT
most_cells=$(sed -n 's/^#define PATTERN_MAX_CELLS //p' harness/life/patterns/pattern.h)

# Runs bgolly, and sets $generation and $population from its last line of the
# form "1,103: 116".
theirs() {
    timeout 600 bgolly "$@" > "$work/said" 2> /dev/null || return
    counts=$(tr -d , < "$work/said" | sed -n 's/^\([0-9][0-9]*\): *\([0-9]*\).*/\1 \2/p' | tail -n 1)
    generation=${counts% *} population=${counts#* }
    [ -n "$counts" ]
}

ours() { timeout 600 build/life "$@"; }

is_refused() { ! ours "$1" -p population 2> "$work/said" && grep "$2" "$work/said"; }

has_population() {
    counted=$(ours "$1" -p population)
    echo "population $counted, and bgolly has $population"
    [ "$counted" = "$population" ]
}

# bgolly counts from the file's own generation, and writes no position. So it
# rewrites our RLE in its own way, which also shows that it reads it.
has_same_cells() {
    case $1 in *.mc*) algorithm=HashLife ;; *) algorithm=QuickLife ;; esac
    theirs -a $algorithm -m $((generation + generations)) -o "$work/theirs.rle" "$1" &&
        ours "$1" -g "$generations" -p rle > "$work/ours.rle" &&
        has_population "$work/ours.rle" &&
        theirs -m 0 -o "$work/again.rle" "$work/ours.rle" &&
        cmp "$work/again.rle" "$work/theirs.rle"
}

compare() {
    if ! theirs -h -m 0 -o "$work/rule.mc" "$1"; then
        # Of the rules that need another algorithm, we run only LifeHistory.
        gzip -dcf "$1" | grep -aq LifeHistory && unread=$((unread + 1)) && return
        is_refused "$1" 'the rule' && other=$((other + 1))
    elif ! grep -qx '#R B3/S23' "$work/rule.mc"; then
        is_refused "$1" 'the rule' && other=$((other + 1))
    elif awk "BEGIN { exit !($population > $most_cells) }"; then
        is_refused "$1" 'more live cells' && large=$((large + 1))
    else
        has_population "$1" && has_same_cells "$1" && same=$((same + 1))
    fi
}

same=0 large=0 other=0 unread=0 failed=0
find "${2:-/usr/share/golly/Patterns}" | grep -E '[.](rle|mc|lif)([.]gz)?$' | sort > "$work/list"
while read -r pattern; do
    compare "$pattern" < /dev/null > "$work/log" 2>&1 && continue
    failed=$((failed + 1))
    echo "FAIL $pattern"
    head "$work/log"
done < "$work/list"
if [ $same = 0 ]; then
    echo 'FAIL no pattern was compared: is golly installed?'
    failed=$((failed + 1))
fi
echo "At generation $generations, $same patterns have bgolly's cells. Refused: $large too large,"
echo "$other in other rules. Not compared: $unread in LifeHistory."
echo "$((same + large + other)) passed, $failed failed"
[ $failed = 0 ]
