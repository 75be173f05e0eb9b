# For the Makefile of a folder below the top: hands the whole command on to the
# kit's own Makefile.

TOP := $(patsubst %/harness/make/typing/subfolder.mk,%,$(lastword $(MAKEFILE_LIST)))
include $(TOP)/harness/make/this_course.mk $(TOP)/harness/make/options.mk

.SUFFIXES:
.DEFAULT_GOAL := hand-on
.PHONY: hand-on $(MAKECMDGOALS)

hand-on:
	@exec sh -c "$$(tr -d '\r' < $(TOP)/harness/make/typing/subfolder.sh)" sh \
	    $(TOP) '$(filter $(ALL_NAMES),$(TYPED_NAMES))' \
	    $(MAKE) $(call quoted_words,$(MAKECMDGOALS))

$(MAKECMDGOALS): hand-on
	@:
