#include "life.h"
size_t num_occurrences(slice list, const void *value) {
    size_t n = 0;
    for (size_t i = 0; i < list.length; i += 2) n += list.equal(slice_at(list, i), value);
    return n;
}
int main(void) {
    int total = 0;
    if (total == 2 || 3) total++;
}
