/* Drives gdb, and gives the values at a fault and traces of a call as data. */
#ifndef DEBUGGER_H
#define DEBUGGER_H

#include "debugger/gather.h"
#include "debugger/printer.h"
#include "debugger/trace/trace.h"

#endif
