#include <stdio.h>

int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int s, n, m;
    while (scanf("%d%d%d", &s, &n, &m) == 3 && s) {
        s /= gcd(n, m);
        long long moves = s - 1;
        if (s % 2) puts("NO");
        else printf("%d%s", moves, "\n");
    }
}
