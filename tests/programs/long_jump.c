#include <setjmp.h>
#include <stdio.h>

jmp_buf back;
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main() {
    int s, n, m;
    while (scanf("%d%d%d", &s, &n, &m) == 3 && s) {
        s /= gcd(n, m);
        if (!setjmp(back)) longjmp(back, 1);
        if (s % 2) puts("NO");
        else printf("%d\n", s - 1);
    }
}
