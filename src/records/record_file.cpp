#include "records/record_file.hpp"

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "records/psq.hpp"
#include "records/sgf.hpp"
#include "records/sgf_syntax.hpp"
#include "records/text_record.hpp"

namespace noughts {
namespace {

Result<std::vector<Record>> read_any_format(const DecodedText& file,
                                            std::vector<Message>& notices) {
  // The first to begin wins: a comment or a name may quote another format.
  const std::size_t sgf_start = sgf::find_game(file.text);
  const std::string_view before_sgf = std::string_view(file.text).substr(0, sgf_start);
  const std::size_t psq_start = find_psq(before_sgf);
  const std::size_t text_start = find_text_record(before_sgf);
  if (psq_start < text_start) return read_psq(file.text);
  if (sgf_start < text_start) return read_sgf(file, notices);
  auto records = read_text_records(file);
  if (records && records->empty()) return failure("It holds no SGF, PSQ or Noughts text record.");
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
  std::vector<Message> notices;
  return decode_text(bytes).and_then(
      [&](const DecodedText& file) { return read_any_format(file, notices); });
}

Result<RecordFile> read_record_file(std::string_view name, std::string_view bytes,
                                    const std::optional<std::string>& encoding) {
  const auto file = decode_text(bytes, encoding);
  if (!file) return failure(file.error());
  std::vector<Message> notices;
  auto records = read_any_format(*file, notices);
  if (!records) return failure("{0}: {1}", name, records.error());
  return RecordFile{std::move(*records), std::move(notices)};
}

Result<RecordFile> read_record_file(const std::filesystem::path& path,
                                    const std::optional<std::string>& encoding) {
  return read_file(path).and_then(
      [&](const std::string& bytes) { return read_record_file(path.string(), bytes, encoding); });
}

Result<std::string> write_record(const Record& record, RecordFormat format) {
  if (const auto game = describe(record.rules).text_record_only;
      game && format != RecordFormat::text) {
    return failure("{0} cannot hold {1}. Use the text format.",
                   format == RecordFormat::sgf ? "SGF" : "PSQ", *game);
  }
  switch (format) {
    case RecordFormat::sgf: return write_sgf(record);
    case RecordFormat::psq: return write_psq(record);
    case RecordFormat::text: break;
  }
  return write_text_record(record);
}

}  // namespace noughts
