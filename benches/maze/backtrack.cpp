// Plain backtracking, as a peer: counts the walks of each length, for ever more steps until its
// time is up. Its only cut is the distance to the door, or to the beginning of a loop.
//
// Input: the seconds, the first limit on the steps, 1 for loops or else 0, and the rows. An end
// that is not marked is free. Output: the last limit that was searched to its end, or "all", then
// the seconds that it took, and then each length with its count. With 0 seconds it searches only
// to the first limit, however long that takes.

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

std::string cells;
std::vector<long long> counts;
int width, door, most, missing, is_loop, was_cut;
long long visits;
std::clock_t deadline;

struct OutOfTime {};

void extend(int cell, int steps) {
    if (++visits % 65536 == 0 && std::clock() > deadline) throw OutOfTime{};
    if (cell == door && steps > 0) {
        counts[steps] += missing == 0 && (!is_loop || steps > 2);
        return;
    }
    const char mark = cells[cell];
    if (mark == 'X') return;
    missing -= mark == '*';
    counts[steps] += door < 0 && missing == 0 && steps > 0;
    const int left = door < 0 ? 1 : abs(cell / width - door / width) + abs(cell % width - door % width);
    was_cut |= steps + left > most;
    if (steps + left <= most) {
        cells[cell] = 'X';
        for (int move : {1, width, -1, -width}) extend(cell + move, steps + 1);
        cells[cell] = mark;
    }
    missing += mark == '*';
}

// Walks with no fixed end are met from both ends, and loops in both directions.
int search() {
    const std::string kept = cells;
    const int start = cells.find('S'), anchor = is_loop ? cells.find('*') : start;
    counts.assign(most + 2, 0);
    for (int first = 0; first < (int)cells.size(); first++) {
        if (cells[first] == 'X' || (anchor >= 0 && first != anchor)) continue;
        door = is_loop ? first : cells.find('D');
        extend(first, 0);
        if (is_loop) cells[first] = 'X';
    }
    cells = kept;
    return start < 0 ? 2 : 1;
}

int main() {
    double seconds;
    std::cin >> seconds >> most >> is_loop;
    for (std::string row; std::cin >> row; width = row.size() + 1) cells += row + "X";
    cells = std::string(width, 'X') + cells + std::string(width, 'X');
    for (char mark : cells) missing += mark == '*';
    deadline = seconds > 0 ? seconds * CLOCKS_PER_SEC : LONG_MAX;
    std::string report = "0 0";
    try {
        for (was_cut = 1; was_cut; most += 1 + most / 16) {
            was_cut = 0;
            const std::clock_t began = std::clock();
            const int times = search();
            report = (was_cut ? std::to_string(most) : "all") + " ";
            report += std::to_string(double(std::clock() - began) / CLOCKS_PER_SEC);
            for (int steps = 1; steps <= most; steps++) {
                if (counts[steps]) report += " " + std::to_string(steps) + " " + std::to_string(counts[steps] / times);
            }
            if (seconds == 0) break;
        }
    } catch (OutOfTime) {
    }
    std::puts(report.c_str());
}
