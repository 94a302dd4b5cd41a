/* Clocks for a generator, which show a time that depends only on the number that it is run with. */
#include <stdlib.h>
#include <time.h>

/* Neighbouring numbers are mixed, since rand() begins alike from seeds that are alike. A clock
   moves on each time that it is read, so that a loop which waits for it ends. Its step varies
   too, since people seed with two clocks that would otherwise cancel. */
static long pourpath_ticks(void) {
    static unsigned long long ticks, step;
    if (!ticks) {
        const char *number = getenv("POURPATH_NUMBER");
        ticks = (number ? strtoul(number, 0, 10) : 0) * 0x9e3779b97f4a7c15ULL;
        ticks = (ticks ^ ticks >> 31) * 0xbf58476d1ce4e5b9ULL;
        step = (ticks >> 18) % 65536 + 1;
        ticks = (ticks >> 34) + 1;
    }
    return (long)((ticks += step) & 0x7fffffff);
}

__attribute__((constructor(101))) static void pourpath_seed(void) {
    srand(pourpath_ticks());
#ifndef _WIN32
    srandom(pourpath_ticks());
    srand48(pourpath_ticks());
#endif
}

static time_t pourpath_time(time_t *also) {
    time_t now = pourpath_ticks();
    return also ? *also = now : now;
}

struct pourpath_timeb { time_t time; unsigned short millitm; };
struct pourpath_LARGE_INTEGER { long long QuadPart; unsigned long LowPart; };
struct pourpath_SYSTEMTIME { unsigned short wHour, wMinute, wSecond, wMilliseconds; };

/* A fraction of a second has all the room of its field, so that it alone makes a good seed. */
#define pourpath_ftime(to) ((to)->time = pourpath_ticks(), (to)->millitm = pourpath_ticks(), 0)
#define pourpath_gettimeofday(to, zone) ((to)->tv_sec = pourpath_ticks(), (to)->tv_usec = pourpath_ticks() % 999983, 0)
#define pourpath_clock_gettime(clock, to) ((to)->tv_sec = pourpath_ticks(), (to)->tv_nsec = pourpath_ticks() % 999999937, 0)
#define pourpath_QueryPerformanceCounter(to) ((to)->QuadPart = (to)->LowPart = pourpath_ticks(), 1)
#define pourpath_GetLocalTime(to) ((to)->wHour = (to)->wMinute = (to)->wSecond = (to)->wMilliseconds = pourpath_ticks())

#if __cplusplus >= 201103L
template <class Clock> typename Clock::time_point pourpath_now() {
    long long ticks = pourpath_ticks();
    return typename Clock::time_point(typename Clock::duration(ticks * Clock::period::den + ticks % Clock::period::den));
}

struct pourpath_device {
    typedef unsigned result_type;
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return ~0u; }

    unsigned operator()() {
        unsigned long long bits = pourpath_ticks() * 0x9e3779b97f4a7c15ULL;
        return (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9ULL >> 32;
    }
};
#endif
