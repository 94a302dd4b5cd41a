/* Stands in for the sanitizers' library where a compiler has none, and reports in its words. */
#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
#define POURPATH_HANDLER extern "C" __attribute__((used)) void
#else
#define POURPATH_HANDLER __attribute__((used)) void
#endif

struct pourpath_place { const char *file; unsigned line, column; };
/* The lowest bit of `info` says whether it is signed, and the rest are the log of its bits. */
struct pourpath_type { unsigned short kind, info; char name[1]; };
struct pourpath_bounds { struct pourpath_place place; const struct pourpath_type *array, *index; };

static void pourpath_stop(const void *data, const char *error) {
    const struct pourpath_place *place = (const struct pourpath_place *)data;
    fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, error);
    fflush(stderr);
    __builtin_trap();
}

POURPATH_HANDLER __ubsan_handle_out_of_bounds(void *data, void *value) {
    const struct pourpath_bounds *bounds = (const struct pourpath_bounds *)data;
    unsigned bytes = (1u << (bounds->index->info >> 1)) / 8;
    int is_signed = bounds->index->info & 1;
    char error[400];
    /* A value that is wider than a pointer is passed by its address. */
    double index = bytes > sizeof value ? (double)*(long long *)value
                   : bytes == 1 && is_signed ? (double)(signed char)(size_t)value
                   : bytes == 2 && is_signed ? (double)(short)(size_t)value
                   : bytes == 4 ? (double)(int)(size_t)value
                                : (double)(ptrdiff_t)value;
    sprintf(error, "index %.0f out of bounds for type %.300s", index, &bounds->array->name[0]);
    pourpath_stop(data, error);
}

/* GCC before 8 and clang before 4 call the first. */
POURPATH_HANDLER __ubsan_handle_type_mismatch(void *data, void *pointer) {
    if (!pointer) pourpath_stop(data, "use of null pointer");
}

POURPATH_HANDLER __ubsan_handle_type_mismatch_v1(void *data, void *pointer) {
    if (!pointer) pourpath_stop(data, "use of null pointer");
}

POURPATH_HANDLER __ubsan_handle_pointer_overflow(void *data, void *base, void *result) {
    if (!base && result) pourpath_stop(data, "offset from null pointer");
}

POURPATH_HANDLER __ubsan_handle_divrem_overflow(void *data, void *left, void *right) {
    (void)left, (void)right;
    pourpath_stop(data, "division by zero");
}
