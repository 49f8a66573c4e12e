#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"

namespace noughts {

enum class RecordFormat : std::uint8_t { text, sgf, psq };

Result<RecordFormat> parse_record_format(std::string_view name);
/// By the ending of its name; text unless that is .sgf or .psq.
RecordFormat format_for(const std::filesystem::path& path);

struct RecordFile {
  std::vector<Record> records;
  std::vector<Message> notices;  ///< What the user should hear of how it was read.
};

/// Every game in a file of any format, which its contents give away. One bad game refuses them all.
Result<std::vector<Record>> read_records(std::string_view bytes);
/// `name` is the file's, for an error.
Result<RecordFile> read_record_file(std::string_view name, std::string_view bytes,
                                    const std::optional<std::string>& encoding);
Result<RecordFile> read_record_file(const std::filesystem::path& path,
                                    const std::optional<std::string>& encoding);

/// Refuses a game that would not read back the same.
Result<std::string> write_record(const Record& record, RecordFormat format);

}  // namespace noughts
