// Replays the plans of an output.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

// Pots must have the fewest moves, with their number first. Jugs may have any, and then "success".
const bool POTS = std::string("PROBLEM_NAME") == "poj3414";
const std::vector<std::string> MOVES =
    POTS ? std::vector<std::string>{"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"}
         : std::vector<std::string>{"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"};
// What the problem's own judge refuses.
const bool MINDS_TRAILING_SPACES = PROBLEM_MINDS_SPACES, MINDS_LAST_NEWLINE = PROBLEM_MINDS_NEWLINE;

// Unless it holds, this ends the check with a wrong answer.
void require(bool holds, const char *fault);

std::string line(std::istream &output) {
    std::string text;
    require(bool(std::getline(output, text)), "the output ends too early");
    require(!(MINDS_LAST_NEWLINE && output.eof()), "the last line has no newline");
    return text.erase(text.find_last_not_of(MINDS_TRAILING_SPACES ? "\r" : " \t\r") + 1);
}

struct Vessels {
    int capacity[2], level[2];

    void make(const std::string &name) {
        int move = std::find(MOVES.begin(), MOVES.end(), name) - MOVES.begin();
        require(move < 6, "a line is no move");
        int from = move % 2, to = 1 - from, poured = std::min(level[from], capacity[to] - level[to]);
        if (move < 2) level[from] = capacity[from];
        else if (move < 4) level[from] = 0;
        else level[from] -= poured, level[to] += poured;
    }
};

void replay(std::istream &input, std::istream &output, std::istream &answer) {
    for (int a, b, goal; input >> a >> b >> goal;) {
        Vessels vessels = {{a, b}, {0, 0}};
        if (POTS) {
            std::string fewest;
            answer >> fewest;
            require(line(output) == fewest, "the first line is wrong");
            if (fewest == "impossible") continue;
            for (int left = std::stoi(fewest); left--;) vessels.make(line(output));
        } else {
            for (std::string move; (move = line(output)) != "success";) vessels.make(move);
        }
        require(vessels.level[0] == goal || vessels.level[1] == goal, "a plan misses its goal");
    }
    std::string extra;
    require(!(output >> extra), "the output goes on after the last answer");
}
