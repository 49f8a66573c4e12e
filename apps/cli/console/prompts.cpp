#include "cli/console/prompts.hpp"

#include "cli/arguments/option_values.hpp"
#include "cli/console/columns.hpp"

namespace noughts::cli {
namespace {

Result<std::size_t> find_choice(const Console& console, const std::vector<Option>& choices,
                                std::string_view answer) {
  if (console.means_quit(answer)) throw Leaving();
  if (const auto number = parse_between<std::size_t>(answer, 1, choices.size())) return *number - 1;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const Option& choice = choices[index];
    if (console.means(answer, choice.label) || console.means(answer, verbatim(choice.keyword))) {
      return index;
    }
  }
  if (!is_utf8(answer)) return failure("That is not valid UTF-8 text.");
  return failure("'{0}' is not one of the choices. Type a number from 1 to {1}, or q to quit.",
                 excerpt(answer), choices.size());
}

}  // namespace

std::size_t choose(Console& console, const Message& question, const std::vector<Option>& choices,
                   std::size_t suggested) {
  Rows rows;
  Rows way_out;
  for (std::size_t number = 1; const auto& [label, detail, keyword] : choices) {
    const bool moves_down = (keyword == "q" || keyword == "b") && number < choices.size();
    (moves_down ? way_out : rows)
        .push_back({"  " + (moves_down ? keyword : std::to_string(number)), console.words(label),
                    console.words(detail)});
    ++number;
  }
  rows.insert(rows.end(), way_out.begin(), way_out.end());
  console.write('\n' + console.words(question) + '\n' + in_columns(rows, "rll"));
  return ask_until_valid(
      console, message("Your choice [{0}]:", suggested + 1), [&](std::string_view answer) {
        return answer.empty() ? suggested : find_choice(console, choices, answer);
      });
}

std::vector<Option> choices_of(const std::vector<MenuItem>& actions) {
  std::vector<Option> choices;
  choices.reserve(actions.size());
  for (const MenuItem& action : actions) choices.push_back(action.choice);
  return choices;
}

bool offer(Console& console, const Message& heading, const std::vector<MenuItem>& actions) {
  std::vector<Option> choices = choices_of(actions);
  choices.push_back({message("Back"), {}, "b"});
  const std::size_t index = choose(console, heading, choices, actions.size());
  if (index == actions.size()) return false;
  actions[index].run();
  return true;
}

int ask_number(Console& console, const Message& what, int least, int most, int suggested) {
  return ask_until_valid(console, message("{0}, {1} to {2} [{3}]:", what, least, most, suggested),
                         [&](std::string_view answer) {
                           return answer.empty() ? suggested : parse_between(answer, least, most);
                         });
}

bool confirm(Console& console, const Message& question) {
  const auto parse = [&](std::string_view answer) -> Result<bool> {
    const auto means = [&](const Message& word) { return console.means(answer, word); };
    if (means(message("y")) || means(message("yes"))) return true;
    if (means(message("n")) || means(message("no")) || answer.empty()) return false;
    return failure("Please answer y or n.");
  };
  return ask_until_valid(console, message("{0} (y/n) [n]:", question), parse);
}

bool confirm(Console& console, const Confirmation& asked) {
  console.say(asked.detail);
  return confirm(console, asked.question);
}

bool confirm_resigning(Console& console) {
  const auto asked = resign_button(true).confirmation;
  return !console.has_keyboard() || !asked || confirm(console, asked->question);
}

std::string ask_nickname(Console& console, const Message& prompt) {
  return ask_until_valid(console, prompt, parse_optional_nickname);
}

std::string ask_text(Console& console, const Message& what) {
  return ask_until_valid(console, message("{0} (Enter to go back):", what), any_text);
}

std::optional<std::filesystem::path> ask_path(Console& console, const Message& what) {
  std::string answer = ask_text(console, what);
  // A path that is dragged into a terminal, or copied in Windows, comes in quotes.
  const bool is_quoted = answer.size() > 1 && answer.front() == answer.back() &&
                         (answer.front() == '"' || answer.front() == '\'');
  if (is_quoted) answer = answer.substr(1, answer.size() - 2);
  if (answer.empty()) return std::nullopt;
  const auto home = environment_variable("HOME");
  return home && answer.starts_with("~/") ? *home + answer.substr(1) : answer;
}

Message not_a_choice(std::string_view answer) {
  return message("'{0}' is not one of the choices.", excerpt(answer));
}

std::optional<std::string_view> after_word(const Console& console, std::string_view answer,
                                           const Message& word) {
  const auto first =
      take_while(answer, [](char letter) { return letter != ' ' && letter != '\t'; });
  return console.means(first, word) ? std::optional(trim(answer)) : std::nullopt;
}

void export_to_file(
    Console& console, const Message& what,
    const std::function<Result<std::string>(const std::filesystem::path&)>& contents) {
  const auto path = ask_path(console, what);
  if (!path) return;
  const auto text = contents(*path);
  if (!succeeded(console, text)) return;
  if (file_exists(*path) && !confirm(console, message("{0} exists. Replace it?", path->string()))) {
    return;
  }
  if (succeeded(console, replace_file(*path, *text))) {
    console.say(message("Written to {0}.", path->string()));
  }
}

}  // namespace noughts::cli
