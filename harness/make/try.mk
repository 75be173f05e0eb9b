# make try is a program of its own, so that a first make start need not wait for
# it. It is made of the tutor's parts, and named for its contents as the tutor is.

TRY_INPUTS := $(wildcard harness/tutor/try/*.[ch] harness/tutor/try/support/*.h)
TRY := $(TUTOR)-try-$(if $(filter-out $(TUTOR_GOALS),$(MAKECMDGOALS)),$(firstword \
    $(shell cat $(TRY_INPUTS) | cksum)))
TRY_OWN_PARTS := $(addprefix build/obj/tutor-$(notdir $(TRY))/,try.o tutor.o)
TRY_PARTS := $(TRY_OWN_PARTS) $(JUDGE_PARTS)

.PHONY: try

## Learn: try -- run a main that you wrote in an exercise
try: $(TRY)
	@exec $(TRY) $(OPTION_WORDS)

$(TRY): | $(TUTOR)
	@MAKEFLAGS= $(MAKE) -s -j$(CORES) $(TRY_PARTS)
	@$(call cc_into_place,$(TRY_PARTS))

$(TRY_OWN_PARTS):
	@$(call cc_into_place,$(LANGUAGE) -w -pipe -c -x c /dev/null $(addprefix -include , \
	    $(filter-out harness/tutor/main.c,$(call sources,$(if $(filter try.o,$(@F)),tutor/try,tutor)))))

build/check/tutor/hosts_test: | $(TRY)
build/check/tutor/try_test: | $(TRY) build/score
