// A bot in a compiled language, with no library. It goes round the three hands.
#include <iostream>
#include <string>

int main() {
  const char *hands[] = {"rock", "paper", "scissors"};
  for (std::string line; std::getline(std::cin, line);) {
    // Agon writes "type" first, and "turn" next. A bot that reads its view wants a JSON parser.
    const std::string act = R"({"type":"act","turn":)";
    if (line.rfind(act, 0) == 0) {
      const int turn = std::stoi(line.substr(act.size()));
      std::cout << R"({"type":"action","turn":)" << turn << R"(,"action":")" << hands[turn % 3] << "\"}";
    } else if (line.rfind(R"({"type":"hello")", 0) == 0) {
      std::cout << R"({"type":"hello","protocol":1})";
    } else {
      std::cout << R"({"type":"ready"})";
    }
    std::cout << std::endl;
  }
}
