// A testlib checker that compares word by word, in any letter case.
#include "testlib.h"

// Numbers may differ by this much, absolute or relative. If it is negative, they are mere words.
const double TOLERANCE = PROBLEM_TOLERANCE;

bool is_number(const std::string &word, double &value) {
    char *end;
    value = std::strtod(word.c_str(), &end);
    return TOLERANCE >= 0 && *end == 0 && std::isfinite(value) && word.find('x') == std::string::npos;
}

int main(int count, char **words) {
    registerTestlibCmd(count, words);
    while (!ans.seekEof()) {
        std::string right = lowerCase(ans.readToken()), got = lowerCase(ouf.readToken());
        double a, b;
        bool agree = is_number(right, a) && is_number(got, b)
                         ? std::fabs(a - b) <= (TOLERANCE + 1e-15) * std::max(1.0, std::fabs(a))
                         : right == got;
        if (!agree) quitf(_wa, "expected %.40s, but got %.40s", right.c_str(), got.c_str());
    }
    if (!ouf.seekEof()) quitf(_wa, "the output goes on after the last answer");
    quitf(_ok, "all words agree");
}
