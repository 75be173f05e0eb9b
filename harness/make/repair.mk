# The tests of the small edits, and the benchmark of the search.

EDIT_SOURCES := $(filter-out %/search.c %/sieve.c %/mutants.c,$(call sources,repair))

$(patsubst tests/kit/%.c,build/check/%,$(wildcard tests/kit/edits/*_test.c)): \
    $(call checked_objects,$(call sources,c) $(EDIT_SOURCES) harness/explain/edit_kinds.c)

BENCHES += $(if $(FULL_KIT),bench-slips)
.PHONY: bench-slips

build/bench/slips: $(call objects,tests/kit/bench/slips.c tests/kit/course/sample.c \
    $(filter-out %/main.c,$(call sources,c course judge repair explain score))) $(BENCH_OBJECTS)
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-slips: build/bench/slips tutor
	@$(call needs_full_kit,To time your own engines: make bench ONLY=mine)
	@$< $(OPTION_WORDS)
