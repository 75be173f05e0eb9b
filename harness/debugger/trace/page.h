/* A recording as one page that needs no other file and no network. */
#ifndef DEBUGGER_TRACE_PAGE_H
#define DEBUGGER_TRACE_PAGE_H

#include "debugger/trace/recording.h"

typedef struct {
    const char *title;   /* the student's file */
    const char *subject; /* which call this is */
    const char *facts;   /* what the judge found, in lines; or "" */
    const char *ending;
} page_words;

/* Returns false, with errno set, if a file cannot be read or written. */
bool page_write(const char *file, const recording *made,
                const debugged_source *code, const page_words *words);

#endif
