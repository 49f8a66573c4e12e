#include "machine/image.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

namespace noughts::kit {
namespace {

constexpr std::size_t protection_word = 0x2FC;
constexpr std::array<Word, 4> protection_patterns{0x1234'5678, 0x8765'4321, 0x4321'8765,
                                                  0x4E69'7370};

}  // namespace

Image::Image(std::vector<std::uint8_t> bytes) : bytes_(std::move(bytes)) {
  if (bytes_.size() > flash_size) {
    throw Fault("the image is larger than {} bytes of flash", flash_size);
  }
  Word sum = 0;
  for (std::size_t number = 0; number < 8; ++number) sum += vector(number);
  if (sum != 0) throw Fault("the first eight vectors sum to {:#010x}, not to zero", sum);

  if (stack_top() <= ram_start || stack_top() > ram_start + ram_size) {
    throw Fault("the stack starts at {:#010x}, outside {} bytes of RAM", stack_top(), ram_size);
  }
  if (std::ranges::count(protection_patterns, word_at(protection_word)) > 0) {
    throw Fault("the word at {:#x} would lock the chip", protection_word);
  }
}

Image Image::load(const std::string& file) {
  // One byte too many is enough to refuse a file of any size.
  std::vector<char> bytes(flash_size + 1);
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), std::ssize(bytes));
  if (stream.gcount() == 0) throw Fault("cannot read the image {}", file);
  return Image({bytes.begin(), bytes.begin() + stream.gcount()});
}

Word Image::word_at(std::size_t offset) const {
  constexpr Word erased = 0xFF;
  Word word = 0;
  for (std::size_t byte = offset + 4; byte-- > offset;) {
    word = (word << 8U) | (byte < bytes_.size() ? bytes_[byte] : erased);
  }
  return word;
}

}  // namespace noughts::kit
