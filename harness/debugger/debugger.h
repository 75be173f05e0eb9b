/* Drives gdb, and gives the values at a fault and traces of a call as data. */
#ifndef DEBUGGER_H
#define DEBUGGER_H

#include "debugger/evidence.h"
#include "debugger/gather.h"
#include "debugger/presence.h"
#include "debugger/printer.h"
#include "debugger/trace/changes.h"
#include "debugger/trace/page.h"
#include "debugger/trace/recording.h"
#include "debugger/trace/wording.h"

#endif
