/* The program that loads one answer and runs its tests. The judge talks to it
 * by this protocol. A step's model is written against model.h. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include "runtime/protocol.h"

#endif
