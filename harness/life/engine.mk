# The bits engine. A program links ENGINE_LIBS and one of these lists. Each
# holds a private copy of step 10.
#
#   ENGINE_OBJECTS          with the reference rule
#   ENGINE_CHECKED_OBJECTS  the same, with the sanitizers
#   MY_ENGINE_OBJECTS       with the rule in build/mine/

ENGINE_SOURCES := $(filter-out %/kernel.c,$(call sources,life/engine))
ENGINE_LIBS := -pthread

# $(call kernels,fast,FOLDER): kernel.c, with FOLDER/10_bitwise_rule.c in it.
kernels = $(patsubst %,$(OBJ)/$(1)/$(2)/kernel-%.o,portable avx2)

ENGINE_OBJECTS := $(call objects,$(ENGINE_SOURCES)) $(call kernels,fast,solutions)
ENGINE_CHECKED_OBJECTS := $(call checked_objects,$(ENGINE_SOURCES)) \
    $(call kernels,checked,solutions)
MY_ENGINE_OBJECTS := $(call objects,$(ENGINE_SOURCES)) \
    $(call kernels,fast,build/mine)

KERNEL_NEEDS := %/10_bitwise_rule.c harness/life/engine/kernel.c $(HEADERS)

# The dialect is the judge's, and warnings about step 10 are left to the judge.
RULE_FLAGS := -std=gnu11 -fsigned-char -w -I. -Iinclude -Iharness

# A helper that is not `static` would be defined by both kernels, and might
# clash with the runner too, as a main would. So step 10 is first compiled alone,
# to learn the names that each kernel must rename. Mach-O puts a _ before each.
KERNEL_NAME = $(patsubst kernel-%.o,%,$(@F))
list_helpers = mkdir -p $(@D) && \
    $(CC) $(RULE_FLAGS) -include life.h -c $< -o $@.$$$$.names && \
    helpers=$$(nm -gP $@.$$$$.names | sed $(if $(ON_MACOS),-e 's/^_//') -n \
        -e '/^bitwise_rule /d' \
        -e 's/^\([A-Za-z0-9_]*\) [A-TV-Z] .*/-D\1=tile_$(KERNEL_NAME)_\1/p') && \
    rm $@.$$$$.names

compile_kernel = $(list_helpers) && $(call cc_into_place,$(RULE_FLAGS) $(1) \
    -DTILE_RULE_FILE='"$<"' $$helpers -c harness/life/engine/kernel.c)

# On other processors this object is a second portable kernel, never called.
AVX2 = -DTILE_AVX2 $$($(CC) $(CFLAGS) -dM -E -x c /dev/null | \
    sed -n 's/.*define __x86_64__ .*/-mavx2/p')

$(OBJ)/fast/%/kernel-portable.o: $(KERNEL_NEEDS) | $(AFTER_SETUP)
	@$(call compile_kernel,$(CFLAGS))

$(OBJ)/fast/%/kernel-avx2.o: $(KERNEL_NEEDS) | $(AFTER_SETUP)
	@$(call compile_kernel,$(CFLAGS) $(AVX2))

$(call kernels,checked,solutions): $(subst %,solutions,$(KERNEL_NEEDS)) | $(AFTER_SETUP)
	@$(call compile_kernel,$(SANITIZE) $(if $(filter avx2,$(KERNEL_NAME)),$(AVX2)))

# The engine's own tests.
build/check/engine/tiles_test: $(ENGINE_CHECKED_OBJECTS) $(call checked_objects, \
    $(call sources,lists) harness/life/patterns/world.c $(wildcard solutions/0*.c))
build/check/engine/tiles_test: TEST_LIBS = $(ENGINE_LIBS) $(foreach name, \
    realloc aligned_alloc pthread_create,-Xlinker --wrap=$(name))
