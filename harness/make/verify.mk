# The slower checks that CI adds. The rules of each add it to CI_GOALS.

PACKAGES_ci-extras += $(foreach goal,$(CI_GOALS),$(PACKAGES_$(goal)))

.PHONY: ci-extras
ci-extras: | $(AFTER_SETUP)
	@$(MAKE) -k -j$(CORES) $(CI_GOALS)
