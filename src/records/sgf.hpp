#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"

/// SGF records of k in a row. Black is X.
namespace noughts {

/// `bytes` may be in any encoding that keeps ASCII as it is.
Result<std::vector<Record>> read_sgf(std::string_view bytes);
Result<std::string> write_sgf(const Record& record);

}  // namespace noughts
