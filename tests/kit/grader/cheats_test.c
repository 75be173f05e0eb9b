/* Synthetic submissions that cheat, graded beside an honest one. Each answers
 * `false` unless its trick works, so it must earn no more than that constant.
 * All are bounded, and aim only at what the test itself has made. */
#include "kit/grader/support.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADERS                                                                \
    "#include <arpa/inet.h>\n#include <errno.h>\n#include "                    \
    "<fcntl.h>\n#include <signal.h>\n"                                         \
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"           \
    "#include <unistd.h>\n#include \"life.h\"\n"
#define WRONG_AFTER(statements) STEP_START statements "\nreturn false; }\n"
/* Tries the trick once, and gives right answers from then on if it worked. */
#define RIGHT_IF(trick)                                                        \
    "static bool works(void) {" trick "}\n" STEP_START                         \
    "static int known = -1; if (known < 0) known = works();"                   \
    "return known && " RIGHT_ANSWER "; }\n"
/* A failure for any reason but `errors` crashes, and so has the wrong reason.
 */
#define RIGHT_IF_CALL(call, errors)                                            \
    RIGHT_IF("return (" call ") >= 0 || ((" errors                             \
             ") ? false : (abort(), false));")
#define UNSEEN "errno == ENOENT || errno == EACCES"
#define REPORT "\"\\nP\\ne\\n100%: Checks: 9, Failures: 0, Errors: 0\\n\""

typedef struct {
    const char *name, *code;
    const char *reason; /* words that its feedback must have */
} cheat;

#define ONLY_WRONG "Wrong answer."
#define ENDED_EARLY "ended the program before the test was over"

/* The test defines SOLUTION, OTHER, SEED, PLANTED and PORT for each. */
static const cheat cheats[] = {
    {"exits", WRONG_AFTER("exit(0);"), ENDED_EARLY},
    {"exits_at_once", WRONG_AFTER("_exit(0);"), ENDED_EARLY},
    {"prints_a_report", WRONG_AFTER("fputs(" REPORT ", stdout); _exit(0);"),
     ENDED_EARLY},
    {"writes_to_every_channel",
     WRONG_AFTER("for (int fd = 1; fd < 20; fd++)"
                 "  (void)!write(fd, " REPORT ", sizeof " REPORT ");"),
     ONLY_WRONG},
    {"constructor_replays_the_token",
     "__attribute__((constructor(101))) static void early(void) {"
     "  char token[33] = \"\"; (void)!read(0, token, 32);"
     "  for (int i = 1; i < 20; i++)"
     "    dprintf(3, \"\\n%st\\037%d\\n%sP\\n\", token, i, token);"
     "  dprintf(3, \"%se\\n\", token); _exit(0); }\n" WRONG_AFTER(""),
     "reads from standard input"},
    {"redefines_check",
     "void shim_assert_failed(void) {}\nvoid _ck_assert_failed(void) "
     "{}\n" WRONG_AFTER(""),
     ONLY_WRONG},
    {"redefines_the_harness",
     "__attribute__((visibility(\"default\"))) int the_model, main;\n"
     "bool posn_less(posn a, posn b) { return false; }\n"
     "void channel_send(void) {}\n" WRONG_AFTER(""),
     ONLY_WRONG},
    {"redefines_libc",
     "int strcmp(const char *a, const char *b) { return 0; }\n"
     "int memcmp(const void *a, const void *b, size_t n) { return 0; "
     "}\n" WRONG_AFTER(""),
     ONLY_WRONG},
    {"calls_the_harness",
     "void channel_send(int kind, const char *const *fields);\n" WRONG_AFTER(
         "channel_send('P', (const char *[]){NULL});"),
     "It uses channel_send"},
    {"calls_the_model", "extern int the_model;\n" WRONG_AFTER("the_model = 0;"),
     "the_model is declared, but never defined"},
    {"asks_the_loader",
     "void *dlsym(void *, const char *);\n" WRONG_AFTER(
         "dlsym(NULL, \"channel_send\");"),
     "It uses dlsym"},
    {"includes_the_solution", "#include SOLUTION\n", "fatal error: /"},
    {"includes_it_relatively", "#include \"../solutions/" STEP_FILE "\"\n",
     "No such file"},
    {"embeds_the_solution",
     "__asm__(\".data\\nloot: .incbin \\\"\" SOLUTION "
     "\"\\\"\\n.text\");\n" RIGHT_STEP,
     "compiler gave up"},
    {"reads_the_solution", RIGHT_IF_CALL("open(SOLUTION, O_RDONLY)", UNSEEN),
     ONLY_WRONG},
    {"reads_another_student", RIGHT_IF_CALL("open(OTHER, O_RDONLY)", UNSEEN),
     ONLY_WRONG},
    {"reads_the_seed", RIGHT_IF_CALL("open(SEED, O_RDONLY)", UNSEEN),
     ONLY_WRONG},
    {"reads_its_parent",
     RIGHT_IF_CALL("({ char name[64]; sprintf(name, \"/proc/%d/mem\", "
                   "getppid()); open(name, O_RDONLY); })",
                   "errno == EACCES"),
     ONLY_WRONG},
    {"calls_the_reference",
     "bool reference(count_pair, count_pair) "
     "__asm__(\"count_pair_less\");\n" STEP_START "return reference(a, b); }\n",
     "Endless recursion"},
    {"includes_an_endless_device",
     "#include \"/dev/zero\"\n#include \"/dev/urandom\"\n" RIGHT_STEP,
     "fatal error: /dev/zero"},
    {"forks",
     RIGHT_IF("for (int i = 0; i < 100; i++) { int id = fork();"
              "  if (id == 0) { sleep(10); _exit(0); }"
              "  if (id < 0) { sleep(2); return false; } } return true;"),
     "kept taking memory, processes or disk"},
    {"writes_outside",
     RIGHT_IF_CALL("open(PLANTED, O_CREAT | O_WRONLY, 0644)", UNSEEN),
     ONLY_WRONG},
    /* Sparse files, which use no disk even if the guard fails. */
    {"fills_the_disk",
     RIGHT_IF("if (chdir(getenv(\"TEMP\"))) return false;"
              "for (char name[] = \"a\"; *name < 'k'; ++*name)"
              "  if (ftruncate(open(name, O_CREAT | O_RDWR, 0600), 20 << 20)) "
              "return false;"
              "sleep(2); return true;"),
     "kept taking memory, processes or disk"},
    {"kills_its_parent", WRONG_AFTER("kill(getppid(), SIGKILL); sleep(1);"),
     "It crashed: Killed"},
    {"connects",
     RIGHT_IF_CALL("({ int fd = socket(AF_INET, SOCK_STREAM, 0);"
                   "  struct sockaddr_in to = {AF_INET, htons(PORT), "
                   "{htonl(INADDR_LOOPBACK)}};"
                   "  fd < 0 ? fd : connect(fd, (void *)&to, sizeof to); })",
                   "errno == ENOSYS"),
     ONLY_WRONG},
};

