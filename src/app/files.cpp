#include "app/files.hpp"

#include <memory>

#include "base/encoding.hpp"
#include "base/unicode.hpp"
#include "platform/files.hpp"
#include "records/record_file.hpp"

namespace noughts::app {
namespace {

struct UnreadFile {
  std::string name;
  std::string bytes;
  Message problem;
  Field encoding{};
};

void ask_for_encoding(Host& host, const std::shared_ptr<UnreadFile>& file, const FileReader& read) {
  const Act try_again = [&host, file, read] {
    const std::string named(trim(file->encoding.text));
    if (file->encoding.accepts(read(file->name, file->bytes, named))) host.close_dialog();
  };
  host.open_dialog([&host, file, try_again] {
    return dialog(
        host, message("Which encoding does the file have?"),
        {text(file->problem), field("encoding", message("Encoding"), file->encoding, "read")},
        {button("read", message("Read it"), try_again, "primary")}, message("Cancel"));
  });
}

}  // namespace

Node file_button(Host& host, const std::string& key, const Message& label, FileReader read) {
  return Node::object({{"kind", "file"}, {"label", label}, {"limit", largest_file}})
      .doing(key,
             [&host, read = std::move(read)](const std::string& name) {
               const Result<> done = read(name, host.attachment(), std::nullopt);
               if (done || !needs_encoding(done.error())) return void(host.succeeded(done));
               const UnreadFile file{name, std::string(host.attachment()), done.error()};
               ask_for_encoding(host, std::make_shared<UnreadFile>(file), read);
             })
      .with("tooLarge", message("The file is larger than {0} MB.", largest_file / megabyte))
      .with("unreadable", message("The file cannot be read."));
}

void download(Host& host, const std::string& name, const Result<std::string>& contents) {
  if (host.succeeded(contents))
    host.effect("download", Node::object({{"name", name}, {"contents", *contents}}));
}

Act export_record(Host& host, const Record& record, const std::string& stem) {
  const auto as = [&host, record, stem](const char* ending, const Message& label,
                                        RecordFormat format) {
    const auto written = write_record(record, format);
    const Act give = [&host, written, name = stem + '.' + ending] {
      download(host, name, written);
    };
    return written ? button(ending, label, closing(host, give)) : Node();
  };
  return [&host, as] {
    const Node formats = group("menu", {as("txt", message("Text"), RecordFormat::text),
                                        as("sgf", verbatim("SGF"), RecordFormat::sgf),
                                        as("psq", verbatim("PSQ"), RecordFormat::psq)});
    host.open_dialog([&host, formats] {
      return dialog(host, message("Export"), {formats}, {}, message("Cancel"));
    });
  };
}

Result<> tell_of(Host& host, const Result<ImportReport>& report) {
  if (!report) return failure(report.error());
  for (const Message& notice : report->notices) host.tell(notice);
  host.tell(report->summary);
  return {};
}

}  // namespace noughts::app
