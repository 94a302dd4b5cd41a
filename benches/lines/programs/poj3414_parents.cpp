#include <cstdio>
#include <algorithm>
using namespace std;

struct Pots { int a, b, parent, move, steps; } line[10500];
const char *NAMES[6] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
bool seen[101][101];
int A, B, C, front, back;

void add(int a, int b, int move) {
    if (seen[a][b]) return;
    seen[a][b] = true;
    line[back].a = a;
    line[back].b = b;
    line[back].parent = front;
    line[back].move = move;
    line[back].steps = line[front].steps + 1;
    back++;
}

void tell(int at) {
    if (at == 0) return;
    tell(line[at].parent);
    puts(NAMES[line[at].move]);
}

int main() {
    scanf("%d%d%d", &A, &B, &C);
    seen[0][0] = true;
    for (back = 1; front < back; front++) {
        int a = line[front].a, b = line[front].b;
        if (a == C || b == C) {
            printf("%d\n", line[front].steps);
            tell(front);
            return 0;
        }
        add(A, b, 0);
        add(a, B, 1);
        add(0, b, 2);
        add(a, 0, 3);
        int right = min(a, B - b), left = min(b, A - a);
        add(a - right, b + right, 4);
        add(a + left, b - left, 5);
    }
    puts("impossible");
    return 0;
}
