# Stops a misspelt command before any of it runs. Left to itself, make would take
# `make reset 03` for two goals and reset another step, and would ignore step=03.
# Nor may a command pass over an option that was meant for another.

COURSE_SPELLING := $(call course_files,spelling.awk)

# A make that another has started gets its words from a rule, not from a person.
ifeq ($(MAKELEVEL),0)
# The everyday commands need no second look, and so no time.
ifneq ($(strip $(filter-out $(TUTOR_GOALS) build/%,$(MAKECMDGOALS)) \
    $(filter-out $(OPTION_NAMES),$(TYPED_NAMES))),)
ifneq ($(shell awk "$$(cat harness/make/typing/spelling.awk $(COURSE_SPELLING) | tr -d '\r'; \
    $(if $(COURSE_SPELLING),,echo 'function take_course_word(word) { return 0 }'))" \
    '$(MAKEFILE_LIST)' '$(sort $(ALL_NAMES))' '$(call course_setting,FILE)' \
    $(call quoted_words,$(MAKECMDGOALS)) \
    $(foreach name,$(sort $(TYPED_NAMES)),$(call quoted,$(name)=$(value $(name)))) \
    >&2 || test $$? != 3 || echo misspelt),)
$(error Nothing was run)
endif
endif

TYPED_GOALS := $(or $(MAKECMDGOALS),$(.DEFAULT_GOAL))
USED_NAMES := $(sort $(foreach goal,$(TYPED_GOALS),$(OPTIONS_$(goal))))
UNUSED_NAMES := $(call given,$(filter-out $(USED_NAMES), \
    $(filter $(ALL_NAMES),$(sort $(TYPED_NAMES)))))
ifneq ($(strip $(UNUSED_NAMES)),)
$(shell printf '%s\n' \
    $(call quoted,make $(TYPED_GOALS) does not use: $(strip $(UNUSED_NAMES))) \
    'It takes$(if $(USED_NAMES),: $(USED_NAMES), no options.)' >&2)
$(error Nothing was run)
endif

endif
