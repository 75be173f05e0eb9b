/* Whatever has happened to a file in build/, make neither runs nor links it. */
#include "kit/kit.h"

/* Each spoils the file $f. The last two leave its size and its time alone. */
static const char *const damages[] = {
    ": > $f",
    "truncate -s 200 $f",
    "echo 'echo impostor' > $f",
    "touch -r $f time && printf 'four' | dd of=$f bs=1 seek=16 conv=notrunc && "
    "touch -r time $f",
    "touch -r $f time && tr '\\1-\\377' '\\0' < $f > zeros && cat zeros > $f "
    "&& "
    "touch -r time $f",
};

/* The kit's rules, around a program that is quick to compile. */
static void make_small_kit(void) {
    scratch_file("kit/main.c", "#include <stdio.h>\nint part(void);\n"
                               "int main(void) { printf(\"%d\", part()); }\n");
    scratch_file("kit/part.c",
                 "int part(void);\nint part(void) { return 42; }\n");
    scratch_file("kit/Makefile",
                 "include build.mk\n"
                 "build/any/program: $(call objects,main.c part.c)\n"
                 "\t@$(call cc_into_place,$^)\n"
                 "run: build/any/program\n"
                 "\t@$<\n");
    assert_status(shell("cp harness/make/build.mk %s/kit", scratch_folder()),
                  0);
    ck_assert_str_eq(in_kit("make run").output, "42");
}

static void damage(const char *files, const char *how) {
    assert_status(in_kit("for f in %s; do %s || exit; done", files, how), 0);
}

static void check_it_runs_and_then_rests(void) {
    ck_assert_str_eq(in_kit("make -j2 run").output, "42");
    ck_assert_str_eq(
        in_kit("touch now && make run && find build -newer now").output, "42");
}

KIT_LOOP_TEST(a_damaged_program_is_made_again, COUNT_OF(damages)) {
    make_small_kit();
    damage("build/any/program", damages[_i]);
    check_it_runs_and_then_rests();
}

KIT_LOOP_TEST(a_damaged_object_is_made_again_before_it_is_linked,
              COUNT_OF(damages)) {
    make_small_kit();
    damage("build/obj/*/fast/part.o", damages[_i]);
    assert_status(in_kit("rm build/any/program"), 0);
    check_it_runs_and_then_rests();
}

KIT_TEST(several_makes_at_once_repair_a_build_that_is_all_damaged) {
    make_small_kit();
    for (int round = 0; round < 3; round++) {
        damage("$(find build -type f)", damages[round]);
        ck_assert_str_eq(in_kit("make run & make run & make run & wait").output,
                         "424242");
    }
}

KIT_TEST(the_students_commands_outlive_damage) {
    make_kit_copy();
    /* These two are shared with other tests. */
    assert_status(in_kit("rm build/tutor build/cache && make hint STEP=02 && "
                         "make explain"),
                  0);
    damage("build/tutor/* build/explain", ": > $f");
    damage("build/hints/02*", "echo -1 > $f");
    const shell_result ran = in_kit("make hint STEP=02");
    assert_contains(ran.output, "Hint 1 of");
    assert_lacks(ran.output, "Hint 2 of");
    assert_contains(in_kit("make explain PATTERN=blinker").output,
                    "lists 24 cells");
}
