/* The names of the months, in the languages of western Europe. */
#ifndef SCORE_MONTHS_H
#define SCORE_MONTHS_H

/* From 1 to 12 if `word` is three letters or more of one month's name, or 0. */
int month_named(const char *word);

#endif
