/* Valgrind translates each piece of code the first time that it runs, and a
 * child inherits the translations. So the parent goes through what every suite
 * needs once, with a function of its own, and each child takes half the time.
 */
#ifndef RUNTIME_REHEARSAL_H
#define RUNTIME_REHEARSAL_H

void rehearse(void);

#endif
