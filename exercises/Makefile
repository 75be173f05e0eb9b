# With this, the commands work in this folder too. Try: make test
include ../harness/make/typing/subfolder.mk
