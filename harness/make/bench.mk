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
	    $(sort $(patsubst bench-%,%,$(BENCHES) $(OTHER_BENCHES))) >&2; exit 2

BENCHES += $(if $(FULL_KIT),bench-slips bench-tutor)
.PHONY: bench-slips bench-tutor

build/bench/slips: $(call objects,tests/kit/course/sample.c \
    $(filter-out %/main.c,$(call sources,c course judge repair explain score)))
build/bench/slips build/bench/tutor: build/bench/%: $(call objects,tests/kit/bench/%.c) \
    $(BENCH_OBJECTS)
	@$(call cc_into_place,$(CFLAGS) $^ -lm)

bench-slips bench-tutor: bench-%: build/bench/% $(TUTOR)
	@$(call needs_full_kit,To time your own engines: make bench ONLY=mine)
	@$< $(OPTION_WORDS)
