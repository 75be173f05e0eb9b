# shellcheck shell=sh
# What the grader's transcripts share. Every submission in them is synthetic.

# Most tests grade this step alone, as it is the quickest.
export FILE=02_count_pair_less.c
export RIGHT='posn_less(pair_cell(a), pair_cell(b))'
export CLASS="$SCRATCH/class" RESULTS="$SCRATCH/out"

# returning EXPRESSION: prints an answer to it.
returning() {
    printf '%s\n' '#include "life.h"' \
        'bool count_pair_less(count_pair a, count_pair b) {' \
        '    (void)a, (void)b;' "    return $1;" '}'
}

# hidden_test RESULT: prints a test of it, on cells that no other test has.
hidden_test() {
    echo '#include "life/testing.h"
START_TEST(a_secret_cell) { posn a = {777123, 0}, b = {777124, 0};
ck_assert(count_pair_less((count_pair){&a, 1}, (count_pair){&b, 1}) == '"$1"'); } END_TEST
void add_my_tests(TCase *all) { tcase_add_test(all, a_secret_cell); }'
}

# hand_in WHO LINE...
hand_in() {
    who=$1 && shift
    save "$CLASS/$who/$FILE" "$@"
}

# Prints SANDBOX=none on a machine that has no namespaces for this user.
sandbox_if_need_be() {
    bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true 2> /dev/null ||
        echo SANDBOX=none
}

# grader GOAL OPTION...: works on $RESULTS. The options given come first, and so win.
grader() {
    # shellcheck disable=SC2046 # It may be no word at all.
    "$KIT/build/grader" "$@" OUT="$RESULTS" SEED=424242 $(sandbox_if_need_be)
}

# grade_class OPTION...: grades step 02 of $CLASS. The tests share one record of the check
# of solutions/, which the grader makes again whenever it does not hold.
grade_class() {
    checked=$KIT/build/check/shared/reference
    [ -e "$RESULTS" ] || { mkdir -p "$RESULTS" "$checked" && ln -s "$checked" "$RESULTS"; }
    grader grade-class "$@" SUBMISSIONS="$CLASS" STEP=02
}

# score WHO OPTION...: the same by their own command, which can do without Valgrind.
score() {
    who=$1 && shift && no_valgrind && make -s grade FROM="$CLASS/$who" STEP=02 "$@"
}

# Prints the points in what that has printed.
total() { sed -n 's/^Total: \([0-9.]*\) .*/\1/p'; }

# slip PRICE: prints the option for a copy of the kit's rubric with that price.
slip() {
    sed "s/^slip = .*/slip = $1/" harness/score/rubric.ini > "$SCRATCH/slip.ini"
    echo RUBRIC="$SCRATCH/slip.ini"
}

# for_code PRICE: the same with no points for own tests, which spares the check of
# solutions/ its run against every known mistake.
for_code() {
    slip "$1"
    sed -n 's/.*@step \([0-9_a-z]*\) .*/[\1]\nown-tests = 0/p' include/life/steps.h >> "$SCRATCH/slip.ini"
}

# lend_build KIT: gives the kit inside a bundle what is already built.
lend_build() {
    mkdir "$1/build" && ln -s "$KIT/build/cache" "$1/build" &&
        (cd "$KIT" && find build/obj -path '*/fast/*.o' | tar cf - -T -) | tar xmf - -C "$1"
}

# members FILE: prints each value in our JSON as a line, as in .tests.name="02".
members() {
    awk '{ depth = (match($0, /[^ ]/) - 1) / 2; value = substr($0, RSTART); key[depth] = ""
           if (match(value, /^"[^"]*": /)) {
               key[depth] = "." substr(value, 2, RLENGTH - 4); value = substr(value, RLENGTH + 1) }
           sub(/,$/, "", value) }
         value !~ /^[][{}]+$/ { for (i = 1; i <= depth; i++) printf "%s", key[i]; print "=" value }' "$1"
}

# columns FILE TITLE...: prints those cells of a CSV file as "a|b c|d". In a title, _ is a blank.
columns() {
    file=$1 && shift
    tr -d '\r' < "$file" | awk -F '"' -v OFS= '
        { for (i = 2; i <= NF; i += 2) gsub(",", ";", $i); $1 = $1; print }' |
        awk -F , -v titles="$*" '
        NR == 1 { gsub(" ", "_"); for (i = 1; i <= NF; i++) column[$i] = i
                  count = split(titles, wanted, " ") }
        NR > 1 { for (i = 1; i <= count; i++) {
            if (!(wanted[i] in column)) { print "no column " wanted[i]; exit 1 }
            printf "%s%s", (i > 1 ? "|" : NR > 2 ? " " : ""), $column[wanted[i]] } }
        END { print "" }'
}

grades() {
    columns "$RESULTS/grades.csv" "$@"
}

# between STUDENT LEAST MOST: whether their total lies there.
between() {
    awk -F , -v who="$1" -v least="$2" -v most="$3" '
        $1 == who { print; fits = $2 != "" && $2 >= least && $2 <= most }
        END { exit !fits }' "$RESULTS/grades.csv"
}
