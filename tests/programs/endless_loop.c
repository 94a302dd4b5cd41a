#include <stdio.h>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int s, n, m;
    while (scanf("%d%d%d", &s, &n, &m) == 3 && s) {
        s /= gcd(n, m);
        while (s == 6 && n > m) n += 0;
        if (s % 2) puts("NO");
        else printf("%d\n", s - 1);
    }
}
