# The tests of the small edits.

$(patsubst tests/%.c,build/check/%,$(wildcard tests/edits/*_test.c)): \
    $(call checked_objects,$(call sources,edits) harness/explain/edit_kinds.c)
