
// checker INPUT OUTPUT ANSWER gives its verdict through testlib.
#include "testlib.h"

void require(bool holds, const char *fault) {
    if (!holds) quitf(_wa, "%s", fault);
}

int main(int count, char **words) {
    registerTestlibCmd(count, words);
    std::ifstream input(words[1]), output(words[2]), answer(words[3]);
    replay(input, output, answer);
    // testlib accepts only an output that it has read to the end.
    while (!ouf.seekEof()) ouf.readToken();
    quitf(_ok, "all plans are right");
}
