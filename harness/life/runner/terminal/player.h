/* Life on the terminal, with keys. From the bottom up:
 *
 *   fate, history, stepper, playback   the generations, and when they come
 *   screen, camera, picture            the terminal, and what is on it
 *   keys, display, player              the session, and the loop that runs it
 */
#ifndef LIFE_RUNNER_TERMINAL_PLAYER_H
#define LIFE_RUNNER_TERMINAL_PLAYER_H

#include "life/runner/options.h"

typedef enum {
    PLAY_ENDED,
    PLAY_FAILED,    /* it has said why */
    PLAY_NO_SCREEN, /* `world` is as it was */
} play_result;

/* Plays until the user quits. It may leave `world` empty. */
play_result play(universe *world, const options *chosen);

#endif
