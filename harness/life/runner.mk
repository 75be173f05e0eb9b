# The runner, on the reference code (build/life) and on the student's own
# (build/mine/life), and build/explain, which needs neither.

ENGINE ?= list
PREFIX ?= /usr/local

PACKAGES_run += libncurses-dev zlib1g-dev
PACKAGES_life += libncurses-dev zlib1g-dev
PACKAGES_install += $(PACKAGES_life)

PATTERN_SOURCES := $(call sources,life/patterns lists) \
    $(patsubst %,harness/base/%.c,draft encoding files markup text)
RUNNER_SOURCES := $(call sources,life/runner life/runner/terminal life/patterns \
    lists base)

# $(call steps_in,FOLDER,.c): all but step 10, which the engine's objects hold.
steps_in = $(filter-out $(1)/10_%,$(sort $(wildcard $(1)/[0-9][0-9]_*$(2))))

# $(call where_typed,PROGRAM) ARGUMENTS: runs it in the folder where make was
# typed, so that the files that it reads and saves are the ones that were meant.
where_typed = top=$$PWD && cd "./$$TYPED_IN" && exec "$$top/$(1)"

# $(call assemble,STEPS) fills build/mine/, if the student has done those.
assemble = $(TUTOR) assemble $(1) $(OPTION_WORDS) 'PREVIEW=make life && build/life glider'

# The runner draws the handouts' figures, and cannot be built without the solutions.
FIGURE_RUNNER := $(if $(FULL_KIT),build/life)
handouts: $(FIGURE_RUNNER)
COURSE_BUILDS := build/explain build/life

.PHONY: life run explain install uninstall FORCE
FORCE:

# ncursesw and zlib are used if they are there. Each has a file of compiler
# flags that changes, and so brings a rebuild, only when it comes or goes.
OPTIONAL := $(OBJ)/optional
$(OPTIONAL)/ncursesw: HAVE = -DHAVE_NCURSESW
$(OPTIONAL)/zlib: HAVE = -DHAVE_ZLIB
$(OPTIONAL)/ncursesw $(OPTIONAL)/zlib: FORCE | $(AFTER_SETUP)
	@flags=$$($(PKG_CONFIG) --cflags $(@F) 2>/dev/null) && \
	    flags="$(HAVE) $$flags" || flags=; \
	test -f $@ && test "$$flags" = "$$(cat $@)" || \
	    { mkdir -p $(@D) && echo "$$flags" > $@.$$$$ && mv -f $@.$$$$ $@; }

both_objects = $(call objects,$(1)) $(call checked_objects,$(1))
USES_NCURSESW := $(call both_objects,$(patsubst %,harness/life/runner/terminal/%.c, \
    display player screen))
USES_ZLIB := $(call both_objects,harness/life/patterns/input.c)
$(USES_NCURSESW): $(OPTIONAL)/ncursesw
$(USES_NCURSESW): PACKAGE_CFLAGS += $$(cat $(OPTIONAL)/ncursesw)
$(USES_ZLIB): $(OPTIONAL)/zlib
$(USES_ZLIB): PACKAGE_CFLAGS += $$(cat $(OPTIONAL)/zlib)
LINT_FLAGS += -DHAVE_NCURSESW -DHAVE_ZLIB $$($(PKG_CONFIG) --cflags ncursesw zlib)

PATTERN_LIBS = $$($(PKG_CONFIG) --libs zlib 2>/dev/null)
RUNNER_LIBS = $(PATTERN_LIBS) $$($(PKG_CONFIG) --libs ncursesw 2>/dev/null) \
    $(ENGINE_LIBS) -lm
link_runner = $(call cc_into_place,$(CFLAGS) $(LDFLAGS) $(filter %.o,$^) \
    $(RUNNER_LIBS))

## Play: run [PATTERN=glider] -- watch your own code run (ENGINE=, ARGS=)
# ARGS is several words, so the shell reads it as part of the command.
STEPS_list := 06 07 08
STEPS_hash := 06 07 08 09
STEPS_bits := 07 10
run: tutor
	@test -n '$(STEPS_$(ENGINE))' || \
	    { echo "ENGINE is list, hash or bits, not \"$$ENGINE\"." >&2; exit 2; }
	@$(call assemble,$(STEPS_$(ENGINE)))
	@$(MAKE) -s build/mine/life
	@test -t 1 && ! grep -q HAVE $(OPTIONAL)/ncursesw && echo \
	    'For keys, zoom and saving, install ncurses: make setup run' && \
	    sleep 2 || true
	@$(call where_typed,build/mine/life) --engine $(ENGINE) $(ARGS) -- \
	    "$${PATTERN:-glider}"

# `$(TUTOR) assemble` must have filled build/mine/ before this make started.
build/mine/life: $(call objects,$(filter-out %/runner/options.c,$(RUNNER_SOURCES))) \
    $(OBJ)/fast/my-options.o $(MY_ENGINE_OBJECTS) $(call steps_in,build/mine,.o)
	@$(link_runner)

$(OBJ)/fast/my-options.o: harness/life/runner/options.c $(HEADERS) | $(AFTER_SETUP)
	@$(call cc_into_place,$(LANGUAGE) $(FAST_WARNINGS) $(CFLAGS) -DSTUDENT_BUILD \
	    -c $<)

## Play: explain [PATTERN=glider] -- one generation, stage by stage
## Play: explain CELLS='0,0 0,1 0,2' -- of your own cells (GENERATIONS=3)
explain: build/explain
	@$(call where_typed,build/explain) $(ARGS) "PATTERN=$$PATTERN" \
	    "CELLS=$$CELLS" "GENERATIONS=$$GENERATIONS"

