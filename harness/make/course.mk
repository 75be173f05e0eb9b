# The tests of the course itself: its header, suites, answers and advice.

build/check/course/header_test: $(call checked_objects,$(call sources,course))
$(addprefix build/check/course/,own_tests_test promises_test): \
    $(call checked_objects,tests/kit/course/judging.c \
    $(call sources,c course judge repair explain))
build/check/course/samples_test: $(call objects,tests/kit/course/sample.c \
    $(filter-out %/main.c,$(call sources,score)))
