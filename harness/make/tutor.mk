# The student's commands.

TUTOR_FOLDERS := repair judge c base tutor course explain
# Of other folders it needs only what reads a rubric, and what asks gdb for values.
FILES_rubric := $(addprefix harness/score/,assignment dates months points policy \
    rubric rubric_lines)
FILES_values := harness/debugger/gather
TUTOR_EXTRAS := $(FILES_rubric) $(FILES_values)
TUTOR_INPUTS := $(wildcard $(TUTOR_FOLDERS:%=harness/%/*.[ch]) $(TUTOR_EXTRAS:=.[ch])) \
    $(wildcard harness/runtime/*.h harness/debugger/*.h harness/score/*.h) \
    include/this_course.h
# Named for its contents, so that no file's time, past or future, matters.
TUTOR := build/tutor/$(firstword $(shell cat $(TUTOR_INPUTS) | cksum))
tutor_parts = $(patsubst %,build/obj/tutor-$(notdir $(TUTOR))/%.o,$(1))
TUTOR_PARTS := $(call tutor_parts,$(TUTOR_FOLDERS) rubric values)
JUDGE_PARTS := $(filter-out %/tutor.o,$(TUTOR_PARTS))
part_sources = $(or $(FILES_$(1):=.c),$(call sources,$(1)))

PACKAGES_debug += gdb
PACKAGES_check += clang gdb git libclang-rt-dev llvm strace

TUTOR_GOALS := test watch hint debug my-tests solution reset restore
.PHONY: tutor start mutants $(TUTOR_GOALS)

tutor: $(TUTOR)
	@:

$(TUTOR): | $(AFTER_SETUP)
	@command -v $(firstword $(CC)) > /dev/null || { \
	    echo 'The C compiler "$(CC)" is missing. To install it, or to see the'; \
	    echo 'command that does, type: make setup'; exit 1; }
	@MAKEFLAGS= $(MAKE) -s -B -j$(CORES) $(TUTOR_PARTS)
	@$(call cc_into_place,$(TUTOR_PARTS))

# A student is waiting, so each folder is compiled unoptimised and as one file.
# No two files in it may therefore have a static name in common.
$(TUTOR_PARTS):
	@$(call cc_into_place,$(LANGUAGE) -w -pipe -c -x c /dev/null \
	    $(addprefix -include ,$(call part_sources,$(basename $(@F)))))

## Learn: start -- install the tools and show the way
start: setup
	@$(show_version)
	@$(MAKE) -s tutor && $(TUTOR) test $(OPTION_WORDS) || true
	@echo; echo "New here? Read handouts/introduction.md first. All commands: make help"

## Learn: test [STEP=03] [SEED=7] -- judge your steps (FROM=folder for others)
## Learn: watch -- judge again whenever you save
## Learn: hint [ALL=1] -- one more hint, or all those so far
## Learn: debug -- gdb, stopped on the failing case
## Learn: my-tests -- run and score the tests that you wrote
## Learn: solution -- the reference beside your version
## Learn: reset -- the stub again; your work is backed up
## Learn: restore [STEP=03] -- bring back lost work, or list old versions
$(TUTOR_GOALS): $(TUTOR)
	@exec $(TUTOR) $@ $(OPTION_WORDS)

## Maintain: mutants [STEP=03] -- which edits of the reference still pass
mutants: $(TUTOR)
	@$(if $(FROM),:,$(call needs_full_kit,To try your own tests: make my-tests))
	@$(TUTOR) $@ $(OPTION_WORDS) FROM=solutions

build/check/tutor/keys_test: | $(TUTOR)
build/check/tutor/typing_test: | build/score
build/check/tutor/editions_test: | build/grader

# The kit's own tests type their commands at the top, wherever this one was.
check: export TYPED_IN =

BENCHES += $(if $(FULL_KIT),bench-tutor)
.PHONY: bench-tutor

build/bench/tutor: $(call objects,tests/kit/bench/tutor.c harness/base/bench/measure.c \
    $(call sources,base))
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-tutor: build/bench/tutor $(TUTOR)
	@$(call needs_full_kit,To time your own engines: make bench ONLY=mine)
	@build/bench/tutor
build/check/tutor/mishaps_test build/check/tutor/suites_test: | build/grader build/score
