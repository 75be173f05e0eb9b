/* Reads C, even when it is broken, and a compiler's messages about it. */
#ifndef C_H
#define C_H

#include "c/clues.h"
#include "c/declarations.h"
#include "c/diagnostics.h"
#include "c/edit.h"
#include "c/endings.h"
#include "c/flat.h"
#include "c/includes.h"
#include "c/library.h"
#include "c/live.h"
#include "c/messages.h"
#include "c/program.h"
#include "c/reach.h"
#include "c/siblings.h"
#include "c/tokens.h"

#endif
