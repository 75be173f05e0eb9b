# The tests of the advice. They judge hundreds of files and read a table for each,
# which the sanitizers would make slow. The course's other tests run the same code
# with them.
ADVICE_TESTS := $(addprefix build/check/,explain/compiler_table_test \
    explain/repair_test explain/unbuilt_test course/advice_test course/beginners_test)

$(OBJ)/fast/tests/%.o: PACKAGE_CFLAGS += $$($(PKG_CONFIG) --cflags check)

$(ADVICE_TESTS): build/check/%: $(call objects,tests/%.c tests/kit/kit.c \
    tests/course/judging.c $(addprefix harness/tutor/,evidence.c report.c screen.c) \
    $(call sources,base course edits judge search tally explain))
	@$(call cc_into_place,$(filter %.o,$^) $$($(PKG_CONFIG) --libs check))
