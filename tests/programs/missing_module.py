import curses, queue, sys
from math import gcd
q = queue.Queue()
for line in sys.stdin:
    if not line.split(): continue
    s, n, m = map(int, line.split())
    if s == 0: break
    u = s // gcd(n, m)
    print("NO" if u % 2 else u - 1)
