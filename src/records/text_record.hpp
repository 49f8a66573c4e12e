#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.hpp"
#include "records/record.hpp"

/// Our own record, which holds any game. docs/formats.md describes it.
namespace noughts {

/// Where the first "Game:" line that names one of our games begins, or `npos`.
std::size_t find_text_record(std::string_view text);

Result<std::vector<Record>> read_text_records(const DecodedText& file);
std::string write_text_record(const Record& record);

}  // namespace noughts
