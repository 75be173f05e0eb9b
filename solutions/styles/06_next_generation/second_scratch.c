/* A synthetic answer: keeps its lists in one struct. */
#include "life.h"

struct scratch {
    cell_list around;
    pair_list counted;
    pair_list kept;
};

static bool finish(struct scratch *s, bool status) {
    cell_list_free(&s->around);
    pair_list_free(&s->counted);
    pair_list_free(&s->kept);
    return status;
}

bool next_generation(const cell_list *world, cell_list *out) {
    struct scratch s = {0};

    bool step1 = all_neighbors(world, &s.around);
    if (step1 == false) {
        return finish(&s, false);
    }
    slice asSlice = cells_as_slice(&s.around);
    bool step2 = frequencies(asSlice, &s.counted);
    bool step3 = step2 && live_pairs(world, &s.counted, &s.kept);
    if (step3 == false) {
        return finish(&s, false);
    }

    size_t done = 0;
    while (done < s.kept.length) {
        count_pair next = s.kept.items[done];
        if (cell_list_push(out, pair_cell(next)) == false) {
            break;
        }
        done++;
    }
    return finish(&s, done == s.kept.length);
}
