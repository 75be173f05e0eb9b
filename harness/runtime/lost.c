#include "runtime/watch.h"

#ifdef __ELF__
#include <link.h>
#include <stdlib.h>

typedef struct {
    address_range *blocks; /* by address */
    bool *is_reached;      /* for each of those */
    address_range *unread; /* the reached ones that have yet to be read */
    uintptr_t *frames;     /* those of ASan's that have been met */
    size_t unread_count, frame_count;
} pointer_search;

static int compare_ranges(const void *a, const void *b) {
    const address_range *const first = a;
    const address_range *const second = b;
    return (first->start > second->end) - (first->end < second->start);
}

static bool meet_frame(pointer_search *search, uintptr_t start) {
    for (size_t i = 0; i < search->frame_count; i++) {
        if (search->frames[i] == start) {
            return false;
        }
    }
    APPEND(search->frames, search->frame_count, start);
    return true;
}

/* A chain of blocks may be too long for recursion, but not one of frames. */
static void read_range(pointer_search *search, address_range memory) {
    const size_t step = sizeof(uintptr_t);
    for (uintptr_t at = (memory.start + step - 1) / step * step;
         at + step <= memory.end; at += step) {
        const uintptr_t word = *(const uintptr_t *)at;
        const address_range frame = sanitizer_frame_at(word);
        const address_range *const block =
            bsearch(&(address_range){word, word}, search->blocks,
                    allocations->blocks, sizeof *block, compare_ranges);
        if (block != NULL && !search->is_reached[block - search->blocks]) {
            search->is_reached[block - search->blocks] = true;
            search->unread[search->unread_count++] = *block;
        } else if (frame.start != 0 && meet_frame(search, frame.start)) {
            read_range(search, frame);
        }
    }
}

static int read_variables(struct dl_phdr_info *object, size_t size, void *to) {
    (void)size;
    for (size_t i = 0;
         starts_with(object->dlpi_name, "./") && i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *const segment = &object->dlpi_phdr[i];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
            read_range(to, (address_range){start, start + segment->p_memsz});
        }
    }
    return 0;
}

lost_blocks find_lost_blocks(address_range stack) {
    const size_t count = allocations->blocks;
    lost_blocks lost = {0};
    if (count == 0) {
        return lost;
    }
    pointer_search search = {
        allocations_list(), must_calloc(count, sizeof(bool)),
        .unread = must_calloc(count, sizeof(address_range))};
    qsort(search.blocks, count, sizeof *search.blocks, compare_ranges);
    read_range(&search, stack);
    dl_iterate_phdr(read_variables, &search);
    while (search.unread_count > 0) {
        read_range(&search, search.unread[--search.unread_count]);
    }
    for (size_t i = 0; i < count; i++) {
        if (!search.is_reached[i]) {
            lost = (lost_blocks){lost.count + 1, search.blocks[i].start};
        }
    }
    free(search.blocks);
    free(search.is_reached);
    free(search.frames);
    free(search.unread);
    return lost;
}
#else
lost_blocks find_lost_blocks(address_range stack) {
    (void)stack;
    return (lost_blocks){0};
}
#endif
