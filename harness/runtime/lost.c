#include "runtime/lost.h"

#ifdef __ELF__
#include "base/base.h"
#include "runtime/allocations.h"
#include "runtime/sanitizer.h"

#include <link.h>
#include <stdlib.h>

typedef struct {
    address_ranges blocks; /* by address */
    bool *is_reached;      /* for each of those */
    address_ranges frames; /* those of ASan's that have been met */
    address_ranges unread;
} pointer_search;

static int compare_ranges(const void *a, const void *b) {
    const address_range *const first = a;
    const address_range *const second = b;
    return (first->start > second->end) - (first->end < second->start);
}

static bool has_range(const address_ranges *list, address_range wanted) {
    for (size_t i = 0; i < list->length; i++) {
        if (list->items[i].start == wanted.start) {
            return true;
        }
    }
    return false;
}

static void follow_word(pointer_search *search, uintptr_t word) {
    const address_range *const block =
        bsearch(&(address_range){word, word}, search->blocks.items,
                search->blocks.length, sizeof *block, compare_ranges);
    address_range frame;
    if (block != NULL && !search->is_reached[block - search->blocks.items]) {
        search->is_reached[block - search->blocks.items] = true;
        ranges_add(&search->unread, *block);
    } else if (sanitizer_frame_at(word, &frame.start, &frame.end) &&
               !has_range(&search->frames, frame)) {
        ranges_add(&search->frames, frame);
        ranges_add(&search->unread, frame);
    }
}

static void read_range(pointer_search *search, address_range memory) {
    const size_t step = sizeof(uintptr_t);
    for (uintptr_t at = (memory.start + step - 1) / step * step;
         at + step <= memory.end; at += step) {
        follow_word(search, *(const uintptr_t *)at);
    }
}

static int add_variables(struct dl_phdr_info *object, size_t size, void *to) {
    (void)size;
    for (size_t i = 0;
         starts_with(object->dlpi_name, "./") && i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *const segment = &object->dlpi_phdr[i];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
            ranges_add(to, (address_range){start, start + segment->p_memsz});
        }
    }
    return 0;
}

lost_blocks find_lost_blocks(const void *low, const void *high) {
    pointer_search search = {.blocks = allocations_list()};
    address_ranges *const blocks = &search.blocks;
    lost_blocks lost = {0};
    if (blocks->length == 0) {
        return lost;
    }
    qsort(blocks->items, blocks->length, sizeof(address_range), compare_ranges);
    search.is_reached = must_realloc(NULL, blocks->length, sizeof(bool));
    for (size_t i = 0; i < blocks->length; i++) {
        search.is_reached[i] = false;
    }
    ranges_add(&search.unread,
               (address_range){(uintptr_t)low, (uintptr_t)high});
    dl_iterate_phdr(add_variables, &search.unread);
    while (search.unread.length > 0) {
        read_range(&search, search.unread.items[--search.unread.length]);
    }
    for (size_t i = 0; i < blocks->length; i++) {
        if (!search.is_reached[i]) {
            lost =
                (lost_blocks){lost.count + 1, (void *)blocks->items[i].start};
        }
    }
    free(blocks->items);
    free(search.is_reached);
    free(search.frames.items);
    free(search.unread.items);
    return lost;
}
#else
lost_blocks find_lost_blocks(const void *low, const void *high) {
    (void)low, (void)high;
    return (lost_blocks){0};
}
#endif
