#include <gmock/gmock.h>

#include "online/client/link.hpp"
#include "screens/clock_words.hpp"
#include "screens/online_words.hpp"
#include "support/helpers.hpp"

namespace noughts::test {
namespace {

using namespace std::chrono_literals;
using namespace client;
using testing::HasSubstr;

constexpr const char* id = "0123456789abcdefghijKL";

std::string url_of(std::string_view typed) {
  const auto server = parse_server(typed);
  return server ? server->url() : error_of(server);
}

TEST(Addresses, AreReadAsPeopleTypeThem) {
  for (const auto& [typed, url] : std::initializer_list<std::pair<const char*, const char*>>{
           {"192.168.1.5:8080", "http://192.168.1.5:8080"},
           {"attic", "http://attic"},
           {"attic.local", "http://attic.local"},
           {"[::1]:8080", "http://[::1]:8080"},
           {"8.8.8.8", "http://8.8.8.8"},
           {"[2001:DB8::1]", "http://[2001:db8::1]"},
           {"10.0.0.1.example.org", "https://10.0.0.1.example.org"},
           {"1up.example.org", "https://1up.example.org"},
           {"example.org", "https://example.org"},
           {"example.org:443", "https://example.org"},
           {"example.org:8080", "http://example.org:8080"},
           {" HTTP://Example.ORG:80/ ", "http://example.org"},
           {"https://example.org/Games/0123456789abcdefghijKL", "https://example.org/Games"}}) {
    EXPECT_EQ(url_of(typed), url);
  }
}

TEST(Addresses, ThatAreMalformedAreNamed) {
  for (const char* typed : {"", ":80", "http://", "a:0", "a:65536", "a:65616", "a:80.b", "[::1]b",
                            "[v1.a]", "a:", "a:x", "[::1", "user@host", "host/a\\b", "ho\x01st"}) {
    EXPECT_THAT(url_of(typed), HasSubstr("is not an address")) << typed;
  }
  EXPECT_THAT(url_of("ftp://example.org"), HasSubstr("not an http or https address"));
  EXPECT_LT(url_of(std::string(100'000, 'a')).size(), 200U);
}

TEST(Links, SurviveChatsAndMail) {
  const Link link{parse_server("https://example.org/games").value(), id};
  const std::string url = link.url();
  for (const std::string& pasted :
       {url, '<' + url + '>', '(' + url + ").", url + "/?from=chat#top", url.substr(8),
        ' ' + url.substr(0, 30) + "\r\n" + url.substr(30) + '\n'}) {
    EXPECT_EQ(parse_game_address(pasted), GameAddress(link)) << pasted;
  }
  EXPECT_THAT(error_of(parse_game_address(url.substr(0, url.size() - 1))),
              HasSubstr("neither a game's link nor a code"));
}

TEST(Codes, NeedAServerButNoCareInTyping) {
  const Server server = parse_server("attic:8080").value();
  const GameAddress code = Code{server, "K7M2QX"};
  EXPECT_EQ(parse_game_address("k7m-2qx", server), code);
  EXPECT_EQ(parse_game_address("attic:8080 K7M 2QX"), code);
  EXPECT_EQ(parse_game_address("http://attic:8080/k7m2qx"), code);
  EXPECT_TRUE(needs_a_server("K7M 2QX"));
  EXPECT_FALSE(needs_a_server("attic:8080 K7M2QX"));
  EXPECT_THAT(error_of(parse_game_address("K7M2QX")), HasSubstr("needs the address of its server"));
}

TEST(Clocks, AreReadInMinutesAndSeconds) {
  const auto read = [](std::string_view typed) {
    const auto control = parse_time_control(typed);
    return render(control ? time_control_label(*control) : control.error());
  };
  EXPECT_EQ(read("5+3"), "5 min + 3 s a move");
  EXPECT_EQ(read(" 10 "), "10 min");
  EXPECT_EQ(read("0,5 + 1"), "30 s + 1 s a move");
  EXPECT_EQ(read("90s+2s"), "90 s + 2 s a move");
  for (const char* typed : {"", "+3", "5+", "-5", "5+3+1", "five", "99999999999"}) {
    EXPECT_THAT(read(typed), HasSubstr("is not a clock")) << typed;
  }
  for (const char* typed : {"181", "5+181", "2000000000"}) {
    EXPECT_THAT(read(typed), HasSubstr("up to 180 minutes, and up to 180 seconds")) << typed;
  }
  EXPECT_THAT(read("0+5"), HasSubstr("at least a second"));
}

TEST(Clocks, ShowZeroOnlyWhenTheTimeIsUp) {
  EXPECT_EQ(clock_text(0ms), "0:00.0");
  EXPECT_EQ(clock_text(1ms), "0:00.1");
  EXPECT_EQ(clock_text(9900ms), "0:09.9");
  EXPECT_EQ(clock_text(9901ms), "0:10");
  EXPECT_EQ(clock_text(299s + 1ms), "5:00");
  EXPECT_EQ(clock_text(62min), "1:02:00");
}

}  // namespace
}  // namespace noughts::test
