/* Ready parts for a model, to make, lend, write and shrink numbers, strings and
 * arrays. All that they return lies in the arena. */
#ifndef RUNTIME_PARTS_H
#define RUNTIME_PARTS_H

#include "runtime/model.h"

#include <stdint.h>

/* Making. The seed is set for each test from the judge's and the test's name.
 */
size_t random_below(size_t bound);
int *random_ints(size_t length, int least, int most);
char *random_string(size_t length, const char *alphabet);

/* Lending. A copy ends where its block does, so that the checkers notice a step
 * that goes further. arena_copy lends an array. */
char *lend_string(const char *string);

/* A model's own malloc and free are not watched. These make a copy for the step
 * to grow or free, which never fails and is NULL if size is 0, and free a block
 * that the step hands back. */
void *give_copy(const void *bytes, size_t size);
void free_returned(void *block);

/* Whether a block that has not been freed starts at `address`, and has room for
 * `size` bytes. Ask it before following a link that the step has set. */
bool is_live_block(const void *address, size_t size);

/* How many unused items a list that has a capacity is to be lent with. */
size_t spare_room(void);

/* Makes this complaint if the step changed what it was lent. */
extern const model_diagnosis model_changed_input;
void check_unchanged(model_answer *got, const void *lent, const void *original,
                     size_t size);

/* Writing. */
__attribute__((format(printf, 2, 3))) void
write_format(model_text *to, const char *format, ...);

/* For long lists, on which printf would be half of all the work. */
void write_number(model_text *to, const char *before, uint64_t number);
void write_signed(model_text *to, const char *before, int64_t number);

/* As "[1 2 3]". */
void write_ints(model_text *to, const int *items, size_t length);

/* Between quotes and with escapes, so that every byte can be seen. The string
 * may be NULL. */
void write_bytes(model_text *to, const char *bytes, size_t length);
void write_string(model_text *to, const char *string);

/* Shrinking. Each takes a part of the input that the model's shrinker was
 * given, and keeps a change only if the step is still wrong. */

/* Tries `size` other bytes in place of the part. Returns whether they stay. */
bool shrink_replace(void *part, const void *simpler, size_t size);

/* Brings a whole number of any type nearer to 0. */
#define SHRINK_NUMBER(number)                                                  \
    for (__typeof__(number) less_ = (number);                                  \
         less_ != 0 &&                                                         \
         !shrink_replace(&(number), &(__typeof__(number)){(number)-less_},     \
                         sizeof(number));                                      \
         less_ /= 2) {                                                         \
    }

/* Drops items, which may be of any type: the calls of a sequence, for one.
 * Returns those that are left, so that each can be shrunk in its turn. */
#define SHRINK_ARRAY(items, length)                                            \
    shrink_array(&(items), &(length), sizeof *(items))
void *shrink_array(void *items_address, size_t *length, size_t item_size);

/* These drop items, and make the rest simpler. */
void shrink_ints(const int **items, size_t *length);
void shrink_string(const char **string);

/* For a change that, made in every round, could undo the others for ever. */
bool shrink_is_first_round(void);

/* For a model's find_cause. */
bool is_right_on(const step_model *step, const model_input *given);
bool answer_has(const step_model *step, const model_input *given,
                const char *words);

/* Whether it answers two inputs differently that have the same right answer. */
bool tells_apart(const step_model *step, const model_input *a,
                 const model_input *b);

/* For its measure: the cost of a call that compares each item with each. */
size_t cost_of_items(size_t items);

#endif
