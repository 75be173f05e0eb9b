# With this, the commands work in this folder too. Try: make my-tests
include ../../harness/make/typing/subfolder.mk
