# The engines: the reference code, or the student's where there is none.
BENCHES += $(if $(FULL_KIT),bench-engines,bench-mine)
OTHER_BENCHES += bench-mine
PACKAGES_bench += golly

.PHONY: bench-engines bench-mine

build/bench/engines: $(call objects,harness/life/bench/engines.c) $(BENCH_OBJECTS)
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-engines: build/bench/engines build/life
	@build/bench/engines build/life build/bench/patterns

## Play: bench ONLY=mine -- race your three engines, and Golly
bench-mine: build/bench/engines tutor
	@$(call assemble,06 08)
	@$(MAKE) -s build/mine/life
	@build/bench/engines build/mine/life build/bench/patterns

build/check/bench/figures_test: $(call checked_objects,harness/base/bench/measure.c) | build/bench/engines
