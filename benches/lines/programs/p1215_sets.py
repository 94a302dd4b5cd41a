from collections.abc import Iterator


def pours(state: tuple[int, ...], size: list[int]) -> Iterator[tuple[int, ...]]:
    for i in range(3):
        for j in range(3):
            if i != j:
                amount = min(state[i], size[j] - state[j])
                after = list(state)
                after[i] -= amount
                after[j] += amount
                yield tuple(after)


size = list(map(int, input().split()))
start: tuple[int, ...] = (0, 0, size[2])
seen = {start}
stack = [start]
amounts = set()
while stack:
    state = stack.pop()
    if state[0] == 0:
        amounts.add(state[2])
    for other in pours(state, size):
        if other not in seen:
            seen.add(other)
            stack.append(other)
print(*sorted(amounts))
