#!/bin/sh
# subfolder.sh TOP TYPED MAKE GOAL...: runs make at the top of the kit, with each
# path among the options changed to mean there what it meant here. TYPED names the
# options that were on the command line. The programs learn from TYPED_IN how to
# print paths, and where PATTERN and ARGS were typed.
set -eu

top=$(CDPATH='' cd -P "$1" && pwd)
typed=$2
shift 2

from_top() {
    if [ -d "$1" ]; then
        full=$(CDPATH='' cd -P "./$1" && pwd)
    else
        full=$(pwd -P)/$1
    fi
    printf '%s\n' "${full#"$top"/}"
}

TYPED_IN=$(from_top .)
export TYPED_IN

# Its report says where the archive is, and does not pass through the tutor.
if [ "$*" = "$1 submit" ] && [ -z "${OUT:-}" ]; then
    set -- "$@" "OUT=$top/build/submission.tar.gz"
fi

for name in FROM KIT INTO RUBRIC SUBMISSIONS GRADEBOOK ADJUST OUT PREFIX DESTDIR; do
    value=$(printenv "$name") || continue
    case $value in '' | /* | '~' | '~'/*) continue ;; esac
    # An input that is not here may be at the top, as with FROM=solutions.
    case $name in OUT | PREFIX | DESTDIR) ;; *) [ -e "$value" ] || continue ;; esac
    option=$name=$(from_top "$value")
    case " $typed " in
        *" $name "*) set -- "$@" "$option" ;;
        *) export "${option?}" ;;
    esac
done

# The spelling is checked only by the make that was typed, as this one is now.
unset MAKELEVEL
cd "$top"
exec "$@" --no-print-directory
