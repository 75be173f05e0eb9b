# How the kit's programs are compiled. GNU make 3.81 is enough.

.SUFFIXES:
MAKEFLAGS += --no-print-directory

PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
export CC PKG_CONFIG MAKE

LANGUAGE := -std=c11 -D_GNU_SOURCE -D_DARWIN_C_SOURCE -Iinclude -Iharness -Itests
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla \
    -Wno-psabi
# Each new compiler finds something to say, which is of no use to a student. So
# only the kit's own tests, make lint and make portability show warnings.
FAST_WARNINGS := -w
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

CORES = $(shell getconf _NPROCESSORS_ONLN 2> /dev/null || echo 1)

headers_in = $(wildcard $(1:%=%/*.h) $(1:%=%/*/*.h) $(1:%=%/*/*/*.h))
HEADERS := $(call headers_in,include harness)

# Empty in a student edition, even one that hands out some references.
FULL_KIT := $(or $(wildcard solutions/mistakes), \
    $(if $(wildcard solutions/about.txt),,$(wildcard solutions)))

# A student edition lists its files. Any other source may be left from an older
# edition that it was unpacked over, and would not compile with them.
MANIFEST := $(wildcard harness/edition.txt)
LISTED_SOURCES := $(if $(FULL_KIT),,$(if $(MANIFEST),$(shell sed -n \
    's|^file [^ ]* \(harness/.*\.c\)[[:space:]]*$$|\1|p' $(MANIFEST))))

# $(call sources,base judge): the C files of those folders of harness/.
sources = $(sort $(filter $(or $(LISTED_SOURCES),%), \
    $(wildcard $(patsubst %,harness/%/*.c,$(1)))))

# $(call objects,FILES) and $(call checked_objects,FILES): their object files,
# optimised or with the sanitizers. Each choice of compiler and flags has a
# folder of its own. Set PACKAGE_CFLAGS on an object that needs more flags.
OBJ := build/obj/$(firstword $(shell echo '$(CC) $(CFLAGS)' | cksum))
objects = $(patsubst %.c,$(OBJ)/fast/%.o,$(1))
checked_objects = $(patsubst %.c,$(OBJ)/checked/%.o,$(1))

# macOS keeps iconv in a library of its own.
ON_MACOS = $(filter Darwin,$(shell uname))
system_libs = $(if $(filter -c,$(1)),,$(if $(ON_MACOS),-liconv))

# Times cannot tell that a file was emptied or overwritten, so whatever is
# compiled gets an empty file that is named for its checksum and size, as
# in build/checksums/build+score/123456-789. A file that does not match is made again.
CHECKSUMS := build/checksums
checksum_folder = $(CHECKSUMS)/$(subst /,+,$@)

# $(call list_damaged,FILES): a command that prints those that do not match.
list_damaged = cksum $(1) 2> /dev/null | tr / + | while read -r sum size name; do \
    test -e $(CHECKSUMS)/$$name/$$sum-$$size || test ! -d $(CHECKSUMS)/$$name || \
    echo $$name | tr + /; done

# Reading everything would slow every command down. So objects are checked when
# they are linked, the kit's own tests when they are run, and the rest now.
CHECKED_LATER := build/obj/% \
    $(if $(filter check-all build/check/%,$(MAKECMDGOALS)),,build/check/%)
CHECKSUMMED := $(subst +,/,$(notdir $(wildcard $(CHECKSUMS)/*)))
CHECKED_NOW := $(wildcard $(filter-out $(CHECKED_LATER),$(CHECKSUMMED)) \
    $(filter build/obj/%,$(MAKECMDGOALS)))

# They are replaced and never removed, because another make may be using them.
.PHONY: DAMAGED
$(if $(CHECKED_NOW),$(shell $(call list_damaged,$(CHECKED_NOW)))): DAMAGED

remake_damaged = damaged=$$($(call list_damaged,$(1))) && \
    { test -z "$$damaged" || MAKEFLAGS= $(MAKE) -s $$damaged; } &&

# $(call cc_into_place,ARGUMENTS): the target appears whole or not at all, so
# neither Ctrl-C nor a second make can leave or find half a file.
cc_into_place = $(if $(filter %.o,$^),$(call remake_damaged,$(filter %.o,$^))) \
    mkdir -p $(@D) $(checksum_folder) && \
    $(CC) $(filter-out DAMAGED,$(1)) $(call system_libs,$(1)) -o $@.$$$$.tmp && \
    set -- $$(cksum < $@.$$$$.tmp) && rm -f $(checksum_folder)/* && \
    : > $(checksum_folder)/$$1-$$2 && mv -f $@.$$$$.tmp $@

# $(call script,FILE) ARGUMENTS: runs a shell script, even with CRLF line ends.
script = sh -c "$$(tr -d '\r' < $(1))" $(1)

# $(call needs_full_kit,ADVICE): stops, saying why, in the student edition.
needs_full_kit = test -n '$(FULL_KIT)' || { \
    echo 'make $@ needs all of solutions/, which this copy of the kit does not have.'; \
    echo '$(1)'; exit 1; } >&2

# With `make setup GOAL`, nothing is compiled until the packages are there.
# Anything that asks pkg-config must therefore do so in its recipe.
AFTER_SETUP := $(if $(filter setup start,$(MAKECMDGOALS)),setup)

# Each of these folders uses only those before it, and any other may use them all.
LAYERS := base c course runtime judge repair debugger explain score quiz tutor
$(foreach layer,$(LAYERS),$(eval LOWER_HEADERS += $(call headers_in,harness/$(layer))) \
    $(eval HEADERS_$(layer) := $(call headers_in,include) $(LOWER_HEADERS)))
# The course's own programs stand on base alone.
HEADERS_$(notdir $(COURSE_PROGRAMS)) := $(HEADERS_base) \
    $(filter-out $(LOWER_HEADERS) harness/grader/%,$(HEADERS))
headers_for = $(or $(if $(filter harness/%,$(1)),$(HEADERS_$(word 2,$(subst /, ,$(1))))),$(HEADERS))

.SECONDEXPANSION:
$(OBJ)/fast/%.o: %.c $$(call headers_for,$$*) | $(AFTER_SETUP)
	@$(call cc_into_place,$(LANGUAGE) $(FAST_WARNINGS) $(CFLAGS) $(PACKAGE_CFLAGS) -c $<)

$(OBJ)/checked/%.o: %.c $$(call headers_for,$$*) | $(AFTER_SETUP)
	@$(call cc_into_place,$(LANGUAGE) $(WARNINGS) $(SANITIZE) $(PACKAGE_CFLAGS) -c $<)

.PRECIOUS: $(OBJ)/fast/%.o $(OBJ)/checked/%.o build/check/%_test
