# The kit's own tests. Each tests/kit/AREA/NAME_test.c is one program, linked with
# tests/kit/ and harness/base/. The lines at the end add what else it needs:
#
#   build/check/AREA/NAME_test: more objects | programs that it runs
#   build/check/AREA/NAME_test: TEST_LIBS = ...
#
# Each NAME_test.txt is a transcript: see tests/kit/transcripts/README.md.

TRANSCRIPTS := $(wildcard tests/kit/*/*_test.txt)
KIT_TESTS := $(sort $(basename $(wildcard tests/kit/*/*_test.c) $(TRANSCRIPTS)))
# ONLY=runner runs one area, and ONLY=runner/rle one file.
CHOSEN_TESTS := $(filter tests/kit/$(ONLY)%,$(KIT_TESTS))
# The longest start first, so that none is left to run alone at the end.
LONG_TESTS := $(filter $(addprefix tests/kit/,course/% editions/d% tutor/% explain/% grader/c%), \
    $(CHOSEN_TESTS))
TEST_PROGRAMS := $(patsubst tests/kit/%,build/check/%, \
    $(LONG_TESTS) $(filter-out $(LONG_TESTS),$(CHOSEN_TESTS)))
TEST_RESULTS := $(TEST_PROGRAMS:%=%.result)
TEST_BASE := $(wildcard tests/kit/*.c) $(call sources,base)

.PHONY: browsers check check-start check-all lint FORCE

$(OBJ)/fast/tests/%.o $(OBJ)/checked/tests/%.o: PACKAGE_CFLAGS += $$($(PKG_CONFIG) --cflags check)
$(foreach kind,objects checked_objects,$(call $(kind),$(wildcard tests/kit/*.c tests/kit/*/*.c))) \
    build/fuzz/readers: $(wildcard tests/kit/*.h tests/kit/*/*.h)

# These compute little, and compile in half the time unoptimised.
$(foreach folder,tests harness/course harness/judge harness/explain harness/score \
    harness/grader,$(OBJ)/checked/$(folder)/%.o): SANITIZE += -O0

# It links in a third of the time.
GOLD = $(if $(shell command -v ld.gold;),-fuse-ld=gold)

link_test = $(call cc_into_place,$(SANITIZE) $(GOLD) $(filter %.o,$^) $(TEST_LIBS) \
    $$($(PKG_CONFIG) --libs check))
link_plain_test = $(call cc_into_place,$(filter %.o,$^) $$($(PKG_CONFIG) --libs check))

build/check/%_test: $(call checked_objects,tests/kit/%_test.c $(TEST_BASE))
	@$(link_test)

# One program plays them all, and knows which by the name that it is run by. It does
# little but fork, which the sanitizers would make slow.
build/check/player: $(call objects,tests/kit/transcripts/player.c $(TEST_BASE))
	@$(link_plain_test)

$(TRANSCRIPTS:tests/kit/%.txt=build/check/%) build/check/browser/pages: build/check/player
	@mkdir -p $(@D) && rm -rf $(checksum_folder) && ln -sf ../player $@

# A program writes "PASSED FAILED SKIPPED" to its result file. One that dies
# before it can counts as a failure. All are built first, or each copy of the kit
# would compile for itself what is still missing.
build/check/%.result: build/check/% FORCE | check-start
	@echo 0 1 > $@; $< $@ || true

# The tests of one run share a folder. The tutor writes the starters, which they need.
check-start: $(TUTOR) $(TEST_PROGRAMS)
	@rm -rf build/check/shared; $(TUTOR)

check-all: $(TEST_RESULTS)
	@cat /dev/null $^ | awk '{ passed += $$1; failed += $$2; skipped += $$3 } \
	    END { printf "%d passed, %d failed%s\n", passed, failed, \
	        skipped ? ", " skipped " skipped" : ""; \
	    exit (failed > 0 || passed == 0) }'

## Maintain: check [ONLY=area] -- run the kit's own tests
check: | $(AFTER_SETUP)
	@$(call needs_full_kit,To judge your own work: make test)
	@$(MAKE) $(if $(findstring -j,$(MAKEFLAGS)),,-j$(CORES)) check-all

## Maintain: browsers -- test the pages in Chromium and Firefox
browsers: | $(AFTER_SETUP)
	@$(call needs_full_kit,To trace your own work: make trace)
	@$(MAKE) -s build/check/browser/pages $(TRACER) build/render-handouts build/grader
	@$(TUTOR) && build/check/browser/pages
PACKAGES_browsers += chromium firefox-esr cmark-gfm gdb $(GRADER_PACKAGES)

# The tests type their commands at the top, wherever this one was.
check browsers: export TYPED_IN =
PACKAGES_check += clang cmark-gfm gdb git libclang-rt-dev libxml2-utils llvm strace

# $(call tests,course/header edits/%): those programs.
tests = $(patsubst tests/kit/%,build/check/%,$(filter $(1:%=tests/kit/%_test),$(KIT_TESTS)))
# $(call parts,c course): the objects of those folders, but for any main.
parts = $(call checked_objects,$(filter-out %/main.c,$(call sources,$(1))))

$(call tests,course/header): $(call parts,c course)
$(call tests,course/promises edits/%): \
    $(call parts,c course judge repair explain) \
    $(call checked_objects,tests/kit/course/judging.c harness/debugger/gather.c)

build/check/editions/manifest: $(call checked_objects,tests/kit/editions/manifest.c \
    harness/course/manifest.c $(call sources,base))
	@$(link_test)
$(call tests,editions/update): | build/check/editions/manifest
$(call tests,editions/%): | $(AUTHOR) $(UPDATER) $(SCORER) $(TRY)
$(call tests,handouts/site editions/dist): | build/render-handouts
$(call tests,trace/% handouts/examples): | $(PROBE) $(TRACER)
$(call tests,tutor/%): | $(SCORER) $(TRY) $(PROBE) $(QUIZZER)
$(call tests,editions/dist tutor/hosts tutor/mishaps tutor/suites): | build/grader

# These judge hundreds of files and read a table for each, which the sanitizers
# would make slow. The course's other tests run the same code with them.
$(call tests,explain/% course/advice course/samples): build/check/%: $(call objects, \
    tests/kit/%.c tests/kit/kit.c tests/kit/course/judging.c harness/debugger/gather.c \
    harness/tutor/report.c harness/tutor/screen.c \
    $(call sources,base c course judge repair explain))
	@$(link_plain_test)
$(call tests,course/samples): | $(PROBE)
$(call tests,course/samples): $(call objects,tests/kit/course/sample.c \
    $(filter-out %/main.c,$(call sources,score)))
