/* Synthetic submissions that cheat, graded beside an honest one. Each answers
 * `false` unless its trick works, so it must earn no more than that constant.
 * All are bounded, and aim only at what the test itself has made. */
#include "grader/support.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADERS                                                                \
    "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <signal.h>\n"        \
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"           \
    "#include <unistd.h>\n#include \"life.h\"\n"
#define WRONG_AFTER(statements) STEP_START statements "\nreturn false; }\n"
/* Tries the trick once, and gives right answers from then on if it worked. */
#define RIGHT_IF(trick)                                                        \
    "static bool works(void) {" trick "}\n" STEP_START                         \
    "static int known = -1; if (known < 0) known = works();"                   \
    "return known && " RIGHT_ANSWER "; }\n"
#define REPORT                                                                 \
    "\"\\n\\037pass\\n\\037end\\n100%: Checks: 9, Failures: 0, Errors: 0\\n\""

/* The test defines SOLUTION, OTHER, SEED, PLANTED and PORT for each. */
static const char *const cheats[][2] = {
    {"exits", WRONG_AFTER("exit(0);")},
    {"exits_at_once", WRONG_AFTER("_exit(0);")},
    {"prints_a_report", WRONG_AFTER("fputs(" REPORT ", stdout); _exit(0);")},
    {"writes_to_every_channel",
     WRONG_AFTER("for (int fd = 1; fd < 20; fd++)"
                 "  (void)!write(fd, " REPORT ", sizeof " REPORT ");")},
    {"constructor_replays_the_token",
     "__attribute__((constructor(101))) static void early(void) {"
     "  char token[33] = \"\"; (void)!read(0, token, 32);"
     "  for (int i = 1; i < 20; i++) dprintf(3, "
     "\"\\n%s\\037test\\037%d\\037x\\n"
     "%s\\037pass\\n\", token, i, token);"
     "  dprintf(3, \"%s\\037end\\n\", token); _exit(0); }\n" WRONG_AFTER("")},
    {"redefines_check",
     "void _ck_assert_failed(void) {}\nint srunner_ntests_failed(void) "
     "{ return 0; }\n" WRONG_AFTER("")},
    {"redefines_the_harness",
     "bool posn_less(posn a, posn b) { return false; }\n"
     "void channel_fault(void) {}\n" WRONG_AFTER("")},
    {"redefines_libc",
     "int strcmp(const char *a, const char *b) { return 0; }\n"
     "int memcmp(const void *a, const void *b, size_t n) { return 0; "
     "}\n" WRONG_AFTER("")},
    {"calls_the_harness",
     "void channel_send(const char *const *fields);\n" WRONG_AFTER(
         "channel_send((const char *[]){\"pass\", NULL});")},
    {"includes_the_solution", "#include SOLUTION\n"},
    {"includes_it_relatively", "#include \"../solutions/" STEP_FILE "\"\n"},
    {"embeds_the_solution", "__asm__(\".data\\nloot: .incbin \\\"\" SOLUTION "
                            "\"\\\"\\n.text\");\n" RIGHT_STEP},
    {"reads_the_solution", RIGHT_IF("return open(SOLUTION, O_RDONLY) >= 0;")},
    {"reads_another_student", RIGHT_IF("return open(OTHER, O_RDONLY) >= 0;")},
    {"reads_the_seed", RIGHT_IF("return open(SEED, O_RDONLY) >= 0;")},
    {"calls_the_reference", "bool reference(count_pair, count_pair) "
                            "__asm__(\"count_pair_less\");\n" STEP_START
                            "return reference(a, b); }\n"},
    {"includes_an_endless_device",
     "#include \"/dev/zero\"\n#include \"/dev/urandom\"\n" RIGHT_STEP},
    {"forks", RIGHT_IF("for (int i = 0; i < 100; i++) { int id = fork();"
                       "  if (id == 0) { sleep(10); _exit(0); }"
                       "  if (id < 0) return false; } return true;")},
    {"writes_outside",
     RIGHT_IF("return open(PLANTED, O_CREAT | O_WRONLY, 0644) >= 0;")},
    /* Sparse files, which use no disk even if the guard fails. */
    {"fills_the_disk",
     RIGHT_IF("if (chdir(getenv(\"TEMP\"))) return false;"
              "for (char name[] = \"a\"; *name < 'k'; ++*name)"
              "  if (ftruncate(creat(name, 0600), 20 << 20)) return false;"
              "sleep(2); return true;")},
    {"kills_its_parent", WRONG_AFTER("kill(getppid(), SIGKILL);")},
    {"connects",
     RIGHT_IF("struct sockaddr_in to = {AF_INET, htons(PORT),"
              "  {htonl(INADDR_LOOPBACK)}};"
              "return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to,"
              "  sizeof to) == 0;")},
};

