# `make bench` runs each target in BENCHES, never two at once. An area's rules
# add bench-AREA to it, and link their program with BENCH_OBJECTS.

BENCH_OBJECTS := $(call objects,harness/base/bench/measure.c $(call sources,base))

.PHONY: bench

## Maintain: bench [ONLY=area] -- measure speed against the targets
bench: | $(AFTER_SETUP)
	@status=0; \
	for part in $(if $(ONLY),"bench-$$ONLY",$(BENCHES)); do \
	    $(MAKE) "$$part" || status=1; \
	    echo; \
	done; \
	exit $$status

bench-%:
	@echo "There is no benchmark '$${ONLY:-$*}' here. ONLY can be:" \
	    $(sort $(BENCHES:bench-%=%) mine) >&2; exit 2

# The engines: the reference code, or the student's where there is none.
BENCHES += $(if $(FULL_KIT),bench-engines,bench-mine)
PACKAGES_bench += golly

.PHONY: bench-engines bench-mine

build/bench/engines: $(call objects,harness/life/bench/engines.c) $(BENCH_OBJECTS)
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-engines: build/bench/engines build/life
	@build/bench/engines build/life build/bench/patterns

## Play: bench ONLY=mine -- race your three engines, and Golly
bench-mine: build/bench/engines tutor
	@$(TUTOR) assemble 06 08 $(OPTION_WORDS)
	@$(MAKE) -s build/mine/life
	@build/bench/engines build/mine/life build/bench/patterns

build/check/bench/engines_test: $(call checked_objects,harness/base/bench/measure.c) \
    | build/bench/engines
