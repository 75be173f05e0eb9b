# The options that people give to make, on its command line or in the
# environment. Each reaches its program exactly as it was typed.

# The variables on the command line, before any is overridden below.
TYPED_NAMES := $(foreach name,$(.VARIABLES), \
    $(if $(findstring command line,$(origin $(name))),$(name)))

OPTION_NAMES := STEP FROM SEED ANYWAY RUBRIC SUBMISSIONS OUT SANDBOX JOBS SHARD \
    GRADEBOOK COLUMN IMAGE STUDENTS SAMPLE ENGINE ARGS ONLY FOR FUZZ_SECONDS \
    ALL CELLS GENERATIONS ADJUST ADD REPLACE WEEKS
# These may mean something else in the environment, as NAME does on WSL.
TYPED_ONLY_NAMES := NAME KIT INTO
OPTION_NAMES += $(filter $(TYPED_ONLY_NAMES),$(TYPED_NAMES))
# These paths do not pass through base/options.c, which knows about "~".
PLAIN_PATH_NAMES := PATTERN PREFIX DESTDIR SANDBOX_SHOW

given = $(foreach name,$(1),$(if $(value $(name)),$(name)))

# $(call from_home,PATH): "~" or a leading "~/" made the home folder. Make can
# match the start of a text with blanks only by putting a mark there.
from_home = $(if $(findstring <start>~/,<start>$(1)/),$(subst \
    <start>~,$(or $(value HOME),~),<start>$(1)),$(1))

# Make expands a value whenever it uses or exports it, which would lose each $
# and run each $(shell). After := it never does.
$(foreach name,$(call given,$(OPTION_NAMES)), \
    $(eval override $(name) := $$(value $(name))) $(eval export $(name)))
$(foreach name,$(call given,$(PLAIN_PATH_NAMES)), \
    $(eval override $(name) := $$(call from_home,$$(value $(name)))) \
    $(eval export $(name)))

# A recipe ends its program's arguments with this: NAME=value for each option
# that was given. The values travel in the environment, so any character is safe.
OPTION_WORDS := $(foreach name,$(call given,$(OPTION_NAMES)),"$(name)=$$$(name)")

# $(call quoted,TEXT) is one word for the shell, and quoted_words one for each.
quoted = '$(subst ','\'',$(1))'
quoted_words = $(foreach word,$(1),$(call quoted,$(word)))
