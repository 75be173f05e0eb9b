#!/bin/sh
# Gradescope runs this as root, once for each submission.
top=${AUTOGRADER:-/autograder}
mkdir -p "$top/results"

# It stands if the grader dies. It has no score, so that it is no one's zero.
echo '{"output_format": "text", "output": "The autograder failed, not your code. Please tell your instructor."}' \
    > "$top/results/results.json"

# Without namespaces or Landlock, this is all that hides them from students.
chmod 700 "$top/source" "$top/submission" "$top/results"

cd "$top/source/kit" &&
    make grade-for-gradescope SUBMISSIONS="$top/submission" OUT="$top/results"
exit 0
