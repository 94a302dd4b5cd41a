/* A vector that checks its indexes. An index carries the line on which it was written, which a
   library's own checks cannot tell. */
#include <cstdio>
#include <cstdlib>
#include <vector>

#define POURPATH_HERE const char *file = __builtin_FILE(), int line = __builtin_LINE()

struct pourpath_index {
    std::ptrdiff_t value;
    const char *file;
    int line;

    template <class Number>
    pourpath_index(const Number &number, POURPATH_HERE) : value(number), file(file), line(line) {}

    std::size_t within(std::size_t size) const {
        if (std::size_t(value) < size) return value;
        std::fprintf(stderr, "\n%s:%d:0: runtime error: index %.0f out of bounds for a vector of size %.0f\n",
                     file, line, double(value), double(size));
        std::exit(1);
    }
};

namespace std {
template <class T, class Allocator = allocator<T> >
struct pourpath_vector : vector<T, Allocator> {
    typedef vector<T, Allocator> Plain;
    typedef typename Plain::reference Item;
    typedef typename Plain::const_reference ConstItem;

#if __cplusplus >= 201103L
    using vector<T, Allocator>::vector;
#else
    explicit pourpath_vector(size_t size) : Plain(size) {}
    template <class A, class B> pourpath_vector(const A &a, const B &b) : Plain(a, b) {}
#endif
    pourpath_vector() {}
    pourpath_vector(const Plain &plain) : Plain(plain) {}

    Item operator[](pourpath_index index) { return Plain::operator[](index.within(this->size())); }
    ConstItem operator[](pourpath_index index) const { return Plain::operator[](index.within(this->size())); }
    Item front(POURPATH_HERE) { return (*this)[pourpath_index(0, file, line)]; }
    ConstItem front(POURPATH_HERE) const { return (*this)[pourpath_index(0, file, line)]; }
    Item back(POURPATH_HERE) { return (*this)[pourpath_index(this->size() - 1, file, line)]; }
    ConstItem back(POURPATH_HERE) const { return (*this)[pourpath_index(this->size() - 1, file, line)]; }
};
}
