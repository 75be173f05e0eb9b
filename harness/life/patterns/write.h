/* Writing patterns. Each writer sorts `world` into the order that it needs,
 * and leaves the caller to check `to` for errors. */
#ifndef LIFE_PATTERNS_WRITE_H
#define LIFE_PATTERNS_WRITE_H

#include "life/patterns/pattern.h"

/* A picture spends a byte on each dead cell too, so it has a limit of area. */
#define PICTURE_MAX_AREA 100000000

bool is_small_enough_to_picture(viewport view);

typedef void (*write_fn)(FILE *to, cell_list *world);

/* With the position, in the form that Golly reads. */
void write_rle(FILE *to, cell_list *world);

/* True coordinates, by x and then by y. */
void write_life106(FILE *to, cell_list *world);

/* The bounding box, which must be small enough to picture. The format has no
 * way to give its position. */
void write_plaintext(FILE *to, cell_list *world);

/* Writes the file `name`, which appears whole or not at all. Without `replace`
 * it fails with EEXIST if there is one. Failure leaves errno set. */
bool save_pattern(const char *name, write_fn writer, cell_list *world,
                  bool replace);

#endif
