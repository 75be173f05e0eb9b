# The handouts as an offline site, in build/handouts/.

PACKAGES_handouts += cmark-gfm
PACKAGES_check += cmark-gfm gdb libxml2-utils

build/render-handouts: $(call objects,$(call sources,tutor/handouts base))
	@$(call cc_into_place,$(CFLAGS) $^)

.PHONY: handouts

# A course that has figures sets FIGURE_RUNNER, and has it built.
## Learn: handouts -- render the handouts as an offline site
handouts: build/render-handouts
	@rm -rf build/handouts
	@build/render-handouts build/handouts $(FIGURE_RUNNER)

build/check/handouts/site_test: | build/render-handouts
build/check/handouts/examples_test: | tutor
build/check/handouts/examples_test: $(call checked_objects,harness/tutor/handouts/page.c)
build/check/handouts/without_test: | tutor
build/check/handouts/examples_test build/check/handouts/without_test: \
    $(call checked_objects,tests/kit/handouts/console.c)
build/check/handouts/code_test: $(call checked_objects,$(call sources,course))
build/check/handouts/walks_test: $(call checked_objects,$(call sources,course)) | tutor
