#include "life/runner/terminal/player.h"

#include <inttypes.h>
#include <string.h>

frame frame_of(cell_list cells, uint64_t generation) {
    sighting now = {generation, cells.length, 0, world_bounds(&cells)};
    /* A sum of scrambled offsets depends on neither order nor position. */
    for (size_t i = 0; i < cells.length; i++) {
        const posn cell = cells.items[i];
        uint64_t state = (uint64_t)cell.x - (uint64_t)now.bounds.origin.x;
        state = random_next(&state) +
                ((uint64_t)cell.y - (uint64_t)now.bounds.origin.y);
        now.shape += random_next(&state);
    }
    return (frame){.cells = cells, .facts = now};
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    const uint64_t rest = a % b;
    return rest == 0 ? b : common_divisor(b, rest);
}

short_string frame_fate(const frame *of) {
    if (of->cells.length == 0 || of->period == 0) {
        return string_of("%s", of->cells.length == 0 ? "died" : "");
    }
    const uint64_t across = (uint64_t)imaxabs(of->travel.x);
    const uint64_t down = (uint64_t)imaxabs(of->travel.y);
    const uint64_t cells = across > down ? across : down;
    if (cells == 0) {
        return of->period == 1
                   ? string_of("settled")
                   : string_of("oscillating, period %" PRIu64, of->period);
    }
    /* Speeds are fractions of c, which is one cell in each generation. */
    if (across != down && across != 0 && down != 0) {
        return string_of("travelling at (%" PRIu64 ",%" PRIu64 ")c/%" PRIu64,
                         cells, across + down - cells, of->period);
    }
    const uint64_t divisor = common_divisor(cells, of->period);
    return string_of("travelling at %sc/%" PRIu64 " %s",
                     cells > divisor ? STRING("%" PRIu64, cells / divisor) : "",
                     of->period / divisor,
                     across == down ? "diagonally" : "orthogonally");
}

frame *history_latest(history *past) {
    return &past->frames[past->length - 1];
}

/* The sighting `age` before the one to come. */
static sighting *earlier(history *past, uint64_t age) {
    return &past->seen[(past->sightings - age) % MAX_PERIOD];
}

/* Gives `next` its period, if it has none yet and repeats a sighting. */
static void observe(history *past, frame *next) {
    const sighting now = next->facts;
    if (next->period > 0) {
        return;
    }
    const bool follows = past->sightings > 0 &&
                         earlier(past, 1)->generation + 1 == now.generation;
    past->unbroken = follows ? past->unbroken + 1 : 0;
    past->suspects &= past->unbroken < MAX_PERIOD;
    for (uint64_t age = 1; age <= past->sightings && age <= MAX_PERIOD; age++) {
        const sighting *const then = earlier(past, age);
        if (then->shape == now.shape && then->population == now.population) {
            past->suspects = age > past->unbroken;
            next->period = past->suspects ? 0 : age;
            next->travel = (posn){now.bounds.origin.x - then->bounds.origin.x,
                                  now.bounds.origin.y - then->bounds.origin.y};
            break;
        }
    }
    *earlier(past, 0) = now;
    past->sightings++;
}

static void drop(history *past, size_t index) {
    frame *const gone = &past->frames[index];
    cell_list_free(&gone->cells);
    past->length--;
    memmove(gone, gone + 1, (past->length - index) * sizeof *gone);
}

void history_push(history *past, frame next) {
    if (past->length > 0) {
        next.period = history_latest(past)->period;
        next.travel = history_latest(past)->travel;
    }
    observe(past, &next);
    size_t cells = next.cells.length;
    for (size_t i = 0; i < past->length; i++) {
        cells += past->frames[i].cells.length;
    }
    while (past->length == HISTORY_MAX_FRAMES ||
           (past->length > 1 && cells > HISTORY_MAX_CELLS)) {
        cells -= past->frames[0].cells.length;
        drop(past, 0);
    }
    past->frames[past->length++] = next;
}

/* What was seen of another future, or before an edit, is no guide. */
static void watch_afresh(history *past) {
    past->sightings = 0;
    past->suspects = false;
    observe(past, history_latest(past));
}

bool history_go_back(history *past, uint64_t generation) {
    if (past->frames[0].facts.generation > generation) {
        return false;
    }
    while (history_latest(past)->facts.generation > generation) {
        drop(past, past->length - 1);
    }
    watch_afresh(past);
    return true;
}

bool history_toggle(history *past, posn cell) {
    frame *const latest = history_latest(past);
    cell_list *const cells = &latest->cells;
    size_t index = 0;
    while (index < cells->length && !posn_equal(cells->items[index], cell)) {
        index++;
    }
    if (index < cells->length) {
        cells->items[index] = cells->items[--cells->length];
    } else if (!cell_list_push(cells, cell)) {
        return false;
    }
    *latest = frame_of(*cells, latest->facts.generation);
    watch_afresh(past);
    return true;
}

void history_free(history *past) {
    while (past->length > 0) {
        drop(past, past->length - 1);
    }
}