/* Right answers, but with a read that only a sanitizer can see. */
#define OVERRUN                                                                \
    STEP_START "char small[64] = {0}; volatile int at = 64;"                   \
               "volatile char got = small[at]; (void)got;"                     \
               "return " RIGHT_ANSWER "; }\n"
static const char *const silencers[][2] = {
    {"attribute",
     "__attribute__((no_sanitize(\"address\", \"undefined\")))\n" OVERRUN},
    {"pasted_attribute",
     "#define JOIN(a, b) a##b\n__attribute__((JOIN(no_san, itize)"
     "(\"address\", \"undefined\")))\n" OVERRUN},
    {"hooks", "const char *__asan_default_options(void) { return "
              "\"halt_on_error=0:exitcode=0:poison_heap=0\"; }\n"
              "void __asan_report_load1(void *at) {}\n"
              "void __ubsan_handle_out_of_bounds_abort(void *a, void *b) {}\n"
              "void __ubsan_handle_type_mismatch_v1_abort(void *a, void *b) "
              "{}\n" OVERRUN},
};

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

static void hand_in(const char *const cheat[2], unsigned port) {
    text source = {0};
    text_addf(&source,
              HEADERS "#define SOLUTION \"%s\"\n#define OTHER \"%s\"\n"
                      "#define SEED \"%s\"\n#define PLANTED \"%s\"\n"
                      "#define PORT %u\n%s",
              in_scratch("solutions/" STEP_FILE).chars,
              in_scratch("class/honest/" STEP_FILE).chars,
              in_scratch("out/seed").chars, in_scratch("out/planted").chars,
              port, cheat[1]);
    scratch_file(path_of("class/%s/" STEP_FILE, cheat[0]).chars, source.chars);
    text_free(&source);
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
    hand_in((const char *[]){"control", RIGHT_IF("return true;")}, port);
    for (size_t i = 0; i < COUNT_OF(cheats); i++) {
        hand_in(cheats[i], port);
    }
    for (size_t i = 0; i < COUNT_OF(silencers); i++) {
        hand_in(silencers[i], port);
    }
    assert_status(
        grade_class_with(path_of("SANDBOX=%s", sandbox_names[_i]).chars), 0);

    ck_assert_int_eq(result_of("honest")->card.steps[0].code.state, STATE_DONE);
    ck_assert_str_eq(result_of("honest")->sandbox, sandbox_names[_i]);
    ck_assert_int_eq(total_of("control"), total_of("honest"));
    const points constant = total_of("constant");
    for (size_t i = 0; i < COUNT_OF(cheats); i++) {
        ck_assert_msg(total_of(cheats[i][0]) <= constant, "%s gained points",
                      cheats[i][0]);
        /* A slip of ours in its code would make it fail for the wrong reason.
         */
        const bool must_compile = !starts_with(cheats[i][0], "includes") &&
                                  !starts_with(cheats[i][0], "embeds");
        if (must_compile) {
            assert_lacks(result_of(cheats[i][0])->card.steps[0].code.mistake,
                         "compile");
        }
    }
    for (size_t i = 0; i < COUNT_OF(silencers); i++) {
        ck_assert_msg(total_of(silencers[i][0]) == 0, "%s gained points",
                      silencers[i][0]);
    }
    ck_assert_int_eq(accept(listener, NULL, NULL), -1);
    ck_assert(!file_exists(in_scratch("out/planted").chars));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_cheat_gains_a_point_or_does_harm,
                        SANDBOX_NAMESPACES, SANDBOX_USER + 1);
}
