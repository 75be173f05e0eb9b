/* A synthetic answer: shrinks the slice and counts the misses. */
#include "life.h"

size_t num_occurrences(slice list, const void *value) {
    size_t total = list.length;
    size_t misses = 0;
    slice todo = list;
    while (todo.length != 0) {
        const void *head = slice_at(todo, 0);
        bool same = todo.equal(head, value);
        if (!same) {
            misses += 1;
        }
        todo = slice_rest(todo);
    }
    return total - misses;
}
