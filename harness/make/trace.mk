# The programs that drive gdb. Each is built when it is first needed, from its
# own sources and the tutor's objects, and is named for its contents.

PRINTERS := $(or $(call course_files,printers.c),harness/debugger/plain/printers.c)
DEBUGGER_SOURCES := $(filter-out %/gather.c,$(call sources,debugger)) $(PRINTERS)
debugger_program = $(TUTOR)-$(1)-$(firstword $(shell cat harness/debugger/*.[ch] \
    $(PRINTERS) $(2) | cksum))

PROBE := $(call debugger_program,probe,harness/debugger/probe/*.[ch])
TRACER := $(call debugger_program,trace,harness/debugger/*/*.[ch] harness/tutor/trace/*.[ch])

PACKAGES_trace += gdb

.PHONY: probe trace debug-build

$(PROBE): | $(TUTOR)
	@MAKEFLAGS= $(MAKE) -s $(JUDGE_PARTS)
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(DEBUGGER_SOURCES) \
	    $(call sources,debugger/probe) $(JUDGE_PARTS))

$(TRACER): | $(TUTOR)
	@MAKEFLAGS= $(MAKE) -s $(JUDGE_PARTS)
	@$(call cc_into_place,$(LANGUAGE) -w -pipe $(DEBUGGER_SOURCES) \
	    $(call sources,debugger/trace tutor/trace) \
	    $(filter-out %/main.c,$(call sources,debugger/probe)) \
	    harness/tutor/tutor.c harness/tutor/screen.c $(JUDGE_PARTS))

## Learn: trace [STEP=03] -- one call, line by line and in pictures
trace: $(TRACER)
	@exec $(TRACER) $(OPTION_WORDS)

debug: export PRINTER := $(PROBE)
debug: $(PROBE)

# For .vscode/launch.json.
debug-build: $(TUTOR)
	@exec $(TUTOR) debug PREPARE=1 $(OPTION_WORDS)

# The tutor asks for this, with PROBE_FILE set.
probe: $(PROBE)
	@$(PROBE)

build/check/trace/evidence_test: $(call checked_objects,harness/debugger/gather.c \
    $(call sources,c course judge)) | $(PROBE)
build/check/trace/commands_test: $(call checked_objects,tests/kit/tutor/student.c) | $(TRACER)
