#!/bin/sh
# Installs those of the named Debian packages that are missing. Where it cannot,
# it prints the command that would, and fails. Those in $EXTRA_PACKAGES are
# installed too, but it does not fail for want of them.
set -eu

WITHOUT_EXTRAS="make test works without it, but shows no values at a crash."

has() {
    command -v "$1" > /dev/null 2>&1
}

if ! has apt-get || ! has dpkg-query; then
    export WITHOUT_EXTRAS
    exec sh -c "$(tr -d '\r' < harness/make/elsewhere.sh)" elsewhere.sh "$@"
fi

# A package for another architecture is of no use to this one's compiler.
native=$(dpkg --print-architecture 2> /dev/null) || true
is_installed() {
    dpkg-query -W -f '${Status} ${Architecture}\n' "$1" 2> /dev/null |
        grep -Eq " ok installed( all| $native)?\$"
}

needed=
for package in "$@"; do
    is_installed "$package" || needed="$needed $package"
done
extras=
for package in ${EXTRA_PACKAGES:-}; do
    case " $* " in *" $package "*) continue ;; esac
    is_installed "$package" || extras="$extras $package"
done
[ -n "$needed$extras" ] || exit 0

give_up() {
    if [ -n "$needed" ]; then
        echo "$1 To install them, run this or ask an administrator to:"
    else
        echo "Going on without$extras. $WITHOUT_EXTRAS To install it later:" |
            fold -s -w 80
    fi
    echo "  sudo apt-get update && sudo apt-get install$needed$extras"
    [ -z "$needed" ] || exit 1
    exit 0
}

as_root=
if [ "$(id -u)" != 0 ]; then
    has sudo || give_up "Some packages are missing, and there is no sudo here."
    # Without a terminal, nobody could type the password.
    if [ -t 0 ]; then as_root=sudo; else as_root="sudo -n"; fi
fi

apt() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dpkg::Use-Pty=0 \
        -o DPkg::Lock::Timeout=120 "$@" > /dev/null
}

echo "Installing with ${as_root:+sudo }apt-get:$needed$extras" | fold -s -w 80
$as_root true || give_up "That takes an administrator's rights."
# One unreachable source fails the update, and need not stop the install.
apt update || true

# shellcheck disable=SC2086 # The words of $1 are the packages.
install_packages() {
    [ -z "$1" ] || apt install -y --no-install-recommends $1
}

if ! install_packages "$needed$extras"; then
    if [ -n "$extras" ] && install_packages "$needed"; then needed=; fi
    give_up "That did not work."
fi
