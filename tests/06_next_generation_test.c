/* Step 09 has the same contract, so the tests are in a file that both share. */
#include "support/generation_spec.h"
