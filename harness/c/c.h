/* Reads C, even when it is broken, and a compiler's messages about it. */
#ifndef C_H
#define C_H

#include "c/clues.h"
#include "c/edit.h"
#include "c/includes.h"
#include "c/live.h"
#include "c/messages.h"
#include "c/program.h"
#include "c/tokens.h"

#endif
