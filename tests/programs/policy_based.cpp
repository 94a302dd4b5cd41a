#include <cstdio>
#include <ext/pb_ds/priority_queue.hpp>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int s, n, m;
    while (scanf("%d%d%d", &s, &n, &m) == 3 && s) {
        s /= gcd(n, m);
        __gnu_pbds::priority_queue<int> heap;
        if (s % 2) puts("NO");
        else printf("%d\n", s - 1);
    }
}
