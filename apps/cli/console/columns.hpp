#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noughts::cli {

using Rows = std::vector<std::vector<std::string>>;

/// A table as lines of text. `alignment` has an `l` or an `r` for each column.
std::string in_columns(const Rows& rows, std::string_view alignment);

/// Ends the last line of `text`, without the spaces that it trails.
void end_line(std::string& text);

}  // namespace noughts::cli
