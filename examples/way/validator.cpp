// Exits with 0 if its input is a legal maze: up to 20 rows and columns, with one S and one E.
#include <stdio.h>
#include <string.h>

int main() {
    int rows, cols, starts = 0, ends = 0;
    char row[100];
    if (scanf("%d %d", &rows, &cols) != 2 || rows < 1 || rows > 20 || cols < 1 || cols > 20) return 1;
    while (rows--) {
        if (scanf("%99s", row) != 1 || (int)strspn(row, "SE#.") != cols || row[cols]) return 1;
        for (int c = 0; c < cols; c++) starts += row[c] == 'S', ends += row[c] == 'E';
    }
    return starts != 1 || ends != 1 || scanf("%99s", row) == 1;
}
