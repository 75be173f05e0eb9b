# Format, static analysis and strict warnings. ONLY=harness/judge narrows them
# to the files whose names start that way.

ALL_C = $(filter $(ONLY)%,$(shell find include harness tests \
    $(wildcard solutions) -name '*.[ch]' | sort))
# The sample answers are wrong on purpose, so only their layout is checked.
RIGHT_C = $(filter-out solutions/mistakes/% solutions/styles/% %.h,$(ALL_C))
SCRIPTS = $(wildcard .ci/*) $(shell find harness tests -name '*.sh' | sort)
# An area's rules add the flags that its files need, with +=.
LINT_FLAGS += $(LANGUAGE) $$($(PKG_CONFIG) --cflags check) \
    -Itests/kit/course/second/include
# clang-tidy's analyzer takes ten times as long as its other checks. So it gets the
# files that were changed last, or with ALL=1 every one.
MOST_ANALYZED := 25
CHANGED_LAST = $(shell { git ls-files -om --exclude-standard; \
    git log -n 200 --format= --name-only; } 2> /dev/null)
ANALYZED = $(if $(ALL),$(RIGHT_C),$(shell printf '%s\n' \
    $(filter $(RIGHT_C),$(CHANGED_LAST)) $(RIGHT_C) | awk '!seen[$$0]++' | \
    head -n $(MOST_ANALYZED)))

# Its other checks spend most of their time in the system's headers. So they get each
# folder of harness/ as one file, which includes the others.
JOINED = $(filter-out harness/runtime/suites/% harness/course/stubs/%, \
    $(filter harness/%,$(RIGHT_C)))
join_folders = rm -rf build/lint && mkdir -p build/lint && for file in $(JOINED:harness/%=%); do \
    echo "\#include \"$$file\" // NOLINT" >> build/lint/$$(dirname $$file | tr / +).c; done

# $(call tidy,FILES,HOW MANY AT A TIME,OPTIONS). Starting clang-tidy costs more than
# checking a file, but its analyzer carries state from one file to the next.
tidy = $(if $(strip $(1)),echo $(1) | xargs -n $(2) -P $(CORES) sh -c \
    'report=$$(clang-tidy --quiet $(3) "$$@" -- $$0 2>&1) || \
        { echo "$$report"; exit 1; }' "$(LINT_FLAGS)")

## Maintain: lint [ALL=1] -- format, analysis and strict warnings
lint: | $(AFTER_SETUP)
	@$(call needs_full_kit,The warnings about your own code are in: make test)
	@clang-format --dry-run --Werror $(ALL_C)
	@$(if $(strip $(SCRIPTS)),shellcheck $(SCRIPTS))
	@echo $(RIGHT_C) | xargs -n 8 -P $(CORES) \
	    $(CC) $(LINT_FLAGS) $(WARNINGS) -Werror -fsyntax-only
	@$(call tidy,$(ANALYZED),1)
	@$(join_folders)
	@$(call tidy,$(if $(ALL),,$(if $(JOINED),build/lint/*.c) \
	    $(filter-out $(JOINED),$(RIGHT_C))),16,"--checks=-clang-analyzer-*")
	@echo "lint: $(words $(ALL_C)) C files and $(words $(SCRIPTS)) scripts are clean"

PACKAGES_lint += clang-format clang-tidy shellcheck $(PACKAGES_check)
