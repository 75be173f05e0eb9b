# The tests of the course itself: its header, suites, answers and advice.

build/check/course/header_test: $(call checked_objects,$(call sources,course))
$(addprefix build/check/course/,answers_test faults_test promises_test): \
    $(call checked_objects,tests/kit/course/judging.c \
    $(call sources,c course judge repair explain))
