#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"

/// PSQ, the record of Piskvork and Gomocup: five in a row, X first, the result in the moves alone.
namespace noughts {

/// Where the first "Piskvorky" header begins, or `npos`.
std::size_t find_psq(std::string_view text);

Result<std::vector<Record>> read_psq(std::string_view text);
Result<std::string> write_psq(const Record& record);

}  // namespace noughts
