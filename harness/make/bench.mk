# `make bench` runs each target in BENCHES, never two at once. Other rules add
# bench-AREA to it, or to OTHER_BENCHES if it is to run only when asked for.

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
