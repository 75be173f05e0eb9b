# shellcheck shell=sh
# For transcripts of the grader with made-up scores: see mock.c. Unless a test gives
# another rubric, 00_neighbors alone counts, for 20 points.

# shellcheck source=/dev/null
. tests/kit/grader/helpers.sh
export CASES=tests/kit/grader/cases BOOK="$SCRATCH/book.csv"
export LATE='due = 2026-03-09
late-per-day = 10%'

mock() { "$KIT/build/check/grader/mock$(cat "$SCRATCH/mock" 2> /dev/null)" "$@" OUT="$RESULTS" SEED=1; }
# They are most of its cost, so a test may leave them to another that runs the same code.
no_sanitizers() { echo -plain > "$SCRATCH/mock"; }
rubric() { save "$SCRATCH/r.ini" 'steps = 00' 'edges = 20' 'slip = off' "$@"; }

# send START CODE...: for each pair, puts step 00 in $CLASS under a name that starts so.
send() {
    while [ $# -gt 0 ]; do save "$CLASS/${1}00_neighbors.c" "$2" && shift 2; done
}

# These two print only an error. The rest is in $SCRATCH/said.
grade() {
    test -e "$SCRATCH/r.ini" || rubric ''
    mock grade-class "$@" SUBMISSIONS="$CLASS" RUBRIC="$SCRATCH/r.ini" > "$SCRATCH/said" 2>&1 ||
        { cat "$SCRATCH/said" && false; }
}
remake() { mock grade-reports "$@" > "$SCRATCH/said"; }

# Each takes the lines of a file, and makes the reports again with it.
decide() { save "$RESULTS/adjustments.csv" "$@" && remake; }
fill() { save "$BOOK" "$@" && remake GRADEBOOK="$BOOK"; }

# show FILE...: prints those of $RESULTS.
show() { (cd "$RESULTS" && cat "$@"); }
filled() { file=$1 && shift && columns "$RESULTS/$file-filled.csv" "$@"; }
