# The student's commands, and the programs behind them.

TUTOR_FOLDERS := repair judge c base tutor course explain
# Of other folders it needs only what reads a rubric, and what asks gdb for values.
FILES_rubric := $(addprefix harness/score/,assignment.c dates.c points.c \
    policy.c rubric.c rubric_lines.c)
FILES_values := harness/debugger/gather.c
PRINTERS := $(or $(call course_files,printers.c),harness/debugger/plain/printers.c)

# Programs are named for their contents, so that no file's time, past or future,
# matters. A first `make start` builds only the tutor, and the others wait until
# they are needed.
checksum = $(firstword $(shell cksum $(wildcard $(1)) /dev/null | cksum))
TUTOR := build/tutor/$(call checksum,$(TUTOR_FOLDERS:%=harness/%/*.[ch]) $(FILES_rubric) \
    $(FILES_values) $(patsubst %,harness/%/*.h,runtime debugger score) include/this_course.h)
PROGRAM_SUM := $(notdir $(TUTOR))-$(call checksum,$(PRINTERS) $(patsubst %,harness/%/*.[ch], \
    tutor/* tutor/*/* debugger debugger/* score quiz))

# A student is waiting, so each folder is compiled unoptimised and as one file.
# No two files in it may therefore have a static name in common.
TUTOR_PARTS := $(patsubst %,build/obj/tutor-$(notdir $(TUTOR))/%.o, \
    $(TUTOR_FOLDERS) rubric values)
$(TUTOR_PARTS):
	@$(call cc_into_place,$(LANGUAGE) -w -pipe -c -x c /dev/null $(addprefix -include , \
	    $(or $(FILES_$(basename $(@F))),$(call sources,$(basename $(@F))))))

# $(call program,NAME,INPUTS): the one that is made of those sources and parts.
program = $(eval INPUTS_$(1)-$(PROGRAM_SUM) := $(2))build/tutor/$(1)-$(PROGRAM_SUM)
INPUTS_$(notdir $(TUTOR)) := $(TUTOR_PARTS)
JUDGE_PARTS := $(filter-out %/tutor.o,$(TUTOR_PARTS))
COMMAND := harness/tutor/tutor.c harness/tutor/screen.c $(JUDGE_PARTS)
DEBUGGER := $(filter-out $(FILES_values),$(call sources,debugger debugger/probe)) $(PRINTERS)
TRY := $(call program,try,$(call sources,tutor/try) $(COMMAND))
PROBE := $(call program,probe,$(DEBUGGER) $(JUDGE_PARTS))
TRACER := $(call program,trace,$(filter-out %/main.c,$(DEBUGGER)) \
    $(call sources,debugger/trace tutor/trace) $(COMMAND))
QUIZZER := $(call program,quiz,$(call sources,quiz tutor/quiz) $(COMMAND))
SCORER := $(call program,score,$(filter-out $(FILES_rubric),$(call sources,score)) $(JUDGE_PARTS))
AUTHOR_FILES := $(wildcard harness/grader/author/*.[ch] harness/grader/common.[ch])
AUTHOR := $(call program,author-$(if $(FULL_KIT),$(call checksum,$(AUTHOR_FILES))), \
    $(filter %.c,$(AUTHOR_FILES)) harness/score/tarball.c $(JUDGE_PARTS))
# It must build in a kit whose tutor does not.
UPDATER := $(call program,update,$(call sources,base tutor/update) harness/course/manifest.c)

$(TRY) $(PROBE) $(TRACER) $(AUTHOR) $(SCORER) $(QUIZZER): | $(TUTOR)

$(TUTOR) $(TRY) $(PROBE) $(TRACER) $(AUTHOR) $(UPDATER) $(SCORER) $(QUIZZER): | $(AFTER_SETUP)
	@command -v $(firstword $(CC)) > /dev/null || { \
	    echo 'The C compiler "$(CC)" is missing. To install it, or to see the'; \
	    echo 'command that does, type: make setup'; exit 1; }
	@$(if $(filter %.o,$(INPUTS_$(@F))),MAKEFLAGS= $(MAKE) -s -j$(CORES) \
	    $(if $(filter $(TUTOR),$@),-B) $(filter %.o,$(INPUTS_$(@F))))
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(INPUTS_$(@F)))

build/render-handouts: $(call objects,$(call sources,tutor/handouts base))
	@$(call cc_into_place,$(CFLAGS) $^)

PACKAGES_debug += gdb
PACKAGES_trace += gdb
PACKAGES_handouts += cmark-gfm

TUTOR_GOALS := test watch hint debug my-tests solution reset restore
.PHONY: tutor start mutants $(TUTOR_GOALS) try trace probe debug-build handouts \
    grade grade-checkout grade-class submit quiz quiz-checkout quiz-class

tutor: $(TUTOR)
	@:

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

## Learn: try -- run a main that you wrote in an exercise
## Learn: trace [STEP=03] -- one call, line by line and in pictures
try: $(TRY)
trace: $(TRACER)
# The tutor asks for this one, with PROBE_FOLDER set.
probe: $(PROBE)
try trace probe:
	@exec $< $(OPTION_WORDS)

debug: export PRINTER := $(PROBE)
debug: $(PROBE)

# For .vscode/launch.json.
debug-build: $(TUTOR)
	@exec $(TUTOR) debug PREPARE=1 $(OPTION_WORDS)

# A course that has figures sets FIGURE_RUNNER, and has it built.
## Learn: handouts -- render the handouts as an offline site
handouts: build/render-handouts
	@rm -rf build/handouts
	@build/render-handouts build/handouts $(FIGURE_RUNNER)

## Learn: grade -- score your work as the instructor will
grade: $(if $(SUBMISSIONS),grade-class,grade-checkout)

## Learn: submit -- pack your work for handing in
grade-checkout submit: $(SCORER)
	@$(SCORER) $(@:-checkout=) $(OPTION_WORDS)

## Learn: quiz [STEP=03] -- three questions on a step that is done
quiz: $(QUIZ_GOAL)
quiz-checkout: $(QUIZZER)
	@exec $< $(OPTION_WORDS)

ifeq ($(wildcard harness/make/grader.mk),)
grade-class quiz-class:
	@echo "This is the student edition, which cannot $(@:-class=) a class: that needs"
	@echo "the full kit. $(if $(filter grade%,$@),To score,For) your own work, type just: make $(@:-class=)"
	@false
endif
