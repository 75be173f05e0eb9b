# The two archives. Both hold exercises/ as it is handed out, never anyone's work.

DIST_FILES = Makefile README.md handouts harness include solutions tests \
    $(wildcard .ci .clang-format .clang-tidy .clangd .devcontainer .vscode \
        .gitattributes .gitignore)
NOT_FOR_STUDENTS = solutions .ci harness/grader harness/make/grader.mk \
    harness/bench/grader* harness/bench/tutor.c harness/bench/slips.c \
    $(filter-out tests/models tests/subjects %.c,$(wildcard tests/*))

.PHONY: dist

## Teach: dist -- pack the full kit and the student edition
dist:
	@$(call needs_full_kit,To pack your own work: make submit)
	@rm -rf build/dist && mkdir -p build/dist/life-kit
	@cp -R $(DIST_FILES) build/dist/life-kit
	@cp -R harness/course/stubs build/dist/life-kit/exercises
	@cd build/dist && find life-kit \( -name '*~' -o -name '.*.sw?' -o \
	    -name '*.orig' -o -name '*.o' \) -exec rm -f {} + && \
	    tar czf life-kit.tar.gz life-kit && \
	    (cd life-kit && rm -rf $(NOT_FOR_STUDENTS)) && \
	    tar czf life-kit-student.tar.gz life-kit && rm -rf life-kit
	@echo "build/dist/life-kit.tar.gz          everything: for instructors"
	@echo "build/dist/life-kit-student.tar.gz  no answers, hidden tests or class grader"