build/explain: $(call objects,$(call sources,life/runner/explain) \
    harness/life/runner/board.c harness/base/options.c $(PATTERN_SOURCES))
	@$(call cc_into_place,$(CFLAGS) $(LDFLAGS) $^ $(PATTERN_LIBS))

## Play: life -- build build/life from the reference code
life: build/life
	@echo 'build/life is ready. Try: build/life gosper-gun'

ifeq ($(and $(FULL_KIT),$(call steps_in,solutions,.c)),)
build/life: FORCE
	@echo 'build/life is made from all of solutions/, which this copy of the kit' \
	    'does not have.' >&2
	@echo '`make run` builds the same program from your own code.' >&2; exit 1
else
build/life: $(call objects,$(RUNNER_SOURCES) $(call steps_in,solutions,.c)) \
    $(ENGINE_OBJECTS)
	@$(link_runner)
endif

## Play: install [PREFIX=dir] -- install build/life and its manual page
install uninstall: export INSTALL_ROOT = $(DESTDIR)$(PREFIX)
install: build/life
	@mkdir -p "$$INSTALL_ROOT/bin" "$$INSTALL_ROOT/share/man/man1" && \
	    install -m 755 build/life "$$INSTALL_ROOT/bin/life" && \
	    install -m 644 harness/life/runner/life.1 "$$INSTALL_ROOT/share/man/man1" || \
	    { echo 'Choose a folder that you may write to, as in:' \
	        'make install PREFIX=$$HOME/.local' >&2; exit 1; }
	@echo "Installed $$INSTALL_ROOT/bin/life and its manual page, life(1)."

uninstall:
	@rm -f "$$INSTALL_ROOT/bin/life" "$$INSTALL_ROOT/share/man/man1/life.1"

# The kit's own tests of all this.
ifneq ($(wildcard tests/kit/runner),)
PACKAGES_fuzz += clang libclang-rt-dev zlib1g-dev
PACKAGES_check += $(PACKAGES_life) $(PACKAGES_fuzz) tmux libxml2-utils
PACKAGES_lint += $(PACKAGES_life)
PACKAGES_golly-load += golly $(PACKAGES_life)
PACKAGES_golly-run += $(PACKAGES_golly-load)
PACKAGES_ci-extras += $(PACKAGES_golly-load)

REFERENCE_RUNNER := $(RUNNER_SOURCES) $(call steps_in,solutions,.c)

build/check/patterns/formats_test build/check/runner/parts_test: \
    $(call checked_objects,$(PATTERN_SOURCES))
build/check/patterns/formats_test build/check/runner/parts_test: \
    TEST_LIBS = $(PATTERN_LIBS)
build/check/runner/parts_test: $(call checked_objects,$(patsubst %,harness/life/runner/%.c, \
    memory rescue terminal/camera terminal/history terminal/save))
$(patsubst %,build/check/%_test,patterns/files runner/command runner/terminal): \
    | build/check/runner/life build/check/runner/faulty
$(patsubst %,build/check/%_test,editions/dist grader/released handouts/examples \
    handouts/site patterns/files runner/command runner/make tutor/progress): | build/life
build/check/runner/explain_test build/check/tutor/typing_test \
    build/check/editions/dist_test: | build/explain

# It computes little, and compiles in half the time unoptimised.
$(OBJ)/checked/harness/life/runner/%.o: SANITIZE += -O0
build/check/runner/life: LDFLAGS += $(SANITIZE)
build/check/runner/life: $(call checked_objects,$(REFERENCE_RUNNER)) \
    $(ENGINE_CHECKED_OBJECTS)
	@$(link_runner)

build/check/runner/faulty: LDFLAGS += \
    -Wl,--wrap=next_generation,--wrap=draw_world,--wrap=run_life
build/check/runner/faulty: $(ENGINE_OBJECTS) \
    $(call objects,$(REFERENCE_RUNNER) tests/kit/runner/faults.c)
	@$(link_runner)

.PHONY: ci-extras fuzz golly-load golly-run

ci-extras: golly-run

## Maintain: fuzz [FUZZ_SECONDS=60] -- libFuzzer on the pattern readers
fuzz: build/fuzz/readers
	@mkdir -p build/fuzz/corpus
	$< -max_total_time="$${FUZZ_SECONDS:-60}" -max_len=1024 -verbosity=0 \
	    -print_final_stats=1 -dict=tests/kit/patterns/fuzz.dict \
	    -artifact_prefix=build/fuzz/ build/fuzz/corpus tests/kit/patterns/cases

build/check/patterns/files_test: | build/fuzz/readers
build/fuzz/readers: override CC = clang
build/fuzz/readers: tests/kit/patterns/fuzz_target.c harness/lists/cells.c \
    $(filter-out %/source.c %/svg.c %/typed.c,$(call sources,life/patterns)) \
    harness/base/encoding.c harness/base/text.c $(HEADERS) | $(AFTER_SETUP)
	@$(call cc_into_place,$(LANGUAGE) $(SANITIZE) -fsanitize=fuzzer -DHAVE_ZLIB \
	    $(filter %.c,$^) $(PATTERN_LIBS))

## Maintain: golly-load -- load Golly's patterns as bgolly does
## Maintain: golly-run -- that, and agree after 1,000 generations
golly-load golly-run: build/life
	@$(call script,tests/kit/runner/golly.sh) $(if $(filter golly-run,$@),1000,0)
endif
