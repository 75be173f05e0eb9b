#!/bin/sh
# Installs those of the named Debian packages that are missing. Where it cannot,
# it prints the command that would, and fails.
set -eu

has() {
    command -v "$1" > /dev/null 2>&1
}

install_command_elsewhere() {
    if has dnf; then
        echo "sudo dnf install gcc make pkgconf check-devel valgrind libasan" \
            "libubsan ncurses-devel zlib-devel"
    elif has pacman; then
        echo "sudo pacman -S --needed base-devel check valgrind ncurses zlib"
    elif has zypper; then
        echo "sudo zypper install gcc make pkg-config check-devel valgrind" \
            "ncurses-devel zlib-devel"
    elif has apk; then
        echo "sudo apk add build-base pkgconf check-dev valgrind ncurses-dev zlib-dev"
    elif [ "$(uname)" = Darwin ]; then
        echo "xcode-select --install; brew install pkg-config check ncurses"
    else
        echo "(with your package manager) a C compiler, pkg-config, Check, Valgrind"
    fi
}

if ! has apt-get || ! has dpkg-query; then
    if has cc && has pkg-config && pkg-config --exists check &&
        { has valgrind || [ "$(uname)" = Darwin ]; }; then
        exit 0
    fi
    echo "Some tools are missing. Install them with this, then try again:"
    echo "  $(install_command_elsewhere)"
    exit 1
fi

missing=
for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2> /dev/null |
        grep -q ' ok installed$' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

give_up() {
    echo "$1 To install them, run this or ask an administrator to:"
    echo "  sudo apt-get update && sudo apt-get install$missing"
    exit 1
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

echo "Installing with ${as_root:+sudo }apt-get:$missing" | fold -s -w 80
$as_root true || give_up "That takes an administrator's rights."
# One unreachable source fails the update, and need not stop the install.
apt update || true
# shellcheck disable=SC2086 # The words of $missing are the packages.
apt install -y --no-install-recommends $missing || give_up "That did not work."
