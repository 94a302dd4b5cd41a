// A breadth-first search for a shortest way through a maze, with one bug.
#include <stdio.h>

const int DOWN[] = {0, 0, 1, -1}, RIGHT[] = {1, -1, 0, 0};
int rows, cols, came_by[20][20], queue[400][2], head, tail;
char maze[20][21];
bool seen[20][20];

void print_way(int r, int c) {
    if (maze[r][c] == 'S') return;
    int way = came_by[r][c];
    print_way(r - DOWN[way], c - RIGHT[way]);
    putchar("RLDU"[way]);
}

void visit(int r, int c, int way) {
    if (r < 0 || r >= rows || c < 0 || c >= rows) return;
    if (seen[r][c] || maze[r][c] == '#') return;
    seen[r][c] = true;
    came_by[r][c] = way;
    queue[tail][0] = r, queue[tail][1] = c, tail++;
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", maze[r]);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (maze[r][c] == 'S') visit(r, c, 0);
    for (; head < tail; head++) {
        int r = queue[head][0], c = queue[head][1];
        if (maze[r][c] == 'E') return print_way(r, c), puts(""), 0;
        for (int way = 0; way < 4; way++) visit(r + DOWN[way], c + RIGHT[way], way);
    }
    puts("NO");
}
