/* Runs a program with each of some edits, stops it when its fuel is spent, and notes the sites that
   it reaches. The file pourpath-edits has the fuel, and then the numbers of the edits. */
#include <stdio.h>

/* The library's functions get other names here, since programs have their own `read` or `wait`. */
#define POURPATH_QUOTED(prefix) #prefix
#define POURPATH_LABEL(prefix, name) __asm__(POURPATH_QUOTED(prefix) name)
#define POURPATH_IS(name) POURPATH_LABEL(__USER_LABEL_PREFIX__, name)
#ifdef __cplusplus
extern "C" {
#endif
void pourpath_exit(int) POURPATH_IS("_Exit");
int pourpath_fork(void) POURPATH_IS("fork");
int pourpath_wait(int, int *, int) POURPATH_IS("waitpid");
long pourpath_seek(int, long, int) POURPATH_IS("lseek");
#ifdef __cplusplus
}
#endif

static unsigned pourpath_edit;
static unsigned long long pourpath_fuel, pourpath_steps;
static char pourpath_reached[65536];
static FILE *pourpath_trace;

static void pourpath_note(const char *format, double number) {
    fprintf(pourpath_trace, format, number);
    fflush(pourpath_trace);
}

/* Where there is a fork, which is far quicker than a start, each edit gets a child, and a mark with
   its status follows its output. Elsewhere only the first edit is run. */
__attribute__((constructor(101))) static void pourpath_begin(void) {
    FILE *orders = fopen("pourpath-edits", "r");
    unsigned edits[1024], count = 0;
    double fuel;
    fscanf(orders, "%lf", &fuel);
    while (count < 1024 && fscanf(orders, "%u", edits + count) == 1) count++;
    fclose(orders);
    pourpath_fuel = fuel, pourpath_edit = edits[0], pourpath_trace = fopen("pourpath-trace", "a");
#if !defined(_WIN32) && !defined(__wasi__)
    if (count > 1) {
        unsigned place;
        for (place = 0; place < count; place++) {
            int status = 1, child = pourpath_fork();
            pourpath_edit = edits[place];
            if (child == 0) return;
            pourpath_wait(child, &status, 0);
            pourpath_seek(0, 0, SEEK_SET);
            pourpath_note("\n", 0);
            printf("\1%d\2", status != 0);
            fflush(stdout);
        }
        pourpath_exit(0);
    }
#endif
}

__attribute__((destructor)) static void pourpath_end(void) {
    pourpath_note("=%.0f ", pourpath_steps);
}

/* Whether the edit is one of this site's. */
static int pourpath_at(unsigned site, unsigned first, unsigned last) {
    if (++pourpath_steps == pourpath_fuel) pourpath_note("! ", 0), pourpath_exit(1);
    if (!pourpath_reached[site]) pourpath_reached[site] = 1, pourpath_note("%.0f ", site);
    return first <= pourpath_edit && pourpath_edit <= last;
}
