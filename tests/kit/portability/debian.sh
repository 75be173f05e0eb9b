#!/bin/sh
# debian.sh COMPILER: the course, the tables of advice and a small class.
set -eux
export CC="$1"

# With the checks that Ubuntu's compilers add to every optimised build.
# shellcheck disable=SC2016 # It is make that expands this.
make -k "-j$(nproc)" \
    FAST_WARNINGS='$(WARNINGS) -Werror' \
    CFLAGS='-O2 -D_FORTIFY_SOURCE=3' build/grader build/life build/explain

# The references, each known mistake with its diagnosis, and each row of advice.
status=0
make check ONLY=course/ || status=1
make check ONLY=explain/ || status=1
# What gdb adds, as in the dev container.
[ "$CC" != gcc ] || make check ONLY=trace/ || status=1

# A right answer, one in the habits that compilers disagree about, and a slip.
rm -rf build/class build/grades-*
for student in right dated slip; do
    mkdir -p build/class/$student/tests
    cp solutions/0[13]_*.c build/class/$student
    cp solutions/tests/0[13]_*.c build/class/$student/tests
done
cat >> build/class/dated/01_num_occurrences.c << 'END'
int calls;
static twice(int n) { return 2 * n; }
int count_call(void) { return twice(++calls); }
END
cp solutions/mistakes/01_num_occurrences/reads_past_end.c \
    build/class/slip/01_num_occurrences.c

grade_with() {
    CC=$1 build/grader grade-class SUBMISSIONS=build/class STEP=01,03 SEED=1 \
        SANDBOX=namespaces "OUT=build/grades-$1"
    cut -d , -f 1-3,6 "build/grades-$1/grades.csv" | tr -d '\r' | tee "build/totals-$1"
}

grade_with "$CC"
awk -F , '$4 ~ /^(ok|flagged)$/ && ($1 == "slip" ? $2 > 0 && $2 < $3 : $2 == $3) { right++ }
    END { exit right != 3 }' "build/totals-$CC"
if [ "$CC" != gcc ]; then
    grade_with gcc
    cmp build/totals-gcc "build/totals-$CC"
fi
exit $status
