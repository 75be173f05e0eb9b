# The slower checks that CI adds. This file sorts after those that name them.

PACKAGES_ci-extras += $(foreach goal,$(CI_GOALS),$(PACKAGES_$(goal)))

.PHONY: ci-extras
ci-extras: | $(AFTER_SETUP)
	@$(MAKE) -k -j$(CORES) $(CI_GOALS)
