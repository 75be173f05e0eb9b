# The options that people give to make, on its command line or in the
# environment. Each reaches its program exactly as it was typed.

# The variables on the command line, before any is overridden below.
TYPED_NAMES := $(foreach name,$(.VARIABLES), \
    $(if $(findstring command line,$(origin $(name))),$(name)))

# $(call takes,GOALS,NAMES) says which options those goals use. Any other that is
# typed is refused, by typing/spelling.mk, and one in the environment is ignored.
ALL_NAMES :=
takes = $(foreach goal,$(1),$(eval OPTIONS_$(goal) := $(2)))$(eval ALL_NAMES += $(2))

JUDGING := FROM SEED RUBRIC
MARKING := SUBMISSIONS OUT RUBRIC STEP SEED SANDBOX SANDBOX_SHOW
REPORTING := OUT GRADEBOOK COLUMN REPLACE ADJUST REMOVE
$(call takes,test watch hint,STEP ALL $(JUDGING))
$(call takes,start,STEP ALL FOR $(JUDGING))
$(call takes,debug debug-build my-tests solution try trace mutants quiz-checkout,STEP $(JUDGING))
$(call takes,reset restore,STEP FROM RUBRIC)
$(call takes,setup,FOR)
$(call takes,update,KIT INTO ANYWAY)
$(call takes,submit dist github,OUT RUBRIC STEP)
$(call takes,new-step,NAME)
$(call takes,stub,STEP)
$(call takes,grade-checkout,STEP $(JUDGING))
$(call takes,grade-class,$(MARKING) $(REPORTING) ADD JOBS SHARD)
$(call takes,grade,SUBMISSIONS \
    $(OPTIONS_grade-$(if $(value SUBMISSIONS),class,checkout)))
$(call takes,grade-merge,$(REPORTING))
$(call takes,grade-reports,$(REPORTING) RUBRIC STEP)
$(call takes,similar,OUT GRADEBOOK COLUMN ADJUST)
QUIZ_GOAL := quiz-$(if $(filter OUT,$(TYPED_NAMES)),class,checkout)
$(call takes,quiz-class,OUT STEP SEED JOBS SANDBOX SANDBOX_SHOW)
$(call takes,quiz,OUT $(OPTIONS_$(QUIZ_GOAL)))
$(call takes,term,WEEKS OUT)
$(call takes,gradescope,OUT RUBRIC STEP SEED)
$(call takes,prairielearn,OUT RUBRIC STEP SEED IMAGE)
$(call takes,grade-for-gradescope grade-for-prairielearn,$(MARKING))
$(call takes,check check-all portability,ONLY)
$(call takes,lint,ONLY ALL)
$(call takes,fuzz,FUZZ_SECONDS)
$(call takes,bench-grader,STUDENTS SAMPLE SANDBOX SANDBOX_SHOW)
$(call takes,bench-slips,FROM)
$(call takes,bench,ONLY $(OPTIONS_bench-grader) $(OPTIONS_bench-slips))

# These may mean something else in the environment, as NAME does on WSL.
TYPED_ONLY_NAMES := NAME KIT INTO REMOVE
# These paths do not pass through base/options.c, which knows about "~".
PLAIN_PATH_NAMES := SANDBOX_SHOW

include $(call course_files,options.mk)

OPTION_NAMES := $(filter-out $(PLAIN_PATH_NAMES) \
    $(filter-out $(TYPED_NAMES),$(TYPED_ONLY_NAMES)),$(sort $(ALL_NAMES)))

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

# A recipe ends its program's arguments with this: NAME=value for each of its
# goal's options that was given. The values travel in the environment, so any
# character is safe.
OPTION_WORDS = $(foreach name,$(call given, \
    $(filter $(OPTIONS_$@),$(OPTION_NAMES))),"$(name)=$$$(name)")

# $(call quoted,TEXT) is one word for the shell, and quoted_words one for each.
quoted = '$(subst ','\'',$(1))'
quoted_words = $(foreach word,$(1),$(call quoted,$(word)))
