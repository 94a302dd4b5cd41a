// Many ways may be shortest, so this walks the one in the output. Its arguments are the files of
// the input, the output and the reference's answer. It exits with 0 if the output is right.
#include <stdio.h>
#include <string.h>

char maze[20][21], way[1000], best[1000];

int refuse(const char *reason) { return fputs(reason, stderr), 1; }

int main(int count, char **files) {
    FILE *input = fopen(files[1], "r"), *output = fopen(files[2], "r"), *answer = fopen(files[3], "r");
    int rows, cols, r = 0, c = 0;
    fscanf(input, "%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) {
        fscanf(input, "%s", maze[row]);
        if (char *start = strchr(maze[row], 'S')) r = row, c = start - maze[row];
    }
    fscanf(answer, "%999s", best);
    if (fscanf(output, "%999s %1s", way, way) != 1) return refuse("It is not one word.");
    if (strcmp(best, "NO") == 0) return strcmp(way, "NO") ? refuse("There is no way.") : 0;
    if (strcmp(way, "NO") == 0) return refuse("There is a way.");
    for (char *step = way; *step; step++) {
        if (!strchr("UDLR", *step)) return refuse("A letter is no step.");
        r += (*step == 'D') - (*step == 'U'), c += (*step == 'R') - (*step == 'L');
        if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] == '#') return refuse("It leaves the floor.");
    }
    if (maze[r][c] != 'E') return refuse("It does not end at E.");
    return strlen(way) > strlen(best) ? refuse("There is a shorter way.") : 0;
}
