#include "support/with_program.hpp"

#include <nlohmann/json.hpp>

namespace noughts::test {

Launch WithProgram::launch(std::string_view words) const {
  Launch program{split(words, ' '), {{"NOUGHTS_HOME", home.path()}}};
  program.command.insert(program.command.begin(), build_folder() / "bin/noughts");
  return program;
}

Finished WithProgram::noughts(std::string_view words, std::string_view input) const {
  return run(launch(words), input);
}

Finished WithProgram::type(std::string_view words, std::string_view answers) const {
  std::string input;
  for (const std::string& answer : split(answers, ' '))
    input += (answer == "_" ? "" : answer) + '\n';
  return noughts(words, input);
}

std::vector<Json> WithProgram::json(std::string_view words, std::string_view input) const {
  std::vector<Json> values;
  for (const std::string& line : split(noughts(std::string(words) + " --json", input).out, '\n')) {
    values.push_back(Json::parse(line));
  }
  return values;
}

std::vector<std::string> score_lines(std::string_view output) {
  auto lines = split(output, '\n');
  std::erase_if(lines,
                [](const std::string& line) { return line.find(". O: ") == std::string::npos; });
  return lines;
}

}  // namespace noughts::test
