# Scoring and packing this checkout. Grading a class is in grader.mk, which the
# student edition does not have.

.PHONY: grade grade-checkout grade-class submit

# A student waits for this too, so it is made of the tutor's parts.
SCORE_SOURCES := $(filter-out $(TUTOR_EXTRAS:=.c),$(call sources,score))
build/score: $(SCORE_SOURCES) $(TUTOR_INPUTS) $(HEADERS) | $(TUTOR)
	@MAKEFLAGS= $(MAKE) -s $(JUDGE_PARTS)
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(SCORE_SOURCES) $(JUDGE_PARTS))

## Learn: grade -- score your work as the instructor will
grade: $(if $(SUBMISSIONS),grade-class,grade-checkout)

grade-checkout: build/score
	@build/score grade $(OPTION_WORDS)

## Learn: submit -- pack your work for handing in
submit: build/score
	@build/score submit $(OPTION_WORDS)

ifeq ($(wildcard harness/make/grader.mk),)
grade-class:
	@echo "This is the student edition, which cannot grade a class: that needs"
	@echo "the full kit. To score your own work, type just: make grade"
	@false
endif
