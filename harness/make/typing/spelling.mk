# Stops a misspelt command before any of it runs. Left to itself, make would take
# `make reset 03` for two goals and reset another step, and would ignore step=03.

# A make that another has started gets its words from a rule, not from a person.
ifeq ($(MAKELEVEL),0)
# The everyday commands need no second look, and so no time.
ifneq ($(strip $(filter-out $(TUTOR_GOALS) build/%,$(MAKECMDGOALS)) \
    $(filter-out $(OPTION_NAMES),$(TYPED_NAMES))),)

ifneq ($(shell awk "$$(tr -d '\r' < harness/make/typing/spelling.awk)" \
    '$(MAKEFILE_LIST)' '$(OPTION_NAMES) $(TYPED_ONLY_NAMES) $(PLAIN_PATH_NAMES)' \
    $(call quoted_words,$(MAKECMDGOALS)) \
    $(foreach name,$(sort $(TYPED_NAMES)),$(call quoted,$(name)=$(value $(name)))) \
    >&2 || test $$? != 3 || echo misspelt),)
$(error Nothing was run)
endif

endif
endif
