# Format, static analysis and strict warnings. ONLY=harness/judge narrows them
# to the files whose names start that way.

ALL_C = $(filter $(ONLY)%,$(shell find include harness tests \
    $(wildcard solutions) -name '*.[ch]' | sort))
# The sample answers are wrong on purpose, so only their layout is checked.
RIGHT_C = $(filter-out solutions/mistakes/% solutions/styles/% \
    tests/kit/grader/cases/% %.h,$(ALL_C))
SCRIPTS = $(wildcard .ci/*) $(shell find harness tests -name '*.sh' | sort)
# An area's rules add the flags that its files need, with +=.
LINT_FLAGS += $(LANGUAGE) $$($(PKG_CONFIG) --cflags check) \
    -Itests/kit/course/second/include
# How many states clang-tidy's analyzer explores in one function. Its own limit,
# 225000, takes six times as long.
ANALYZER_STATES = 20000
ANALYZER_FLAGS = -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STATES)

## Maintain: lint -- format, analysis and strict warnings
lint: | $(AFTER_SETUP)
	@$(call needs_full_kit,The warnings about your own code are in: make test)
	@clang-format --dry-run --Werror $(ALL_C)
	@$(if $(strip $(SCRIPTS)),shellcheck $(SCRIPTS))
	@echo $(RIGHT_C) | xargs -n 8 -P $(CORES) \
	    $(CC) $(LINT_FLAGS) $(WARNINGS) -Werror -fsyntax-only
	@echo $(RIGHT_C) | xargs -n 1 -P $(CORES) sh -c \
	    'report=$$(clang-tidy --quiet "$$1" -- $$0 2>&1) || \
	        { echo "$$report"; exit 1; }' "$(LINT_FLAGS) $(ANALYZER_FLAGS)"
	@echo "lint: $(words $(ALL_C)) C files and $(words $(SCRIPTS)) scripts are clean"

PACKAGES_lint += clang-format clang-tidy shellcheck $(PACKAGES_check)
