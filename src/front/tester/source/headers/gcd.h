/* GCC's library has these in <algorithm>. clang's has no __lg, and its __gcd refuses signs. */
#ifdef __cplusplus
#include <cstddef>
#ifdef _LIBCPP_VERSION
#include <numeric>
#define __gcd pourpath_gcd
namespace std {
template <class T> T pourpath_gcd(T a, T b) { return b ? pourpath_gcd(b, T(a % b)) : a; }
template <class T> T __lg(T n) { return T(63 - __builtin_clzll(n)); }
}
#endif
#endif
