# The options of Life's own goals, as harness/make/options.mk describes.

$(call takes,run,PATTERN ENGINE ARGS ANYWAY $(JUDGING))
$(call takes,explain,PATTERN CELLS GENERATIONS ARGS)
$(call takes,life install uninstall,PREFIX DESTDIR)
$(call takes,bench-mine,ANYWAY $(JUDGING))
$(call takes,bench,$(OPTIONS_bench) $(OPTIONS_bench-mine))
PLAIN_PATH_NAMES += PATTERN PREFIX DESTDIR
