#!/bin/sh
# PrairieLearn reads the result only if this exits with 0.
top=${GRADE:-/grade}
mkdir -p "$top/results" "$top/student"

# It stands if the grader dies, and costs the student no attempt.
echo '{"gradable": false, "format_errors": ["The autograder failed, not your code. Please tell your instructor."]}' \
    > "$top/results/results.json"

# Without namespaces or Landlock, this is all that hides them from students.
chmod 700 "$top/tests" "$top/student" "$top/results"

cd "$top/tests/kit" &&
    make grade-for-prairielearn SUBMISSIONS="$top/student" OUT="$top/results"
exit 0
