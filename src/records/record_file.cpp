#include "records/record_file.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "records/psq.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"
#include "records/text_record.hpp"

namespace noughts {
namespace {

Result<std::vector<Record>> read_narrow_records(std::string_view bytes) {
  // The first to begin wins: a comment or a name may quote another format.
  const std::size_t sgf_start = sgf::find_game(bytes);
  const std::string_view before_sgf = bytes.substr(0, sgf_start);
  const std::size_t psq_start = find_psq(before_sgf);
  const std::size_t text_start = find_text_record(before_sgf);
  if (psq_start < text_start) return read_psq(bytes);
  if (sgf_start < text_start) return read_sgf(bytes);

  const auto decoded = decode_text(bytes);
  auto records = decoded ? read_text_records(decoded->text) : failure(decoded.error());
  const bool is_foreign =
      records ? records->empty() : !decoded && text_start == std::string_view::npos;
  if (is_foreign) return failure("It holds no SGF, PSQ or Noughts text record.");
  return records;
}

}  // namespace

Result<RecordFormat> parse_record_format(std::string_view name) {
  const std::string lower = to_lower(name);
  if (lower == "text") return RecordFormat::text;
  if (lower == "sgf") return RecordFormat::sgf;
  if (lower == "psq") return RecordFormat::psq;
  return failure("There is no format '{0}'. The formats are text, sgf and psq.", excerpt(name));
}

RecordFormat format_for(const std::filesystem::path& path) {
  return parse_record_format(path.extension().string().erase(0, 1)).value_or(RecordFormat::text);
}

Result<std::vector<Record>> read_records(std::string_view bytes) {
  const auto wide = detect_wide_encoding(bytes);
  if (!wide) return read_narrow_records(bytes);
  return to_utf8(bytes, *wide).and_then(read_narrow_records);
}

Result<std::vector<Record>> read_record_file(const std::filesystem::path& path) {
  const auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  auto records = read_records(*bytes);
  if (!records) return failure("{0}: {1}", path.string(), records.error());
  return records;
}

Result<std::string> write_record(const Record& record, RecordFormat format) {
  switch (format) {
    case RecordFormat::sgf: return write_sgf(record);
    case RecordFormat::psq: return write_psq(record);
    case RecordFormat::text: break;
  }
  return write_text_record(record);
}

}  // namespace noughts
