# Has make debug show what lies behind a pointer, in the words of the reports.
# The program in PRINTER writes those, once gdb has answered all its questions:
# see probe/contents.c.

set $kit_is_listing = 0

define kit_show
  set $kit_rounds = 300
  while $kit_rounds-- > 0
    shell "$PRINTER" build/debug/answers > build/debug/orders.gdb
    source build/debug/orders.gdb
  end
end

# $arg0 is `args` or `locals`. Of two variables with one name, the first hides the other.
define kit_show_all
  if !$kit_is_listing
    shell rm -rf build/debug/answers; mkdir build/debug/answers
    pipe info frame | awk 'NR == 1 { print $3 + 0 }' > build/debug/answers/names
    set $kit_is_listing = 1
    pipe info $arg0 | awk '/^[^ ]+ = / && !seen[$1]++ { print $1 }' >> build/debug/answers/names
    set $kit_is_listing = 0
    kit_show
  end
end

define hookpost-print
  shell rm -rf build/debug/answers; mkdir build/debug/answers
  kit_show
end

define info hookpost-locals
  kit_show_all locals
end

define info hookpost-args
  kit_show_all args
end

define hookpost-frame
  kit_show_all args
end

define hookpost-up
  kit_show_all args
end

define hookpost-down
  kit_show_all args
end
