# The programs that drive gdb. Each is built when it is first needed, from its
# own sources and the tutor's objects, and is named for its contents.

DEBUGGER_SOURCES := $(call sources,debugger)
DEBUGGER_PARTS = $(filter-out %/tutor.o,$(TUTOR_PARTS))
debugger_program = $(TUTOR)-$(1)-$(firstword $(shell cat harness/debugger/*.[ch] \
    harness/runtime/debugging.h $(2) | cksum))

PROBE := $(call debugger_program,probe,harness/debugger/probe/*.[ch])

.PHONY: probe

$(PROBE): | $(TUTOR)
	@MAKEFLAGS= $(MAKE) -s $(DEBUGGER_PARTS)
	@$(call cc_into_place,$(LANGUAGE) -pipe $(DEBUGGER_SOURCES) \
	    $(call sources,debugger/probe) $(DEBUGGER_PARTS))

# The tutor asks for this, with PROBE_FILE set.
probe: $(PROBE)
	@$(PROBE)

build/check/trace/evidence_test: $(call checked_objects,harness/tutor/evidence.c \
    $(call sources,course edits judge)) | $(PROBE)
