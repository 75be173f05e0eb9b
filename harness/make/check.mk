# The kit's own tests. Each tests/kit/AREA/NAME_test.c is one program, linked with
# tests/kit/ and harness/base/. An area's rules add what else it needs:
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
LONG_TESTS := $(filter $(addprefix tests/kit/,course/% tutor/% explain/% grader/c%), \
    $(CHOSEN_TESTS))
TEST_PROGRAMS := $(patsubst tests/kit/%,build/check/%, \
    $(LONG_TESTS) $(filter-out $(LONG_TESTS),$(CHOSEN_TESTS)))
TEST_RESULTS := $(TEST_PROGRAMS:%=%.result)
TEST_BASE := $(wildcard tests/kit/*.c) $(call sources,base)

.PHONY: check check-all lint FORCE

$(OBJ)/checked/tests/%.o: PACKAGE_CFLAGS += $$($(PKG_CONFIG) --cflags check)
$(call checked_objects,$(wildcard tests/kit/*.c tests/kit/*/*.c)) build/fuzz/readers: \
    $(wildcard tests/kit/*.h tests/kit/*/*.h)

# These compute little, and compile in half the time unoptimised.
$(OBJ)/checked/tests/%.o $(OBJ)/checked/harness/grader/%.o: SANITIZE += -O0

# It links in a third of the time.
GOLD = $(if $(shell command -v ld.gold;),-fuse-ld=gold)

link_test = $(call cc_into_place,$(SANITIZE) $(GOLD) $(filter %.o,$^) $(TEST_LIBS) \
    $$($(PKG_CONFIG) --libs check))

build/check/%_test: $(call checked_objects,tests/kit/%_test.c $(TEST_BASE))
	@$(link_test)

# One program plays them all, and knows which by the name that it is run by.
build/check/player: $(call checked_objects,tests/kit/transcripts/player.c \
    tests/kit/handouts/console.c $(TEST_BASE))
	@$(link_test)

$(TRANSCRIPTS:tests/kit/%.txt=build/check/%): build/check/player | tutor
	@mkdir -p $(@D) && rm -rf $(seal_folder) && ln -sf ../player $@

# A program writes "PASSED FAILED SKIPPED" to its result file. One that dies
# before it can counts as a failure. All are built first, or each copy of the kit
# would compile for itself what is still missing.
build/check/%.result: build/check/% FORCE | $(TEST_PROGRAMS)
	@echo 0 1 > $@; $< $@ || true

check-all: $(TEST_RESULTS)
	@cat /dev/null $^ | awk '{ passed += $$1; failed += $$2; skipped += $$3 } \
	    END { printf "%d passed, %d failed%s\n", passed, failed, \
	        skipped ? ", " skipped " skipped" : ""; \
	    exit (failed > 0 || passed == 0) }'

## Maintain: check [ONLY=area] -- run the kit's own tests
check: | $(AFTER_SETUP)
	@$(call needs_full_kit,To judge your own work: make test)
	@$(MAKE) $(if $(findstring -j,$(MAKEFLAGS)),,-j$(CORES)) check-all
