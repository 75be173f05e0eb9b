# Grading a class, and the bundles for hosted platforms. See handouts/grading.md.

GRADER_SOURCES := $(filter-out harness/grader/author/%,$(call sources,grader grader/*))
GRADER_LIBRARIES := libarchive jansson libseccomp
# libcsv is unknown to pkg-config.
GRADER_LIBS = $$($(PKG_CONFIG) --libs $(GRADER_LIBRARIES)) -lcsv -lm
GRADER_CFLAGS = $$($(PKG_CONFIG) --cflags $(GRADER_LIBRARIES))
GRADER_PACKAGES := libarchive-dev libcsv-dev libjansson-dev libseccomp-dev \
    bubblewrap tzdata
GRADER_GOALS := grade-class grade-merge grade-reports term similar quiz-class \
    gradescope prairielearn github grade-for-gradescope grade-for-prairielearn

$(foreach goal,grader $(GRADER_GOALS) $(if $(SUBMISSIONS),grade) check lint bench, \
    $(eval PACKAGES_$(goal) += $(GRADER_PACKAGES)))
PACKAGES_similar += similarity-tester
PACKAGES_check += git libxml2-utils parallel similarity-tester unzip zip
LINT_FLAGS += $(GRADER_CFLAGS)

.PHONY: grader grader-libraries $(GRADER_GOALS)

grader-libraries: | $(AFTER_SETUP)
	@$(PKG_CONFIG) --exists $(GRADER_LIBRARIES) 2> /dev/null && \
	    $(CC) $(CFLAGS) -E -include csv.h -x c /dev/null > /dev/null 2>&1 || { \
	    echo "The class grader needs Linux, with $(GRADER_LIBRARIES) libcsv."; \
	    echo "Install them with: make setup grader"; exit 1; } >&2

GRADER_OBJECTS := $(call objects,$(GRADER_SOURCES)) \
    $(call checked_objects,$(GRADER_SOURCES))
$(GRADER_OBJECTS): PACKAGE_CFLAGS += $(GRADER_CFLAGS)
$(GRADER_OBJECTS): | grader-libraries

GRADER_PARTS := $(filter-out %/main.c,$(GRADER_SOURCES) \
    $(call sources,base c course judge repair explain score quiz))

build/grader: $(call objects,harness/grader/main.c $(GRADER_PARTS))
	@$(call cc_into_place,$(CFLAGS) $^ $(GRADER_LIBS))

## Teach: setup grader -- install and build the class grader
grader: build/grader

## Teach: grade SUBMISSIONS=path -- grade a class into OUT=build/grades
## Teach: grade-merge -- join the runs made with SHARD=1/4, 2/4...
## Teach: grade-reports -- apply OUT/adjustments.csv; judges nothing
## Teach: term WEEKS='a b c' -- add up the grades in those folders
## Teach: similar -- list the submissions that are most alike
## Teach: quiz OUT=folder -- a sheet of questions for each student
## Teach: gradescope -- make autograder.zip
## Teach: prairielearn -- make a PrairieLearn question
## Teach: github -- make a workflow and Classroom 50 tests
$(GRADER_GOALS): build/grader
	@build/grader $@ $(OPTION_WORDS)

# The engine's three benchmarks are one program, which needs all that the grader does.
KIT_BENCHES := bench-tutor bench-slips bench-grader
BENCHES += $(if $(FULL_KIT),$(KIT_BENCHES))
.PHONY: $(KIT_BENCHES)

build/bench/kit: $(BENCH_OBJECTS) $(call objects,$(GRADER_PARTS) tests/kit/course/sample.c \
    harness/debugger/gather.c \
    $(filter-out %_test.c,$(wildcard tests/kit/bench/*.c)))
	@$(call cc_into_place,$(CFLAGS) $^ $(GRADER_LIBS))

$(KIT_BENCHES): $(if $(FULL_KIT),build/bench/kit $(TUTOR) $(PROBE))
	@$(call needs_full_kit,To time your own code: make bench ONLY=mine)
	@$< $(@:bench-%=%) $(OPTION_WORDS)

# The mock is the grader with made-up scores. The plain one has no sanitizers.
MOCK_SOURCES := harness/grader/main.c tests/kit/grader/mock.c \
    $(filter-out %/assess.c %/quiz.c,$(GRADER_PARTS))
MOCKS := build/check/grader/mock build/check/grader/mock-plain
build/check/grader/mock: $(call checked_objects,$(MOCK_SOURCES))
	@$(link_test)
build/check/grader/mock-plain: $(call objects,$(MOCK_SOURCES))
	@$(call cc_into_place,$(GOLD) $^ $(GRADER_LIBS))

GRADER_TESTS := $(patsubst tests/kit/%.c,build/check/%,$(wildcard tests/kit/grader/*_test.c))
$(GRADER_TESTS): $(call checked_objects,$(GRADER_PARTS))
$(GRADER_TESTS) build/check/grader/mock: TEST_LIBS = $(GRADER_LIBS)
$(OBJ)/checked/tests/kit/grader/%.o $(OBJ)/fast/tests/kit/grader/%.o: PACKAGE_CFLAGS += $(GRADER_CFLAGS)
$(patsubst tests/kit/%,build/check/%,$(basename $(wildcard tests/kit/grader/*_test.*))): \
    | build/grader $(MOCKS) $(SCORER)
