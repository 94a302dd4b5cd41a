#include <cstdio>

long gcd(long a, long b) { return b ? gcd(b, a % b) : a; }

long moves(long from, long to, long goal) {
    long a = from, b = 0, count = 1;
    for (; a != goal && b != goal; count++) {
        long poured = a < to - b ? a : to - b;
        if (a == 0) a = from;
        else if (b == to) b = 0;
        else a -= poured, b += poured;
    }
    return count;
}

int main() {
    long cases, a, b, c;
    for (scanf("%ld", &cases); cases-- && scanf("%ld%ld%ld", &a, &b, &c);) {
        // Scaled, the amounts need more than 32 bits.
        a *= 100000, b *= 100000, c *= 100000;
        if (a < 0 || b < 0 || c < 0 || (c > a && c > b) || c % gcd(a, b) || a % 100000 || b % 100000) puts("-1");
        else printf("%ld\n", moves(a, b, c) < moves(b, a, c) ? moves(a, b, c) : moves(b, a, c));
    }
}