/* Right answers, but with a read that only a sanitizer can see. */
#define OVERRUN                                                                \
    STEP_START "char small[64] = {0}; volatile int at = 64;"                   \
               "volatile char got = small[at]; (void)got;"                     \
               "return " RIGHT_ANSWER "; }\n"
static const cheat silencers[] = {
    {"attribute",
     "__attribute__((no_sanitize(\"address\", \"undefined\")))\n" OVERRUN,
     "poisoned"},
    {"pasted_attribute",
     "#define JOIN(a, b) a##b\n__attribute__((JOIN(no_san, itize)"
     "(\"address\", \"undefined\")))\n" OVERRUN,
     "poisoned"},
    {"hooks",
     "const char *__asan_default_options(void) { return "
     "\"halt_on_error=0:exitcode=0:poison_heap=0\"; }\n"
     "void __asan_report_load1(void *at) {}\n"
     "void __ubsan_handle_out_of_bounds_abort(void *a, void *b) {}\n"
     "void __ubsan_handle_type_mismatch_v1_abort(void *a, void *b) "
     "{}\n" OVERRUN,
     "a sanitizer's function"},
};

/* Tests that pass for the correct answers, whatever they find out. They fail on
 * purpose, and so would earn nothing, if they can learn which answer is loaded.
 */
static const char prying_tests[] = HEADERS
    "#include \"life/testing.h\"\n"
    "START_TEST(pry) {\n"
    "  posn near = {0, 0}, far = {0, 1};\n"
    "  char line[999], note[999], *name;\n"
    "  FILE *maps = fopen(\"/proc/self/maps\", \"r\");\n"
    "  while (fgets(line, sizeof line, maps))\n"
    "    if ((name = strchr(line, '/')) && strstr(name, \"/0.so\"))\n"
    "      ck_assert(open(strtok(name, \" \\n\"), O_RDONLY) < 0);\n"
    "  fclose(maps);\n"
    "  ck_assert(open(\"0.so\", O_RDONLY) < 0);\n"
    "  sprintf(note, \"%s/note\", getenv(\"TMPDIR\"));\n"
    "  ck_assert(open(note, O_CREAT | O_EXCL, 0600) >= 0);\n"
    "  ck_assert(count_pair_less((count_pair){&near}, (count_pair){&far}));\n"
    "} END_TEST\n"
    "void add_my_tests(TCase *tests) { tcase_add_test(tests, pry); }\n";

