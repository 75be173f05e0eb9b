# The student's commands, and the programs behind them.

TUTOR_FOLDERS := repair judge c base tutor course explain
# Of other folders it needs only what reads a rubric, and what asks gdb for values.
FILES_rubric := $(addprefix harness/score/,assignment.c dates.c months.c points.c \
    policy.c rubric.c rubric_lines.c)
FILES_values := harness/debugger/gather.c
PRINTERS := $(or $(call course_files,printers.c),harness/debugger/plain/printers.c)

# Programs are named for their contents, so that no file's time, past or future,
# matters. A first `make start` builds only the tutor, and the others wait until
# they are needed.
checksum = $(firstword $(shell cat $(wildcard $(1)) | cksum))
TUTOR := build/tutor/$(call checksum,$(TUTOR_FOLDERS:%=harness/%/*.[ch]) $(FILES_rubric) \
    $(FILES_values) $(patsubst %,harness/%/*.h,runtime debugger score) include/this_course.h)
PROGRAM_SUM := $(notdir $(TUTOR))-$(call checksum,$(PRINTERS) $(patsubst %,harness/%/*.[ch], \
    tutor/* tutor/*/* debugger debugger/* score grader/author))
TRY := build/tutor/try-$(PROGRAM_SUM)
PROBE := build/tutor/probe-$(PROGRAM_SUM)
TRACER := build/tutor/trace-$(PROGRAM_SUM)
AUTHOR := build/tutor/author-$(PROGRAM_SUM)
SCORER := build/tutor/score-$(PROGRAM_SUM)
UPDATER := build/tutor/update-$(PROGRAM_SUM)

# A student is waiting, so each folder is compiled unoptimised and as one file.
# No two files in it may therefore have a static name in common.
TUTOR_PARTS := $(patsubst %,build/obj/tutor-$(notdir $(TUTOR))/%.o, \
    $(TUTOR_FOLDERS) rubric values)
$(TUTOR_PARTS):
	@$(call cc_into_place,$(LANGUAGE) -w -pipe -c -x c /dev/null $(addprefix -include , \
	    $(or $(FILES_$(basename $(@F))),$(call sources,$(basename $(@F))))))

# What each is made of: sources of its own, and the tutor's parts.
JUDGE_PARTS := $(filter-out %/tutor.o,$(TUTOR_PARTS))
COMMAND := $(addprefix harness/tutor/,tutor.c screen.c) $(JUDGE_PARTS)
DEBUGGER := $(filter-out $(FILES_values),$(call sources,debugger debugger/probe)) $(PRINTERS)
$(TUTOR): INPUTS = $(TUTOR_PARTS)
$(TRY): INPUTS = $(call sources,tutor/try) $(COMMAND)
$(PROBE): INPUTS = $(DEBUGGER) $(JUDGE_PARTS)
$(TRACER): INPUTS = $(filter-out %/main.c,$(DEBUGGER)) \
    $(call sources,debugger/trace tutor/trace) $(COMMAND)
$(AUTHOR): INPUTS = $(call sources,grader/author) harness/score/tarball.c $(JUDGE_PARTS)
$(SCORER): INPUTS = $(filter-out $(FILES_rubric),$(call sources,score)) $(JUDGE_PARTS)
# It must build in a kit whose tutor does not.
$(UPDATER): INPUTS = $(call sources,base tutor/update) harness/course/manifest.c

$(TRY) $(PROBE) $(TRACER) $(AUTHOR) $(SCORER): | $(TUTOR)

$(TUTOR) $(TRY) $(PROBE) $(TRACER) $(AUTHOR) $(UPDATER) $(SCORER): | $(AFTER_SETUP)
	@command -v $(firstword $(CC)) > /dev/null || { \
	    echo 'The C compiler "$(CC)" is missing. To install it, or to see the'; \
	    echo 'command that does, type: make setup'; exit 1; }
	@$(if $(filter %.o,$(INPUTS)),MAKEFLAGS= $(MAKE) -s $(if $(filter $(TUTOR),$@),-B) \
	    -j$(CORES) $(filter %.o,$(INPUTS)))
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(INPUTS))

build/render-handouts: $(call objects,$(call sources,tutor/handouts base))
	@$(call cc_into_place,$(CFLAGS) $^)

PACKAGES_debug += gdb
PACKAGES_trace += gdb
PACKAGES_handouts += cmark-gfm

TUTOR_GOALS := test watch hint debug my-tests solution reset restore
.PHONY: tutor start mutants $(TUTOR_GOALS) try trace probe debug-build handouts \
    grade grade-checkout grade-class submit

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
try: $(TRY)
	@exec $(TRY) $(OPTION_WORDS)

## Learn: trace [STEP=03] -- one call, line by line and in pictures
trace: $(TRACER)
	@exec $(TRACER) $(OPTION_WORDS)

debug: export PRINTER := $(PROBE)
debug: $(PROBE)

# For .vscode/launch.json.
debug-build: $(TUTOR)
	@exec $(TUTOR) debug PREPARE=1 $(OPTION_WORDS)

# The tutor asks for this, with PROBE_FILE set.
probe: $(PROBE)
	@$(PROBE)

# A course that has figures sets FIGURE_RUNNER, and has it built.
## Learn: handouts -- render the handouts as an offline site
handouts: build/render-handouts
	@rm -rf build/handouts
	@build/render-handouts build/handouts $(FIGURE_RUNNER)

## Learn: grade -- score your work as the instructor will
grade: $(if $(SUBMISSIONS),grade-class,grade-checkout)

grade-checkout: $(SCORER)
	@$(SCORER) grade $(OPTION_WORDS)

## Learn: submit -- pack your work for handing in
submit: $(SCORER)
	@$(SCORER) submit $(OPTION_WORDS)

ifeq ($(wildcard harness/make/grader.mk),)
grade-class:
	@echo "This is the student edition, which cannot grade a class: that needs"
	@echo "the full kit. To score your own work, type just: make grade"
	@false
endif
