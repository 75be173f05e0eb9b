#include "life/runner/terminal/player.h"

#include <inttypes.h>

sighting fate_sight(const cell_list *world, uint64_t generation) {
    sighting now = {generation, world->length, 0, world_bounds(world)};
    /* A sum of scrambled offsets depends on neither order nor position. */
    for (size_t i = 0; i < world->length; i++) {
        const posn cell = world->items[i];
        uint64_t state = (uint64_t)cell.x - (uint64_t)now.bounds.origin.x;
        state = random_next(&state) +
                ((uint64_t)cell.y - (uint64_t)now.bounds.origin.y);
        now.shape += random_next(&state);
    }
    return now;
}

/* The sighting `age` before the one to come. */
static sighting *earlier(fate_watch *watch, uint64_t age) {
    return &watch->seen[(watch->count - age) % FATE_MAX_PERIOD];
}

fate fate_observe(fate_watch *watch, sighting now) {
    const bool follows =
        watch->count > 0 && earlier(watch, 1)->generation + 1 == now.generation;
    watch->unbroken = follows ? watch->unbroken + 1 : 0;
    watch->suspects &= watch->unbroken < FATE_MAX_PERIOD;
    fate found = {.died = now.population == 0};
    for (uint64_t age = 1; age <= watch->count && age <= FATE_MAX_PERIOD;
         age++) {
        const sighting then = *earlier(watch, age);
        if (then.shape != now.shape || then.population != now.population) {
            continue;
        }
        watch->suspects = age > watch->unbroken;
        if (!watch->suspects) {
            found.period = age;
            found.travel = (posn){now.bounds.origin.x - then.bounds.origin.x,
                                  now.bounds.origin.y - then.bounds.origin.y};
        }
        break;
    }
    *earlier(watch, 0) = now;
    watch->count++;
    return found;
}

void fate_forget(fate_watch *watch) {
    watch->count = watch->unbroken = 0;
    watch->suspects = false;
}

bool fate_is_known(fate known) {
    return known.died || known.period > 0;
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    const uint64_t rest = a % b;
    return rest == 0 ? b : common_divisor(b, rest);
}

/* Speeds are fractions of c, which is one cell in each generation. */
static void describe_travel(fate known, char *words, size_t size) {
    const uint64_t across = (uint64_t)imaxabs(known.travel.x);
    const uint64_t down = (uint64_t)imaxabs(known.travel.y);
    const uint64_t cells = across > down ? across : down;
    if (across != down && across != 0 && down != 0) {
        snprintf(words, size,
                 "travelling at (%" PRIu64 ",%" PRIu64 ")c/%" PRIu64, cells,
                 across + down - cells, known.period);
        return;
    }
    const uint64_t divisor = common_divisor(cells, known.period);
    char multiple[24] = "";
    if (cells > divisor) {
        snprintf(multiple, sizeof multiple, "%" PRIu64, cells / divisor);
    }
    snprintf(words, size, "travelling at %sc/%" PRIu64 " %s", multiple,
             known.period / divisor,
             across == down ? "diagonally" : "orthogonally");
}

void fate_describe(fate known, char *words, size_t size) {
    if (known.died || known.period == 0) {
        copy_string(words, size, known.died ? "died" : "");
    } else if (known.travel.x != 0 || known.travel.y != 0) {
        describe_travel(known, words, size);
    } else if (known.period == 1) {
        copy_string(words, size, "settled");
    } else {
        snprintf(words, size, "oscillating, period %" PRIu64, known.period);
    }
}
