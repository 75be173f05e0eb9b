# Builds the runtime, as `plain` and `sanitized`, and lists in `symbols`
# what it defines beyond the provided functions. The judge has make do this once
# for each compiler, and keeps the three files. It passes in the environment:
#
#   COMPILE    the compiler, with its flags
#   SANITIZE   the flags that add the sanitizers, or nothing if there are none
#   LIBRARIES  Check's

.SUFFIXES:

FLAGS := -fno-optimize-sibling-calls -D_GNU_SOURCE -Iharness -Itests
CORE := runtime.o shared.o

# $(call as_one_file,SOURCES): which the compiler gets through in a third of the
# time, while a student waits.
as_one_file = $(addprefix -include ,$(1)) -c -x c /dev/null

all: $(if $(SANITIZE),sanitized) plain symbols

# The provided lists are checked as an answer is. The rest runs faster without.
runtime.o: SOURCES := $(filter-out %/sanitizer.c,$(wildcard harness/runtime/*.c))
shared.o: SOURCES := $(wildcard tests/models/shared/*.c) harness/base/text.c
$(CORE):
	$(COMPILE) $(FLAGS) -g1 $(call as_one_file,$(SOURCES)) -o $@

sanitized sanitized.o: FLAVOR := $(SANITIZE) -DWITH_SANITIZERS
sanitized.o plain.o:
	$(COMPILE) $(FLAGS) $(FLAVOR) -o $@ $(call as_one_file, \
	    harness/runtime/watched.h harness/runtime/sanitizer.c \
	    $(filter-out %/todo.c,$(wildcard harness/lists/*.c)))

sanitized plain: %: %.o $(CORE)
	$(COMPILE) $(FLAVOR) $^ -rdynamic $(LIBRARIES) -ldl -lm -o $@

symbols: $(CORE)
	nm -P $^ > $@

.DELETE_ON_ERROR:
