/* Whose submission counts for people who worked together. */
#include "grader/staff/staff.h"

/* Follows the rows read so far, so that a pair can grow into a trio. */
static void share_work(cohort *self, size_t index, size_t work) {
    person *const one = &self->people[index];
    if (one->work == work) {
        return;
    }
    if (one->has_submission && one->work == index) {
        text_addf(&self->attention,
                  "%s: has the grade of their partner %s, so what they handed "
                  "in themselves does not count\n",
                  one->who.name, self->people[work].who.name);
    }
    one->work = work;
    for (size_t i = 0; i < self->adjustment_count; i++) {
        const adjustment *const row = &self->adjustments[i];
        if (row->partner != NO_ONE &&
            (row->person == index || row->partner == index)) {
            share_work(self, row->person == index ? row->partner : row->person,
                       work);
        }
    }
}

const char *pair_up(cohort *self, const adjustment *row) {
    if (row->partner == NO_ONE) {
        return NULL;
    }
    if (row->partner == row->person) {
        return "the partner is the student themselves";
    }
    const size_t own = self->people[row->person].work;
    const size_t other = self->people[row->partner].work;
    if (own == other) {
        /* Each has named the other, and the earlier row has decided. */
        return own == row->partner && self->people[row->person].has_submission
                   ? "both have handed in, and an earlier row makes the "
                     "other's work count. Keep the row that starts with the "
                     "one whose work should"
                   : NULL;
    }
    if (own != NO_ONE && other != NO_ONE &&
        (other != row->partner || self->people[other].is_team)) {
        return "the partner already shares the work of someone else";
    }
    share_work(self, own != NO_ONE ? row->partner : row->person,
               own != NO_ONE ? own : other);
    return NULL;
}
