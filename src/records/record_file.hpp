#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"

namespace noughts {

enum class RecordFormat : std::uint8_t { text, sgf, psq };

Result<RecordFormat> parse_record_format(std::string_view name);
/// By the ending of its name; text unless that is .sgf or .psq.
RecordFormat format_for(const std::filesystem::path& path);

/// Every game in a file of any format, which its contents give away. One bad game refuses them all.
Result<std::vector<Record>> read_records(std::string_view bytes);
Result<std::vector<Record>> read_record_file(const std::filesystem::path& path);

/// Refuses a game that would not read back the same.
Result<std::string> write_record(const Record& record, RecordFormat format);

}  // namespace noughts
