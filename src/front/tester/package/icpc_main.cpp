
// check INPUT ANSWER FEEDBACK_FOLDER < OUTPUT exits with 42 if the output is right, and else with 43.
std::ofstream feedback;

void require(bool holds, const char *fault) {
    if (!holds) feedback << fault << std::endl, std::exit(43);
}

int main(int, char **words) {
    std::ifstream input(words[1]), answer(words[2]);
    feedback.open(std::string(words[3]) + "/judgemessage.txt");
    replay(input, std::cin, answer);
    return 42;
}
