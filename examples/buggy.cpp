// A solution to HDU 1010 with one bug. Find it with: pourpath test hdu1010 buggy.cpp
#include <cstdlib>
#include <iostream>
#include <string>

int rows, cols, steps;
std::string board[6];

bool walk(int r, int c, int left) {
    static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    for (int way = 0; way < 4 && left > 0; way++) {
        int nr = r + down[way], nc = c + right[way];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        char cell = board[nr][nc];
        if (cell == 'D' && left == 1) return true;
        if (cell == 'D' || cell == 'X') continue;
        board[nr][nc] = 'X';
        if (walk(nr, nc, left - 1)) return true;
        board[nr][nc] = cell;
    }
    return false;
}

int main() {
    while (std::cin >> rows >> cols >> steps && rows > 0) {
        int sr = 0, sc = 0, dr = 0, dc = 0;
        for (int r = 0; r < rows; r++) {
            std::cin >> board[r];
            for (int c = 0; c < cols; c++) {
                if (board[r][c] == 'S') sr = r, sc = c;
                if (board[r][c] == 'D') dr = r, dc = c;
            }
        }
        bool has_parity = (std::abs(sr - dr) + std::abs(sc - dc)) % 2 == steps % 2;
        std::cout << (has_parity && walk(sr, sc, steps) ? "YES" : "NO") << '\n';
    }
}
