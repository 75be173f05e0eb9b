# Type `make help` for the commands. The longer rules are in harness/make/.

.DEFAULT_GOAL := help

include $(addprefix harness/make/,this_course.mk options.mk build.mk tutor.mk)
include $(filter-out $(MAKEFILE_LIST),$(sort $(wildcard harness/make/*.mk)) \
    $(call course_files,*.mk))
include harness/make/typing/spelling.mk

.PHONY: help clean

# Each "## group: usage -- what it does" line in the rules is one line of help.
# make dist takes out those that are not for students.
help:
	@$(show_edition)
	@for group in Learn Play Teach Maintain; do \
	    cat $(filter-out Makefile,$(MAKEFILE_LIST)) Makefile | tr -d '\r' | \
	        sed -n "s/^## $$group: //p" | \
	        awk -F ' -- ' -v group=$$group 'NR == 1 { print group } \
	            { printf "  make %-29s %s\n", $$1, $$2 }'; \
	done

## Learn: clean -- remove build/; your work is kept
clean:
	@$(call script,harness/make/clean.sh)
