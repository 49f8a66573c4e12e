#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/blocks.hpp"
#include "library/imports.hpp"

namespace noughts::app {

/// Reads the bytes of the file called `name`, perhaps in an encoding that the player named.
using FileReader = std::function<Result<>(const std::string& name, std::string_view bytes,
                                          const std::optional<std::string>& encoding)>;

/// A button that has a file chosen and read. It asks for the encoding where that would help.
Node file_button(Host& host, const std::string& key, const Message& label, FileReader read);
/// Gives the player a file, or tells why there is none.
void download(Host& host, const std::string& name, const Result<std::string>& contents);
/// Asks for the format, and gives the record.
Act export_record(Host& host, const Record& record, const std::string& stem);
Result<> tell_of(Host& host, const Result<ImportReport>& report);

}  // namespace noughts::app
