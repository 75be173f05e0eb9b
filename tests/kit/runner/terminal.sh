# shellcheck shell=sh
# For transcripts: a real terminal of 80 by 24, with a shell in $SCRATCH. There `life` is
# the runner with sanitizers, and `faulty` that of faults.c. It lasts for one command.

terminal() { tmux -u -f /dev/null -S "$SCRATCH/.socket" "$@"; }

# shows WORDS...: waits until the screen has all of them, and none that follow a "!".
# \n is a line's end, with no spaces before it. After a minute the whole command fails.
shows() {
    tries=0
    while screen=$(terminal capture-pane -p \; display -p .) || exit; ! is_on_screen "$@"; do
        [ $((tries += 1)) -lt 1000 ] || { printf '%s\n' "$screen" 'does not fit:' "$@" && exit 1; }
        sleep 0.06
    done
}
is_on_screen() {
    for words; do
        case $words in *\\*) sought=$(printf '%b.' "${words#!}") ;; *) sought=${words#!}. ;; esac
        case $screen in *"${sought%.}"*) mark= ;; *) mark='!' ;; esac
        [ "$words" = "$mark${words#!}" ] || return
    done
}

# press KEYS WORDS...: presses keys, named as for tmux's send-keys, and waits for the words.
press() {
    # shellcheck disable=SC2086 # Each word is a key.
    set -f && terminal send-keys $1 && set +f && shift && shows "$@"
}

# enter LINE WORDS...: likewise for a command, at a clear screen. The first opens the
# terminal. Unlike bash, dash neither changes the terminal's modes nor repairs them.
enter() {
    [ -e "$SCRATCH/.socket" ] || {
        SHELL=/bin/sh terminal new-session -d -x 80 -y 24 -c "$SCRATCH" "ulimit -c 0; stty -g > modes
            PATH='$KIT/build/check/runner':\$PATH PS1=ready: ENV= TERM=screen LC_ALL=C.UTF-8 exec dash -i" \
            \; set status off \; resize-window -x 80 -y 24 && shows ready:
    }
    terminal send-keys "printf '\\33[H\\33[J'; $1" Enter && shift && shows "$@"
}

# The shell is back, on a terminal just as it was before.
restored() {
    shows ready: '!? help'
    test "$(terminal display -p '#{alternate_on}#{cursor_flag}#{keypad_cursor_flag}')" = 010 || exit
    enter 'stty -g | cmp - modes; echo compared $?.' 'compared 0.'
}

quit() { press q ready: '!? help' && press 'echo Space status=$?. Enter' status=0.; }
