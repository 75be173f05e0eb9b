# Builds the runtime, as `plain` and `sanitized`, and lists in `symbols`
# what it defines beyond the provided functions. The judge has make do this once
# for each compiler, and keeps the three files. It passes in the environment:
#
#   COMPILE    the compiler, with its flags
#   SANITIZE   the flags that add the sanitizers, or nothing if there are none
#   LIBRARIES  Check's
#   PROVIDED   the folder of the course's provided functions, or nothing

.SUFFIXES:

FLAGS := -fno-optimize-sibling-calls -D_GNU_SOURCE -Iharness -Itests
CORE := runtime.o shared.o

# $(call as_one_file,SOURCES): which the compiler gets through in a third of the
# time, while a student waits.
as_one_file = $(addprefix -include ,$(1)) -c -x c /dev/null

all: $(if $(SANITIZE),sanitized) plain symbols

# The course's code is never compiled with the runtime's, whose names it may use.
runtime.o: SOURCES := $(filter-out %/sanitizer.c,$(wildcard harness/runtime/*.c)) \
    harness/base/text.c
# A program's own names come before a loaded object's, and these may be steps.
runtime.o: FLAGS += $(foreach name,copy_string ends_with split_lines split_words \
    starts_with trim,-D$(name)=text_$(name))
shared.o: SOURCES := $(wildcard tests/models/shared/*.c)
$(CORE):
	$(COMPILE) $(FLAGS) -g1 $(call as_one_file,$(SOURCES)) -o $@

# The provided functions are checked as an answer is. The rest runs faster without.
vpath %.c harness/runtime $(PROVIDED)
FLAVORED := sanitizer.c $(filter-out todo.c,$(notdir $(wildcard $(PROVIDED:%=%/*.c))))
compile_flavored = $(COMPILE) $(FLAGS) $(FLAVOR) -include harness/runtime/watched.h \
    -c $< -o $@

sanitized: FLAVOR := $(SANITIZE) -DWITH_SANITIZERS
%.sanitized.o: %.c
	$(compile_flavored)
%.plain.o: %.c
	$(compile_flavored)

sanitized: $(CORE) $(FLAVORED:.c=.sanitized.o)
plain: $(CORE) $(FLAVORED:.c=.plain.o)
# Each shared library slows every fork, so GCC's are built in where a system has them.
# On aarch64, GCC 14's ASan would then crash.
STATIC = $(if $(filter x86_64%,$(shell $(COMPILE) -dumpmachine)),asan ubsan gcc)
link = $(COMPILE) $(FLAVOR) $^ -rdynamic -Wl,-rpath,'$$ORIGIN' $(LIBRARIES) -ldl -lm -o $@
sanitized plain:
	$(link) $(STATIC:%=-static-lib%) 2> /dev/null || $(link)

symbols: $(CORE)
	nm -P $^ > $@

.DELETE_ON_ERROR:
