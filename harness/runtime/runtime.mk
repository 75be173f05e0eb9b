# Builds the runtime, as `plain` and `sanitized`, and lists in `symbols`
# what it defines beyond the provided functions. The judge has make do this once
# for each compiler, and keeps the three files. It passes in the environment:
#
#   COMPILE    the compiler, with its flags
#   SANITIZE   the flags that add the sanitizers, or nothing if there are none
#   LIBRARIES  Check's

.SUFFIXES:

# The provided lists are checked as an answer is. The rest runs faster without.
CORE := $(filter-out %/sanitizer.c,$(wildcard harness/runtime/*.c \
    tests/models/shared/*.c)) harness/base/text.c
LISTS := $(filter-out %/todo.c,$(wildcard harness/lists/*.c))
CORE_OBJECTS := $(notdir $(CORE:.c=.o))
vpath %.c $(sort $(dir $(CORE)))

FLAGS := -fno-optimize-sibling-calls -D_GNU_SOURCE \
    -Iharness -Itests

all: $(if $(SANITIZE),sanitized) plain symbols

%.o: %.c
	$(COMPILE) $(FLAGS) -g1 -c $< -o $@

symbols: $(CORE_OBJECTS)
	nm -P $^ > $@

sanitized: FLAVOR := $(SANITIZE) -DWITH_SANITIZERS
sanitized plain: $(CORE_OBJECTS)
	$(COMPILE) $(FLAGS) $(FLAVOR) -include harness/runtime/watched.h $(LISTS) \
	    harness/runtime/sanitizer.c $^ -rdynamic $(LIBRARIES) -ldl -lm -o $@

.DELETE_ON_ERROR:
