# $(call course_setting,TITLE) is COURSE_TITLE, from include/this_course.h.

# Empty, unless make was typed in a folder below.
TO_TOP := $(patsubst %harness/make/this_course.mk,%,$(lastword $(MAKEFILE_LIST)))

course_setting = $(shell sed -n 's/^.define COURSE_$(1) *"\(.*\)".*/\1/p' \
    $(TO_TOP)include/this_course.h)

# $(call course_files,*.mk): those among the course's own programs.
COURSE_PROGRAMS := $(call course_setting,PROGRAMS)
course_files = $(if $(COURSE_PROGRAMS),$(sort $(wildcard $(TO_TOP)$(COURSE_PROGRAMS)/$(1))))
