/* Beyond -Wall and -Wextra, the warnings that catch real slips. They are only
 * shown, and never fail a step. */
#ifndef RUNTIME_WARNINGS_H
#define RUNTIME_WARNINGS_H

#ifdef __clang__
#pragma GCC diagnostic warning "-Wloop-analysis"
#pragma GCC diagnostic warning "-Wshadow"
#pragma GCC diagnostic warning "-Wtautological-overlap-compare"
#pragma GCC diagnostic warning "-Wtautological-unsigned-zero-compare"
#else
#pragma GCC diagnostic warning "-Wduplicated-branches"
#pragma GCC diagnostic warning "-Wduplicated-cond"
#pragma GCC diagnostic warning "-Winit-self"
#pragma GCC diagnostic warning "-Wlogical-op"
#pragma GCC diagnostic warning "-Wshadow"
#endif

#endif
