# The tests of the course itself: its header, suites, answers and advice.

build/check/course/header_test: $(call checked_objects,$(call sources,course))
$(addprefix build/check/course/,answers_test faults_test promises_test): \
    $(call checked_objects,tests/course/judging.c \
    $(call sources,course edits judge search tally explain))
