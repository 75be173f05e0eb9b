# The tests of the advice. They judge hundreds of files and read a table for each,
# which the sanitizers would make slow. The course's other tests run the same code
# with them.
ADVICE_TESTS := $(addprefix build/check/,explain/compiler_table_test \
    explain/repair_test explain/unbuilt_test course/advice_test course/samples_test)

$(OBJ)/fast/tests/%.o: PACKAGE_CFLAGS += $$($(PKG_CONFIG) --cflags check)

$(ADVICE_TESTS): build/check/%: $(call objects,tests/kit/%.c tests/kit/kit.c \
    tests/kit/course/judging.c harness/debugger/gather.c \
    $(addprefix harness/tutor/,report.c screen.c) \
    $(call sources,base c course judge repair explain))
	@$(call cc_into_place,$(filter %.o,$^) $$($(PKG_CONFIG) --libs check))
