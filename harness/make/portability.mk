# Other machines than this one, outside CI. See handouts/architecture.md.

DEBIAN_ROOT ?= build/portability/debian13
# The host's apt settings name one, unless the host is no Debian.
DEBIAN_MIRROR ?=
PACKAGES_portability += debootstrap bubblewrap llvm original-awk libarchive-tools \
    $(PACKAGES_run) $(PACKAGES_ci-extras)

.PHONY: portability student-programs

## Maintain: portability [ONLY=arm] -- try Debian 13, aarch64, gdbs and macOS
portability: | $(AFTER_SETUP)
	@$(call needs_full_kit,What has been tried is in handouts/architecture.md.)
	@DEBIAN_ROOT='$(DEBIAN_ROOT)' DEBIAN_MIRROR='$(DEBIAN_MIRROR)' \
	    sh tests/kit/portability/run.sh $$ONLY

# All that a student's commands build with make, rather than through the judge.
# The course's rules, which name some of them, are read after these.
student-programs: tutor
	@$(MAKE) $(TRY) $(PROBE) $(TRACER) $(UPDATER) $(SCORER) \
	    build/render-handouts $(COURSE_BUILDS)

# A judge for this machine, which builds as it would on a Mac.
build/portability/build-for-macos: tests/kit/portability/build_for_macos.c \
    $(call sources,base c course judge) $(HEADERS)
	@$(call cc_into_place,$(LANGUAGE) -DFOR_MACOS $(filter %.c,$^))
