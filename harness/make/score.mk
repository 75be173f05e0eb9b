# Scoring and packing this checkout. Grading a class is in grader.mk, which the
# student edition does not have.

# $(call pass_on,NAMES): those of the variables that are set, as NAME=value
# words. The values travel in the environment, so any character is safe.
pass_on = $(foreach name,$(1),$(if $($(name)),"$(name)=$$$(name)"))

.PHONY: grade grade-checkout grade-class submit

build/score: $(call objects,$(call sources,base course judge score))
	@$(call cc_into_place,$(CFLAGS) $^)

## Learn: grade -- score your work as the instructor will
grade: $(if $(SUBMISSIONS),grade-class,grade-checkout)

grade-checkout: build/score
	@build/score grade $(call pass_on,FROM RUBRIC STEP SEED)

## Learn: submit -- pack your work for handing in
submit: build/score
	@build/score submit $(call pass_on,OUT)

ifeq ($(wildcard harness/make/grader.mk),)
grade-class:
	@echo "This is the student edition, which cannot grade a class: that needs"
	@echo "the full kit. To score your own work, type just: make grade"
	@false
endif
