# Adds the contents of lists, slices and pairs to what make debug shows.
#
# gdb's own language cannot ask for a type. So life_show has awk turn the answer
# of `ptype` into a command, which works on the value in $life_value.

set $life_item_size = 16
set $life_is_listing = 0

# Sets $life_ok to whether $arg0 is neither NULL nor a fill pattern.
define life_check
  set $life_ok = (long)($arg0) > 4096 && (long)($arg0) >> 48 == 0
end

# The item at $arg0, which is taken to be like those of the latest slice.
define life_item
  life_check $arg0
  if !$life_ok
    printf "?"
  else
    if $life_item_size == 4
      printf "%d", *(int *)$arg0
    end
    if $life_item_size == 8
      printf "\"%s\"", *(char **)$arg0
    end
    if $life_item_size == 16
      printf "(%ld,%ld)", ((long *)$arg0)[0], ((long *)$arg0)[1]
    end
    if $life_item_size > 16
      printf "{id %d}", ((int *)$arg0)[1]
    end
  end
end

define life_count_pair
  life_item $life_value.value
  printf ": %lu", $life_value.count
end

define life_cell_at
  printf "(%ld,%ld)", $life_value.items[$life_i].x, $life_value.items[$life_i].y
end

define life_pair_at
  life_item $life_value.items[$life_i].value
  printf ": %lu", $life_value.items[$life_i].count
end

define life_item_at
  set $life_at = (char *)$life_value.items + $life_i * $life_item_size
  life_item $life_at
end

# Runs the command $arg0 for each item, with the string $arg1 between them.
define life_items
  life_check $life_value.items
  if $life_value.length > 0 && !$life_ok || $life_value.length > 100000000
    printf "not a list that can be read. Was it set?"
  else
    printf "["
    set $life_i = 0
    while $life_i < $life_value.length && $life_i < 100
      if $life_i > 0
        printf $arg1
      end
      $arg0
      set $life_i++
    end
    if $life_i < $life_value.length
      printf " ..."
    end
    printf "]"
  end
end

define life_cell_list
  life_items life_cell_at " "
end

define life_pair_list
  life_items life_pair_at ", "
end

define life_slice
  if $life_value.item_size > 0 && $life_value.item_size < 4096
    set $life_item_size = $life_value.item_size
  end
  life_items life_item_at " "
end

# $arg0 is a type, and $arg1 the name to show.
define life_direct
  printf "  %s: ", "$arg1"
  life_$arg0
  printf "\n"
end

define life_indirect
  life_check $life_value
  if $life_ok
    set $life_value = *$life_value
    life_direct $arg0 $arg1
  end
end

# $arg0 is a value, and $arg1 the name to show.
define life_show
  set $life_value = $arg0
  pipe ptype $life_value | awk -v name=$arg1 -f harness/debugger/contents.awk > build/debug/value.gdb
  source build/debug/value.gdb
end

# $arg0 is `args` or `locals`.
define life_show_all
  set $life_is_listing = 1
  pipe info $arg0 | sed -E -n 's/^([A-Za-z_0-9]+) = (0x|\{items =|\{value =).*/life_show \1 \1/p' > build/debug/values.gdb
  set $life_is_listing = 0
  source build/debug/values.gdb
end

define hookpost-print
  if !$_isvoid($)
    life_show $ contents
  end
end

define info hookpost-locals
  life_show_all locals
end

define info hookpost-args
  if !$life_is_listing
    life_show_all args
  end
end

define hookpost-frame
  life_show_all args
end

define hookpost-up
  life_show_all args
end

define hookpost-down
  life_show_all args
end
