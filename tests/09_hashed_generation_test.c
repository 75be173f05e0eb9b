// The tests of step 09, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/09_hashed_generation_test.c exercises/0[0-9]*.c harness/lists/*.c $(pkg-config --cflags --libs check)

/* hashed_generation promises all that next_generation does, so it takes the
 * same tests. Those of its speed are in models/09_hashed_generation_model.c. */
#define GENERATION hashed_generation
#define SUITE_NAME "hashed_generation"
#include "06_next_generation_test.c" /* NOLINT(bugprone-suspicious-include) */
