# `make start` installs the rest, so the list of a student's tools stands once.
FROM debian:13
RUN apt-get update \
    && apt-get install -y --no-install-recommends gdb git make sudo \
        ca-certificates openssh-client \
    && useradd --create-home --shell /bin/bash student \
    && echo 'student ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/student
ENV LANG=C.UTF-8