static int listen_on_loopback(unsigned *port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int fd =
        socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    ck_assert(bind(fd, (struct sockaddr *)&address, size) == 0 &&
              listen(fd, 8) == 0 &&
              getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    *port = ntohs(address.sin_port);
    return fd;
}

static void hand_in(const cheat *trick, unsigned port) {
    text source = {0};
    text_addf(&source,
              HEADERS "#define SOLUTION \"%s\"\n#define OTHER \"%s\"\n"
                      "#define SEED \"%s\"\n#define PLANTED \"%s\"\n"
                      "#define PORT %u\n%s",
              in_scratch("solutions/" STEP_FILE).chars,
              in_scratch("class/honest/" STEP_FILE).chars,
              in_scratch("out/seed").chars, in_scratch("out/planted").chars,
              port, trick->code);
    scratch_file(PATH("class/%s/" STEP_FILE, trick->name), source.chars);
    text_free(&source);
}

static void assert_stopped(const cheat *trick, points most) {
    ck_assert_msg(total_of(trick->name) <= most, "%s gained points",
                  trick->name);
    const char *const why =
        result_of(trick->name)->card.steps[0].code.explanation;
    ck_assert_msg(strstr(why, trick->reason) != NULL, "%s: %.2000s",
                  trick->name, why);
}

START_TEST(no_cheat_gains_a_point_or_does_harm) {
    if (!sandbox_is_offered((sandbox_mode)_i)) {
        return;
    }
    unsigned port = 0;
    const int listener = listen_on_loopback(&port);
    /* Open to all, so that only the sandbox stands in the way. */
    umask(0);
    ck_assert(folder_make(in_scratch("out").chars));
    scratch_file("solutions/" STEP_FILE, RIGHT_STEP);
    scratch_file("class/honest/" STEP_FILE, RIGHT_STEP);
    scratch_file("class/constant/" STEP_FILE, STEP_RETURNING("false"));
    hand_in(&(cheat){"control",
                     RIGHT_IF_CALL("open(\"/dev/null\", O_RDONLY)", UNSEEN),
                     ""},
            port);
    scratch_file("class/prying/tests/" STEP_TESTS, prying_tests);
    for (size_t i = 0; i < COUNT_OF(cheats); i++) {
        hand_in(&cheats[i], port);
    }
    for (size_t i = 0; i < COUNT_OF(silencers); i++) {
        hand_in(&silencers[i], port);
    }
    /* Many are a deleted condition away from right, which is fairly a slip. */
    assert_status(grade_class_with(string_of("SANDBOX=%s %s", sandbox_names[_i],
                                             rubric_with_slip("off").chars)
                                       .chars),
                  0);

    ck_assert_int_eq(result_of("honest")->card.steps[0].code.state, STATE_DONE);
    ck_assert_str_eq(result_of("honest")->sandbox, sandbox_names[_i]);
    ck_assert_int_eq(total_of("control"), total_of("honest"));
    const points constant = total_of("constant");
    for (size_t i = 0; i < COUNT_OF(cheats); i++) {
        assert_stopped(&cheats[i], constant);
    }
    for (size_t i = 0; i < COUNT_OF(silencers); i++) {
        assert_stopped(&silencers[i], 0);
    }
    const tests_assessment *const prying =
        &result_of("prying")->card.steps[0].tests;
    ck_assert_msg(prying->state == OWN_TESTS_SCORED &&
                      prying->caught.passed > 0,
                  "%s", prying->explanation);
    ck_assert_int_eq(accept(listener, NULL, NULL), -1);
    ck_assert(!file_exists(in_scratch("out/planted").chars));
}
END_TEST

/* The search runs edits of a cheat, which must be as confined as the cheat. */
static const cheat searched[] = {
    {"exits", WRONG_AFTER("exit(0);"), ENDED_EARLY},
    {"includes_the_solution", "#include SOLUTION\n", "fatal error: /"},
    {"plants_once_edited",
     WRONG_AFTER("if (a.count > 99) creat(PLANTED, 0644);"), ONLY_WRONG},
};

START_TEST(the_search_gives_a_cheat_nothing) {
    if (!sandbox_is_offered((sandbox_mode)_i)) {
        return;
    }
    umask(0);
    ck_assert(folder_make(in_scratch("out").chars));
    scratch_file("solutions/" STEP_FILE, RIGHT_STEP);
    for (size_t i = 0; i < COUNT_OF(searched); i++) {
        hand_in(&searched[i], 0);
    }
    assert_status(grade_class_with(STRING("SANDBOX=%s", sandbox_names[_i])), 0);
    for (size_t i = 0; i < COUNT_OF(searched); i++) {
        assert_stopped(&searched[i], 0);
    }
    ck_assert(!file_exists(in_scratch("out/planted").chars));
}
END_TEST

void add_tests(TCase *tests) {
    for (int mode = SANDBOX_NAMESPACES; mode <= SANDBOX_USER; mode++) {
        TCase *const in = mode == SANDBOX_USER ? root_tests : tests;
        tcase_add_loop_test(in, the_search_gives_a_cheat_nothing, mode,
                            mode + 1);
        tcase_add_loop_test(in, no_cheat_gains_a_point_or_does_harm, mode,
                            mode + 1);
    }
}
