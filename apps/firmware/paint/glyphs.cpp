#include "paint/glyphs.hpp"

#include <algorithm>
#include <array>

namespace noughts::firmware {
namespace {

constexpr std::string_view path_of(char character) {
  switch (character) {
    case ',': return "1B-0E";
    case '-': return "08-48";
    case '.': return "0C-0C";
    case ':': return "05-05 0C-0C";
    case '?': return "03)30)63)36-38 3C-3C";

    case '0': return "03)30)63-69)3C)09-03";
    case '1': return "02-30-3C";
    case '2': return "03)30)63-55-0C-6C";
    case '3': return "00-30)63)36-26 36)69)3C-0C";
    case '4': return "40-09-79 55-5C";
    case '5': return "60-10-05-35)68-69)3C-0C";
    case '6': return "50-40(04-09(3C(69-68(35-05";
    case '7': return "00-60-2C";
    case '8': return "36)03)30)63)36(09(3C(69(36";
    case '9': return "1C-2C(68-63(30(03-04(37-67";

    case 'A': return "0C-40-8C 19-79";
    case 'B': return "0C-00-40)73)46 06-56)89)5C-0C";
    case 'C': return "70-40(04-08(4C-7C";
    case 'D': return "00-40)84-88)4C-0C-00";
    case 'E': return "70-00-0C-7C 06-66";
    case 'F': return "70-00-0C 06-66";
    case 'G': return "70-40(04-08(4C-8C-86-56";
    case 'H': return "00-0C 80-8C 06-86";
    case 'I': return "00-0C";
    case 'J': return "60-69)3C)09";
    case 'K': return "00-0C 70-07 25-8C";
    case 'L': return "00-0C-7C";
    case 'M': return "0C-00-58-A0-AC";
    case 'N': return "0C-00-8C-80";
    case 'O': return "05)50)A5-A7)5C)07-05";
    case 'P': return "0C-00-50)83-84)57-07";
    case 'Q': return "05)50)A5-A7)5C)07-05 69-AD";
    case 'R': return "0C-00-50)83-84)57-07 47-8C";
    case 'S': return "70-30(03(36-56)89)5C-0C";
    case 'T': return "00-80 40-4C";
    case 'U': return "00-08(4C(88-80";
    case 'V': return "00-4C-80";
    case 'W': return "00-3C-62-9C-C0";
    case 'X': return "00-8C 80-0C";
    case 'Y': return "00-47-80 47-4C";
    case 'Z': return "00-80-0C-8C";

    case 'a': return "14-44)66-6C-2C)0A)28-68";
    case 'b': return "00-0C-3C(69-67(34-04";
    case 'c': return "54-34(07-09(3C-5C";
    case 'd': return "60-6C-3C)09-07)34-64";
    case 'e': return "5C-3C)09-07)34)67-68-08";
    case 'f': return "1C-12)30-40 04-44";
    case 'g': return "6B-3B)08-07)34-64-6C)3F-1F";
    case 'h': return "00-0C 04-34)67-6C";
    case 'i': return "04-0C 00-00";
    case 'j': return "24-2D)0F 20-20";
    case 'k': return "00-0C 54-09 27-6C";
    case 'l': return "00-0A(2C";
    case 'm': return "0C-04-54)87-8C 44-4C";
    case 'n': return "0C-04-34)67-6C";
    case 'o': return "07)34)67-69)3C)09-07";
    case 'p': return "0F-04-34)67-69)3C-0C";
    case 'q': return "6F-64-34(07-09(3C-6C";
    case 'r': return "04-0C 07)34-44";
    case 's': return "54-24(06(28-48)6A)4C-0C";
    case 't': return "11-1A(3C-4C 04-44";
    case 'u': return "04-09(3C-6C-64";
    case 'v': return "04-3C-64";
    case 'w': return "04-2C-55-8C-A4";
    case 'x': return "04-6C 64-0C";
    case 'y': return "04-3C 64-2F-1F";
    case 'z': return "04-64-0C-6C";
    default: return "";
  }
}

constexpr char first_character = ' ';
constexpr char last_character = 'z';

constexpr auto glyphs = [] {
  std::array<Glyph, last_character - first_character + 1> table;
  for (char character = first_character; Glyph & glyph : table) {
    glyph.path = path_of(character++);
    glyph.width = glyph.path.empty() ? 2 : 0;
    for (std::size_t index = 0; index < glyph.points(); ++index) {
      glyph.width = std::max(glyph.width, glyph.point(index).x);
    }
  }
  return table;
}();

constexpr bool turns_are_quarter_circles(const Glyph& glyph) {
  for (std::size_t index = 1; index < glyph.points(); ++index) {
    const Pen pen = glyph.pen_to(index);
    const auto [x, y] = glyph.point(index) - glyph.point(index - 1);
    if (pen != Pen::lifted && pen != Pen::straight && x * x != y * y) return false;
  }
  return true;
}
static_assert(std::ranges::all_of(glyphs, turns_are_quarter_circles));

}  // namespace

const Glyph& glyph_of(char character) {
  if (character < first_character || character > last_character) return glyphs.front();
  return glyphs[static_cast<std::size_t>(character - first_character)];
}

}  // namespace noughts::firmware
