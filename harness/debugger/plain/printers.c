/* For a course that has no printers.c of its own. */
#include "debugger/printer.h"

const printer course_printers[] = {{NULL}};
