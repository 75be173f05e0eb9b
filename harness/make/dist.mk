# Editions of the kit: making one, showing which this is, and moving to the next.

.PHONY: dist new-step stub update version

## Teach: dist [RUBRIC=lab2] -- pack the full kit and the student edition
## Teach: new-step NAME=population -- write the skeleton of another step
## Teach: stub STEP=12 -- hand out its file in exercises/ as it is
dist new-step stub: $(if $(FULL_KIT),$(AUTHOR))
	@$(call needs_full_kit,To pack your own work: make submit)
	@exec $(AUTHOR) $@ $(OPTION_WORDS)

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

show_version = $(if $(MANIFEST),printf '%s: ' \
    $(call quoted,$(call course_setting,TITLE)); sed -n '/^version /p' $(MANIFEST),:)
show_edition = $(show_version)$(if $(MANIFEST),; sed -n 's/^title //p' $(MANIFEST))

## Learn: version -- which edition of the kit this is
version:
	@$(if $(MANIFEST),$(show_edition), \
	    echo 'This copy of the kit was not packed by make dist, so it has no version.')
