// A shortest way through a maze. The input is the numbers of rows and columns, and then the rows:
// S is the start, E the end, # a wall and . floor. Print the steps of any shortest way from S to E
// as the letters U, D, L and R, or NO if there is none.
#include <stdio.h>

const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
int rows, cols, distance[20][20];
char maze[20][21];

bool is_floor(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] != '#'; }

int main() {
    int r0 = 0, c0 = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) {
        scanf("%s", maze[r]);
        for (int c = 0; c < cols; c++) {
            distance[r][c] = maze[r][c] == 'E' ? 0 : 999;
            if (maze[r][c] == 'S') r0 = r, c0 = c;
        }
    }
    // Slow but plainly right: improve every distance to E as often as there are cells.
    for (int round = 0; round < rows * cols; round++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                for (int way = 0; way < 4; way++) {
                    int nr = r + DOWN[way], nc = c + RIGHT[way];
                    if (is_floor(nr, nc) && distance[nr][nc] + 1 < distance[r][c])
                        distance[r][c] = distance[nr][nc] + 1;
                }
    if (distance[r0][c0] == 999) printf("NO");
    for (int way = 0; distance[r0][c0] % 999 > 0; way = (way + 1) % 4) {
        int nr = r0 + DOWN[way], nc = c0 + RIGHT[way];
        if (is_floor(nr, nc) && distance[nr][nc] < distance[r0][c0]) putchar("UDLR"[way]), r0 = nr, c0 = nc;
    }
    puts("");
}
