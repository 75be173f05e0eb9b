# Type `make help` for the commands. The longer rules are in harness/make/.

.DEFAULT_GOAL := help

FIRST_RULES := harness/make/options.mk harness/make/build.mk harness/make/tutor.mk
include $(FIRST_RULES)
include $(filter-out $(FIRST_RULES),$(sort $(wildcard harness/make/*.mk)))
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
