// Prints a random maze. The arguments are a seed, and a size that limits the rows and columns.
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    srand(atoi(arguments[1]));
    int size = atoi(arguments[2]) < 19 ? atoi(arguments[2]) : 19;
    int rows = 1 + rand() % size, cols = 2 + rand() % size, cells = rows * cols;
    int start = rand() % cells, end = (start + 1 + rand() % (cells - 1)) % cells;
    printf("%d %d\n", rows, cols);
    for (int cell = 0; cell < cells; cell++) {
        putchar(cell == start ? 'S' : cell == end ? 'E' : rand() % 4 ? '.' : '#');
        if (cell % cols == cols - 1) putchar('\n');
    }
}
