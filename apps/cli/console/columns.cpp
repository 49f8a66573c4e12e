#include "cli/console/columns.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace noughts::cli {

std::string in_columns(const Rows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - display_width(row[column]), ' ');
      text += alignment[column] == 'r' ? padding + row[column] : row[column] + padding;
      text += "  ";
    }
    end_line(text);
  }
  return text;
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

}  // namespace noughts::cli
