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

bool fate_is_known(fate known) {
    return known.died || known.period > 0;
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    const uint64_t rest = a % b;
    return rest == 0 ? b : common_divisor(b, rest);
}

/* Speeds are fractions of c, which is one cell in each generation. */
static short_string describe_speed(fate known) {
    const uint64_t across = (uint64_t)imaxabs(known.travel.x);
    const uint64_t down = (uint64_t)imaxabs(known.travel.y);
    const uint64_t cells = across > down ? across : down;
    if (across != down && across != 0 && down != 0) {
        return string_of("(%" PRIu64 ",%" PRIu64 ")c/%" PRIu64, cells,
                         across + down - cells, known.period);
    }
    const uint64_t divisor = common_divisor(cells, known.period);
    return string_of("%sc/%" PRIu64 " %s",
                     cells > divisor ? STRING("%" PRIu64, cells / divisor) : "",
                     known.period / divisor,
                     across == down ? "diagonally" : "orthogonally");
}

short_string fate_describe(fate known) {
    if (known.died || known.period == 0) {
        return string_of("%s", known.died ? "died" : "");
    }
    if (known.travel.x != 0 || known.travel.y != 0) {
        return string_of("travelling at %s", describe_speed(known).chars);
    }
    return known.period == 1
               ? string_of("settled")
               : string_of("oscillating, period %" PRIu64, known.period);
}
