#pragma once

#include "records/record_formats.hpp"

namespace noughts::test {

inline Result<std::string> write_record(const Record& record, RecordFormat format) {
  return write_game({record}, format).map([](WrittenFile file) { return std::move(file.bytes); });
}

}  // namespace noughts::test
