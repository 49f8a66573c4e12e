#pragma once

#include <string>
#include <vector>

#include "base/encoding.hpp"
#include "records/record.hpp"

/// SGF records of k in a row. Black is X.
namespace noughts {

/// Adds to `notices` if a name's encoding had to be taken on trust.
Result<std::vector<Record>> read_sgf(const DecodedText& file, std::vector<Message>& notices);
Result<std::string> write_sgf(const Record& record);

}  // namespace noughts
