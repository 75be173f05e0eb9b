# The tests of the advice on code that does not build.

# The table is read hundreds of times, which the sanitizers would make slow.
build/check/explain/compiler_table_test: $(call objects,$(call sources,explain)) \
    $(call checked_objects,$(call sources,course edits judge))
build/check/explain/unbuilt_test: \
    $(call checked_objects,$(call sources,course edits judge search explain))
