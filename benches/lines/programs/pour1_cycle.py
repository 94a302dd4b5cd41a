from math import gcd


def count(source: int, target: int, goal: int) -> int:
    x = y = moves = 0
    while x != goal and y != goal:
        if x == 0:
            x = source
        elif y == target:
            y = 0
        else:
            flow = min(x, target - y)
            x -= flow
            y += flow
        moves += 1
    return moves


for _ in range(int(input())):
    a = int(input())
    b = int(input())
    c = int(input())
    if c > max(a, b) or c % gcd(a, b) != 0:
        print(-1)
    else:
        print(min(count(a, b, c), count(b, a, c)))
