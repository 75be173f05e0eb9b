# Tools only. The image must be public, so nothing of the kit goes into it.
FROM debian:13
RUN apt-get update && apt-get install -y --no-install-recommends \
    gcc libc6-dev make pkg-config check valgrind \
    libarchive-dev libcsv-dev libjansson-dev libseccomp-dev bubblewrap tzdata
