# The kit's own tests. Each tests/AREA/NAME_test.c is one program, linked with
# tests/kit/ and harness/base/. An area's rules add what else it needs:
#
#   build/check/AREA/NAME_test: more objects | programs that it runs
#   build/check/AREA/NAME_test: TEST_LIBS = ...

KIT_TESTS := $(filter-out tests/hidden/% tests/models/%,$(wildcard tests/*/*_test.c))
# ONLY=runner runs one area, and ONLY=runner/rle one file.
CHOSEN_TESTS := $(filter tests/$(ONLY)%,$(KIT_TESTS))
TEST_RESULTS := $(CHOSEN_TESTS:tests/%.c=build/check/%.result)
TEST_BASE := $(filter-out %_test.c,$(wildcard tests/kit/*.c)) $(call sources,base)

.PHONY: check check-all lint FORCE

$(OBJ)/checked/tests/%.o: PACKAGE_CFLAGS += $$($(PKG_CONFIG) --cflags check)

build/check/%_test: $(call checked_objects,tests/%_test.c $(TEST_BASE))
	@$(call cc_into_place,$(SANITIZE) $(filter %.o,$^) $(TEST_LIBS) \
	    $$($(PKG_CONFIG) --libs check))

# A program writes "PASSED FAILED SKIPPED" to its result file. One that dies
# before it can counts as a failure.
build/check/%.result: build/check/% FORCE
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
