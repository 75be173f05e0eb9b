# Editions of the kit: making one, showing which this is, and moving to the next.
# Both programs are named for their contents, as the tutor is.

# $(call checksum_for,GOALS,FILES) reads them only if one of the goals may be made.
checksum_for = $(if $(filter $(1) check-all build/check/%,$(MAKECMDGOALS)),$(firstword \
    $(shell cat /dev/null $(wildcard $(2)) | cksum)))

AUTHOR := $(TUTOR)-author-$(call checksum_for,dist new-step stub, \
    harness/grader/author/*.[ch] harness/score/tarball.[ch])
UPDATER := build/tutor/update-$(call checksum_for,update, \
    include/this_course.h harness/tutor/update/*.[ch] harness/course/*.[ch] harness/base/*.[ch])

.PHONY: dist new-step stub update version

## Teach: dist [RUBRIC=lab2] -- pack the full kit and the student edition
## Teach: new-step NAME=population -- write the skeleton of another step
## Teach: stub STEP=11 -- hand out that file of exercises/ as it is now
dist new-step stub: $(if $(FULL_KIT),$(AUTHOR))
	@$(call needs_full_kit,To pack your own work: make submit)
	@exec $(AUTHOR) $@ $(OPTION_WORDS)

AUTHOR_PARTS = $(JUDGE_PARTS)
$(AUTHOR): | $(AFTER_SETUP)
	@MAKEFLAGS= $(MAKE) -s -j$(CORES) $(AUTHOR_PARTS)
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(call sources,grader/author) \
	    harness/score/tarball.c $(AUTHOR_PARTS))

# Half of one edition and half of another may not compile, so an update that was
# cut off is finished by the program that began it.
ifneq ($(wildcard harness/edition-unfinished.txt),)
UPDATER := $(or $(lastword $(filter-out %.tmp,$(wildcard build/tutor/update-*))),$(UPDATER))
ifeq ($(filter update,$(MAKECMDGOALS))$(MAKELEVEL),0)
$(info An update was cut off. Your work is safe. To finish it: make update KIT=archive)
endif
endif

## Learn: update KIT=archive -- bring in a new edition; your work is kept
update: $(UPDATER)
	@exec $(UPDATER) $(OPTION_WORDS)

$(UPDATER): | $(AFTER_SETUP)
	@$(call cc_into_place,$(LANGUAGE) -w -pipe -x c /dev/null \
	    $(addprefix -include ,$(call sources,base tutor/update) \
	        harness/course/manifest.c))

show_version = $(if $(MANIFEST),printf '%s: ' \
    $(call quoted,$(call course_setting,TITLE)); sed -n '/^version /p' $(MANIFEST),:)
show_edition = $(show_version)$(if $(MANIFEST),; sed -n 's/^title //p' $(MANIFEST))

## Learn: version -- which edition of the kit this is
version:
	@$(if $(MANIFEST),$(show_edition), \
	    echo 'This copy of the kit was not packed by make dist, so it has no version.')

$(patsubst %,build/check/editions/%_test,pages update weeks): \
    | $(TUTOR) $(AUTHOR) $(UPDATER)
build/check/editions/weeks_test build/check/editions/restore_test: | build/score
build/check/editions/update_test: $(call checked_objects,harness/course/manifest.c)
build/check/editions/pages_test: $(call checked_objects,harness/grader/author/students.c \
    harness/grader/author/contents.c tests/kit/editions/edition.c \
    $(call sources,course)) | build/render-handouts
build/check/tutor/editions_test build/check/handouts/walks_test: | $(AUTHOR)
