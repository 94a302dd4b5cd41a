#include <stdio.h>
#include <string.h>
#define SIDE 8

char grid[SIDE][SIDE];
int used[SIDE][SIDE];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int rows, cols, limit, found;

int distance(int a, int b)
{
    return a > b ? a - b : b - a;
}

void go(int x, int y, int time)
{
    int k;
    if (grid[x][y] == 'D') {
        if (time == limit) found = 1;
        return;
    }
    if (found || time >= limit) return;
    used[x][y] = 1;
    for (k = 0; k < 4; k++) {
        int p = x + dx[k], q = y + dy[k];
        if (p >= 0 && p < rows && q >= 0 && q < cols && grid[p][q] != 'X' && !used[p][q])
            go(p, q, time + 1);
    }
    used[x][y] = 0;
}

int main(void)
{
    int i, j, x0 = 0, y0 = 0, x1 = 0, y1 = 0, open;
    while (scanf("%d %d %d", &rows, &cols, &limit) == 3 && rows != 0) {
        open = 0;
        found = 0;
        for (i = 0; i < rows; i++) {
            for (j = 0; j < cols; j++) {
                scanf(" %c", &grid[i][j]);
                if (grid[i][j] == 'S') { x0 = i; y0 = j; }
                if (grid[i][j] == 'D') { x1 = i; y1 = j; }
                if (grid[i][j] != 'X') open++;
            }
        }
        if (open > limit && (distance(x0, x1) + distance(y0, y1) + limit) % 2 == 0)
            go(x0, y0, 0);
        printf("%s\n", found ? "YES" : "NO");
    }
    return 0;
}
