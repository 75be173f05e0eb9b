/* The watch that the runtime keeps over an answer. A model sees none of this.
 */
#ifndef RUNTIME_WATCH_H
#define RUNTIME_WATCH_H

#include "base/base.h"
#include "runtime/protocol.h"

/* channel.c: the runtime's end of protocol.h. */

/* Those of the request in hand. */
extern const run_settings *const settings;

/* The next request, good until the one after; or NULL if there is none. */
const request *channel_receive(void);

/* Sends one record. In `format`, which may be NULL, a | divides the fields. */
PRINTF_LIKE(2) void channel_send(record_kind kind, const char *format, ...);

/* Unless this is NULL, it gets each record in place of the judge. */
extern void (*channel_listener)(record_kind kind, const char *fields);

/* sanitizer.c, the one file that is compiled for each flavour. Without the
 * sanitizers these do nothing, and in a brief run they print nothing. */

typedef struct {
    uintptr_t start, end;
} address_range;

/* Prints the stack on standard error, under `label`. */
void sanitizer_trace(const char *label);

/* Prints where the block came from. */
void sanitizer_describe(uintptr_t block);

/* The live frame, of those that ASan keeps off the stack, that holds the
 * address; or {0}. */
address_range sanitizer_frame_at(uintptr_t address);

/* The byte that fills an unset local. */
extern const unsigned char debugging_fill;
extern size_t debugging_shadow; /* 0 without the sanitizers */

/* allocations.c: what steps get in place of malloc (see watched.h). It counts
 * live blocks, fails on request and stops runaway allocation. */

void *watched_malloc(size_t size);
void *watched_calloc(size_t count, size_t size);
void *watched_realloc(void *block, size_t size);
void *watched_reallocarray(void *block, size_t count, size_t size);
void *watched_aligned_alloc(size_t alignment, size_t size);
char *watched_strdup(const char *string);
char *watched_strndup(const char *string, size_t most);
void watched_free(void *block);

/* A course offers these two to its tests. The first makes the nth allocation
 * from now fail, or with 0 none. The second says whether that has happened. */
void fail_allocation(size_t nth);
bool allocation_failed(void);

/* Whether an allocation that is made to fail prints its stack for the judge. */
extern bool allocations_trace_refusal;

/* More is hoarding: the bytes of a block that grows, and the live blocks. */
extern size_t allocations_most_grown, allocations_most_blocks;

/* What has been allocated since allocations_forget. */
typedef struct {
    size_t blocks, bytes; /* that are live */
    bool saw_giant;       /* a request too large for any test was refused */
} allocation_counts;

extern const allocation_counts *const allocations;
void allocations_forget(void);

/* As many as allocations->blocks, the newest first. Free the result. */
address_range *allocations_list(void);

/* The block that `address` points into or just past, or {0} if none is live. */
address_range allocations_find(const void *address);

/* The start of the first of those. There must be one. */
uintptr_t allocations_newest(void);

/* Unless this is NULL, it hears of each block that comes or goes. */
extern void (*block_listener)(const void *block, bool is_new);

/* In bytes, or 0 if no block of model.h's arena starts there. */
size_t arena_size(const void *block);

/* lost.c: finding leaks in the middle of a test, which may still hold blocks.
 */

typedef struct {
    size_t count;
    uintptr_t example;
} lost_blocks;

/* The watched blocks to which no chain of pointers leads, from a variable of a
 * loaded object or from that part of the stack. Any word that could be a
 * pointer is taken for one. It finds none on a Mac. */
lost_blocks find_lost_blocks(address_range stack);

/* prints.c: the printing functions that steps get. Once the allowance is spent
 * they return at once, so that a printf in an inner loop cannot make a right
 * answer run out of time. */

#define VPRINTF_LIKE(index) __attribute__((format(printf, index, 0)))

PRINTF_LIKE(1) int watched_printf(const char *format, ...);
PRINTF_LIKE(2) int watched_fprintf(FILE *to, const char *format, ...);
VPRINTF_LIKE(1) int watched_vprintf(const char *format, va_list arguments);
VPRINTF_LIKE(2)
int watched_vfprintf(FILE *to, const char *format, va_list arguments);
int watched_puts(const char *line);
int watched_fputs(const char *string, FILE *to);
int watched_putchar(int character);
int watched_putc(int character, FILE *to);
int watched_fputc(int character, FILE *to);
size_t watched_fwrite(const void *items, size_t size, size_t count, FILE *to);

/* While a request has a call in focus, nothing is printed until this. It is
 * also where gdb stops. */
void call_in_focus(void);

/* call.c: each call's time limit, the allocation that is to fail in it, and the
 * blocks that it leaves behind. */

/* The next call is number 1. */
void call_start_counting(void);

void call_start_test(void);
void call_end_test(void);

/* Tells the judge what comes next, in case we do not live to say more.
 * `failing_allocation` counts from 1; 0 fails none. */
void call_announce(const char *description, size_t size,
                   size_t failing_allocation);

/* Of the call that was announced last. */
bool call_is_in_focus(void);

/* Reports the first leak of the run, and the first fault that an audit has
 * found. This comes after the answers are compared, as a wrong one says more.
 * The test goes on. */
void call_check_memory(bool is_of_one_call);

typedef struct {
    bool leak, audit;
} memory_reports;

extern const memory_reports *const reported;

/* What TODO calls in the runtime. */
_Noreturn void watched_todo(const char *file, int line, const char *function,
                            ...);

/* What the judge puts at the end of a function that might lack a return. */
_Noreturn void watched_no_return(const char *file, int line);

/* proxy.c: for a step with no model. */

/* `stack` lies above the test's frames. */
void proxy_start_test(const void *stack);
void proxy_end_test(void);

/* Whether to refuse an allocation of that many bytes. */
bool shortage_strikes(size_t size);

/* Whether one has been refused, after which no other test may run. */
bool shortage_has_struck(void);

#endif
