# Each goal lists the Debian packages that it needs, as PACKAGES_goal.
# packages.txt has their names on other systems.

STUDENT_PACKAGES := gcc libc6-dev binutils make pkg-config check valgrind \
    $(if $(filter clang,$(notdir $(CC))),clang libclang-rt-dev)
# make test works without these, so a failure to get them stops nothing.
EXTRA_PACKAGES := gdb
OTHER_GOALS := $(filter-out setup start,$(MAKECMDGOALS))
GOAL_PACKAGES = $(sort $(foreach goal,$(or $(FOR),$(OTHER_GOALS),run),$(PACKAGES_$(goal))))

.PHONY: setup

# make start goes on without the packages, because it may get by without them.
## Learn: setup [GOAL] -- install what is missing for a goal
setup:
	@EXTRA_PACKAGES='$(EXTRA_PACKAGES)' \
	    $(call script,harness/make/setup.sh) $(STUDENT_PACKAGES) $(GOAL_PACKAGES) \
	    $(if $(filter start,$(MAKECMDGOALS)),|| true)
