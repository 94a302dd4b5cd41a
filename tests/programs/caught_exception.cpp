#include <cstdio>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int s, n, m;
    while (scanf("%d%d%d", &s, &n, &m) == 3 && s) {
        s /= gcd(n, m);
        try { throw s; } catch (int) {}
        if (s % 2) puts("NO");
        else printf("%d\n", s - 1);
    }
}
