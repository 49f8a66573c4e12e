#include <algorithm>
#include <memory>
#include <span>

#include <boost/locale/encoding.hpp>
#include <unicode/errorcode.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include "base/encoding.hpp"
#include "base/unicode.hpp"

namespace noughts {
namespace {

/// Null if there is none.
const char* detect_utf16(std::string_view bytes) {
  // ICU judges by the Latin among the first 15 characters, so it is shown where that begins.
  const std::size_t zero = bytes.find('\0');
  if (zero == std::string_view::npos) return nullptr;
  std::string sample(bytes.substr(zero - (zero % 2), 30));
  std::ranges::replace(sample, '\r', '\n');  // it counts only LF, and a pipe may begin with a CRLF
  icu::ErrorCode error;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(error));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), error);
  int count = 0;
  const auto* matches = ucsdet_detectAll(detector.getAlias(), &count, error);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    constexpr int least_confidence = 30;  // one stray zero byte earns 20
    const char* name = ucsdet_getName(match, error);
    const bool is_sure = ucsdet_getConfidence(match, error) >= least_confidence;
    if (is_sure && std::string_view(name).starts_with("UTF-16")) return name;
  }
  return nullptr;
}

const char* detect_unicode(std::string_view bytes) {
  icu::ErrorCode error;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, error);
  return marked != nullptr ? marked : detect_utf16(bytes);
}

/// Null for an unknown encoding.
Decoder open_decoder(const char* encoding) {
  icu::ErrorCode opening;
  const std::shared_ptr<UConverter> converter(ucnv_open(encoding, opening), ucnv_close);
  if (!converter) return nullptr;
  return [converter](std::string_view bytes) {
    std::u16string wide((bytes.size() + 8) * 4, u'\0');
    char16_t* end = wide.data();
    const char* unread = bytes.data();
    icu::ErrorCode error;
    ucnv_toUnicode(converter.get(), &end, end + wide.size(), &unread, unread + bytes.size(),
                   nullptr, static_cast<UBool>(bytes.empty()), error);
    std::string text;
    icu::UnicodeString(wide.data(), static_cast<int>(end - wide.data())).toUTF8String(text);
    return text;
  };
}

/// `--encoding` has always taken iconv's names, and ICU lacks a few, such as iso-8859-16.
Result<DecodedText> decode_by_iconv(std::string_view bytes, const std::string& name) {
  namespace conv = boost::locale::conv;
  try {
    return DecodedText{conv::to_utf<char>(std::string(bytes), name, conv::stop), name, false};
  } catch (const conv::invalid_charset_error&) {
    return failure(unknown_encoding(name));
  } catch (const conv::conversion_error&) {
    return failure("The file is not valid {0} text.", excerpt(name));
  }
}

}  // namespace

Result<DecodedText> decode_text(std::string_view bytes,
                                const std::optional<std::string>& encoding) {
  const char* detected = detect_unicode(bytes);
  std::string name = encoding.value_or(detected != nullptr ? detected : "UTF-8");
  const auto is = [&](const char* other) { return ucnv_compareNames(name.c_str(), other) == 0; };
  if (is("UTF-8")) return DecodedText{std::string(bytes), name, !encoding && detected == nullptr};
  // With no byte order, ICU would take these for big-endian, which Windows never writes.
  if (is("UTF-16") || is("UTF-32")) name = detected != nullptr ? detected : name + "LE";

  const Decoder decode = open_decoder(name.c_str());
  if (!decode) return decode_by_iconv(bytes, name);
  constexpr std::size_t piece = 65536;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += piece) text += decode(bytes.substr(at, piece));
  text += decode("");
  return DecodedText{std::move(text), name, false};
}

Decoder utf16_decoder(std::string_view start) {
  const char* encoding = detect_utf16(start);
  return encoding != nullptr ? open_decoder(encoding) : nullptr;
}

}  // namespace noughts
