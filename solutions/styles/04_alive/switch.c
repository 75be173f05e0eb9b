/* A synthetic answer: a switch on the count. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    bool answer;
    switch (pair.count) {
    case 2:
        answer = cell_list_contains(world, pair_cell(pair));
        break;
    case 3:
        answer = true;
        break;
    default:
        answer = false;
    }
    return answer;
}
