/* Answers the five pouring judges by plain search. Usage: planted PROBLEM FAULT */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 200000 };
static struct State { int level[3], cost, parent, move, done; } states[MOST];
static int count, size[3], seen[4][40001], table[201][201];
static const char *fault;

static int is(const char *name) { return !strcmp(fault, name); }

/* With a tap, one of the two is always empty or full. */
static int *place(int a, int b) {
    return a == 0 ? &seen[0][b] : b == 0 ? &seen[1][a] : a == size[0] ? &seen[2][b] : &seen[3][a];
}

/* The state that holds `want`, or -1. The moves are tried last first, unlike pourpath's. */
static int two(int want) {
    memset(seen, 0, sizeof seen);
    states[0] = (struct State){{0, 0, 0}, 0, 0, 0, 0};
    count = *place(0, 0) = 1;
    for (int at = 0; at < count; at++) {
        int a = states[at].level[0], b = states[at].level[1];
        if (a == want || b == want) return at;
        int ab = a < size[1] - b ? a : size[1] - b, ba = b < size[0] - a ? b : size[0] - a;
        int next[6][2] = {{size[0], b}, {a, size[1]}, {0, b}, {a, 0}, {a - ab, b + ab}, {a + ba, b - ba}};
        for (int move = 5; move >= 0; move--) {
            if (is("one-way") && move % 2 != (move / 2 == 1)) continue;
            if ((*place(next[move][0], next[move][1]))++) continue;
            states[count++] = (struct State){{next[move][0], next[move][1], 0}, states[at].cost + 1, at, move, 0};
        }
    }
    return -1;
}

static void print(int at, const char **words) {
    if (at == 0) return;
    print(states[at].parent, words);
    puts(is("misspelt") && states[at].move == 3 ? "spill" : words[states[at].move]);
}

/* Every state of three vessels, the last full, with its least volume. */
static void three(void) {
    memset(table, 0, sizeof table);
    states[0] = (struct State){{0, 0, size[2]}, 0, 0, 0, 0};
    count = table[0][0] = 1;
    for (int round = 0; round < count; round++) {
        int at = -1;
        for (int i = 0; i < count; i++)
            if (!states[i].done && (at < 0 || (!is("breadth") && states[i].cost < states[at].cost))) at = i;
        states[at].done = 1;
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++) {
                struct State next = states[at];
                int room = size[to] - next.level[to], poured = next.level[from] < room ? next.level[from] : room;
                if (from == to) continue;
                next.level[from] -= poured, next.level[to] += poured, next.cost += poured, next.done = 0;
                int *number = &table[next.level[0]][next.level[1]];
                if (!*number) states[count++] = next, *number = count;
                else if (!is("breadth") && next.cost < states[*number - 1].cost) states[*number - 1].cost = next.cost;
            }
    }
}

static void fill(int want) {
    int best = -1, cost = 0;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < 3; k++) {
            int level = states[i].level[k], is_cheaper = !is("breadth") && states[i].cost < cost;
            if (level <= want && (level > best || (level == best && is_cheaper))) best = level, cost = states[i].cost;
        }
    printf("%d %d\n", cost, best);
}

int main(int argc, char **argv) {
    const char *pots[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
    const char *jugs[] = {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"};
    const char *name = argv[1];
    int want;
    fault = argv[argc - 1];
    if ((!strcmp(name, "pour1") || !strcmp(name, "uva10603")) && scanf("%d", &want) != 1) return 1;
    while (scanf("%d %d %d", &size[0], &size[1], &size[2]) == 3) {
        if (!strcmp(name, "milk3")) {
            const char *gap = "";
            three();
            for (int b = size[2]; b >= is("no-start"); b--)
                if (table[0][b]) printf("%s%d", gap, size[2] - b), gap = " ";
            puts("");
        } else if (!strcmp(name, "uva10603")) {
            if (scanf("%d", &want) != 1) return 1;
            three(), fill(want);
        } else {
            int at = two(size[2]);
            if (at > 0 && is("short") && states[at].cost > 1) at = states[at].parent;
            if (!strcmp(name, "pour1")) printf("%d\n", at < 0 ? -1 : states[at].cost);
            else if (!strcmp(name, "uva571")) print(at, jugs), fputs(is("silent") ? "" : "success\n", stdout);
            else if (at < 0) puts("impossible");
            else printf("%d\n", states[at].cost + is("miscounted")), print(at, pots);
        }
    }
}
