#include "online/service/entries.hpp"

#include "base/scan.hpp"
#include "json/fields.hpp"
#include "records/names.hpp"
#include "records/notation.hpp"
#include "records/player.hpp"

namespace noughts::service {
namespace {

Json json_of(const fact::Opened& opened) {
  const GameSetup& setup = opened.setup;
  Json object{{"is", "opened"},
              {"game", ruleset_name(setup.rules)},
              {"first", mark_name(setup.first)},
              {"seed", std::to_string(setup.seed)},
              {"series", noughts::json_of(opened.series.reseated(setup.seating))},
              {"clock", noughts::json_of(opened.clock)},
              {"code", opened.code},
              {"seeking", opened.seeking}};
  for (const Mark mark : both_marks) {
    if (const auto bot = setup.computer(mark)) object[mark_name(mark)] = bot_name(*bot);
  }
  return object;
}

Json json_of(const fact::SetOut& set_out) {
  return {{"is", "set out"}, {"position", set_out.position}};
}

Json json_of(const fact::Seated& seated) {
  return {{"is", "seated"},
          {"mark", mark_name(seated.mark)},
          {"name", seated.name},
          {"token_hash", seated.token_hash}};
}

Json json_of(fact::Moved moved) {
  Json object = start_object("is", "moved", 3);
  object["cell"] = cell_name(moved.cell);
  return object;
}

Json json_of(fact::TookBack back) { return {{"is", "took back"}, {"by", mark_name(back.by)}}; }

Json json_of(fact::Offered offered) {
  return {{"is", "offered"},
          {"kind", online::name_of(offered.offer.kind)},
          {"by", mark_name(offered.offer.by)}};
}

Json json_of(fact::Declined declined) {
  return {{"is", "declined"}, {"by", mark_name(declined.by)}};
}

Json json_of(fact::Ended ended) {
  return {{"is", "ended"},
          {"result", outcome_name(ended.verdict.outcome)},
          {"ending", ending_name(ended.verdict.ending)}};
}

Json json_of(const fact::Followed& followed) {
  return {{"is", "followed"}, {"next", followed.next}};
}

Json json_of(fact::Presence presence) {
  return {{"is", presence.is_here ? "arrived" : "left"},
          {"mark", mark_name(presence.mark)},
          {"node", presence.node}};
}

fact::Opened opened_in(Fields fields) {
  fact::Opened opened{.setup = {.rules = fields.parsed("game", parse_ruleset),
                                .first = fields.mark("first"),
                                .seed = fields.found("seed", parse_number<std::uint64_t>)},
                      .series = fields.series("series"),
                      .code = fields.text("code"),
                      .seeking = fields.flag("seeking")};
  if (fields.has("clock")) opened.clock = fields.time_control("clock");
  for (const Mark mark : both_marks) {
    if (!fields.has(mark_name(mark))) continue;
    opened.setup.computers[opened.setup.seating.seat_of(mark)] =
        fields.parsed(mark_name(mark), parse_bot);
  }
  return opened;
}

Fact fact_in(Fields fields) {
  const std::string& kind = fields.text("is");
  if (kind == "moved") return fact::Moved{fields.parsed("cell", parse_any_cell)};
  if (kind == "opened") return opened_in(fields);
  if (kind == "set out") return fact::SetOut{fields.text("position")};
  if (kind == "seated") {
    return fact::Seated{fields.mark("mark"), fields.text("name"), fields.text("token_hash")};
  }
  if (kind == "took back") return fact::TookBack{fields.mark("by")};
  if (kind == "offered") {
    return fact::Offered{{fields.found("kind", online::find_named<Action>), fields.mark("by")}};
  }
  if (kind == "declined") return fact::Declined{fields.mark("by")};
  if (kind == "ended") {
    return fact::Ended{{fields.found("result", find_outcome), fields.found("ending", find_ending)}};
  }
  if (kind == "followed") return fact::Followed{fields.text("next")};
  if (kind != "arrived" && kind != "left") fields.refuse_value("is");
  return fact::Presence{fields.mark("mark"), fields.number("node"), kind == "arrived"};
}

}  // namespace

std::string write_entry(const Entry& entry) {
  Json object = std::visit([](const auto& fact) { return json_of(fact); }, entry.fact);
  object["at"] = entry.at.count();
  return dump(object);
}

Result<Entry> read_entry(std::string_view text) {
  return read_object(
      text, [](Fields fields) { return Entry{Time(fields.number("at")), fact_in(fields)}; });
}

}  // namespace noughts::service
