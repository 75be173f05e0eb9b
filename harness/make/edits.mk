# The tests of the small edits, and the benchmark of the search.

$(patsubst tests/%.c,build/check/%,$(wildcard tests/edits/*_test.c)): \
    $(call checked_objects,$(call sources,edits) harness/explain/edit_kinds.c)

BENCHES += $(if $(FULL_KIT),bench-slips)
.PHONY: bench-slips

build/bench/slips: $(call objects,harness/bench/slips.c $(filter-out %/main.c, \
    $(call sources,course edits judge search tally explain score))) $(BENCH_OBJECTS)
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-slips: build/bench/slips tutor
	@$(call needs_full_kit,To time your own engines: make bench ONLY=mine)
	@$< $(OPTION_WORDS)
