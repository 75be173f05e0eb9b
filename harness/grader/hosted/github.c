/* The public bundle. It holds nothing but commands that students have anyway,
 * and its platforms give a whole number of points or none. */
#include "grader/hosted/hosted.h"

enum { STEP_MINUTES = 3, MOST_POINTS = 1000 };

static const char workflow_start[] = "name: Grade\n"
                                     "on: [push, workflow_dispatch]\n"
                                     "permissions:\n"
                                     "  contents: read\n"
                                     "jobs:\n"
                                     "  run-autograding-tests:\n"
                                     "    runs-on: ubuntu-24.04\n"
                                     "    steps:\n"
                                     "      - uses: actions/checkout@v7\n"
                                     "      - name: Install the tools\n"
                                     "        run: make setup\n";

/* The rubric comes too, as the repository's own may be another week's. */
static void add_summary(text *to, const course *all, const rubric *rules) {
    text settled = {0};
    rubric_write(&settled, all, rules);
    string_list lines = split_lines(text_string(&settled));
    text_add(to,
             "      - name: Feedback, with partial credit\n"
             "        if: always()\n"
             "        run: |\n"
             "          mkdir -p build && cat > build/rubric.ini << 'END'\n");
    for (size_t i = 0; i < lines.length; i++) {
        if (lines.items[i][0] != '\0') {
            text_addf(to, "          %s\n", lines.items[i]);
        }
    }
    text_add(to,
             "          END\n"
             "          { make grade RUBRIC=build/rubric.ini 2>&1 || true; } | "
             "sed 's/^/    /' >> \"$GITHUB_STEP_SUMMARY\"\n");
    strings_free(&lines);
    text_free(&settled);
}

/* For the same reason, a step's rules come with its command. */
static short_string step_command(const char *stem, const code_rules *rules) {
    return rules->words[0] == '\0'
               ? string_of("make test STEP=%.2s", stem)
               : string_of("mkdir -p build && printf "
                           "'edges=1\\n[%s]\\ncounts=yes\\nrequire=%s\\nforbid="
                           "%s\\n' > build/rules.ini && "
                           "make test STEP=%.2s RUBRIC=build/rules.ini",
                           stem, rules_listed(rules, true).chars,
                           rules_listed(rules, false).chars, stem);
}

/* Adds each step to the workflow, and to Classroom 50's `tests`. The two
 * notices are those of GitHub Classroom's reporter, which is not used because
 * it has no release for the Node that runners now have. */
static void add_workflow(text *to, json_t *tests, const course *all,
                         const rubric *rules) {
    text sums = {0};
    long most = 0;
    text_add(to, workflow_start);
    for (size_t i = 0; i < all->length; i++) {
        if ((rules->graded & STEP_BIT(i)) == 0) {
            continue;
        }
        const char *const stem = all->steps[i].stem;
        const short_string run = step_command(stem, &rules->on_code[i]);
        const long worth =
            (sum_of_parts(rules->worth[i]) + ONE_POINT / 2) / ONE_POINT;
        if (worth > MOST_POINTS) {
            die("Classroom 50 allows %s at most %d points.", stem, MOST_POINTS);
        }
        json_array_append_new(tests, json_pack("{ss ss ss si si}", "name", stem,
                                               "type", "run", "run", run.chars,
                                               "points", (int)worth, "timeout",
                                               STEP_MINUTES * 60));
        text_addf(to,
                  "      - id: step%.2s\n"
                  "        name: %s\n"
                  "        if: ${{ !cancelled() }}\n"
                  "        timeout-minutes: %d\n"
                  "        run: %s\n",
                  stem, stem, STEP_MINUTES, run.chars);
        text_addf(&sums,
                  "          [ '${{ steps.step%.2s.outcome }}' != success ] || "
                  "points=$((points + %ld))\n",
                  stem, worth);
        most += worth;
    }
    add_summary(to, all, rules);
    text_addf(to,
              "      - name: Points\n"
              "        if: ${{ !cancelled() }}\n"
              "        run: |\n"
              "          points=0\n%s"
              "          echo \"::notice title=Autograding complete::"
              "Points $points/%ld\"\n"
              "          echo \"::notice title=Autograding report::"
              "{\\\"totalPoints\\\":$points,\\\"maxPoints\\\":%ld}\"\n",
              text_string(&sums), most, most);
    text_free(&sums);
}

void bundle_github(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", "build/github");
    rubric rules;
    must(rubric_given(argv, all, &rules, &failure) &&
         rules_are_sound(all, rules.on_code, true, &failure));
    /* Neither bears on points, and GitHub would expand a ${{ in a title. */
    rules.title[0] = '\0';
    rules.references = 0;
    json_t *const tests = json_array();
    text workflow = {0};
    add_workflow(&workflow, tests, all, &rules);
    output_text(PATH("%s/.github/workflows/grade.yml", out.chars), &workflow);
    document_save(tests, PATH("%s/classroom50-tests.json", out.chars));
    document_save(
        json_pack("{s[sss]}", "apt", "check", "pkg-config", "valgrind"),
        PATH("%s/classroom50-runtime.json", out.chars));
    const short_string quoted = shell_quoted(out.chars);
    printf("Copy %s/.github into a repository of the student edition.\n"
           "For Classroom 50, give `gh teacher assignment add` instead:\n"
           "  --tests %s/classroom50-tests.json\n"
           "  --runtime %s/classroom50-runtime.json\n",
           out.chars, quoted.chars, quoted.chars);
}
