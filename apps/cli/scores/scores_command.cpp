#include "cli/output/json_lines.hpp"
#include "cli/output/listings.hpp"
#include "cli/scores/scores_arguments.hpp"
#include "store/imports.hpp"

namespace noughts::cli {

Result<> run(Context& context, const ScoresArguments& arguments) {
  Store& store = context.store;
  const std::string& name = arguments.name;
  switch (arguments.action) {
    using enum ScoresArguments::Action;
    case import_file:
      return import_score_file(store, arguments.file, arguments.encoding)
          .map([&](const auto& report) {
            for (const Message& notice : report.notices) context.warn(notice);
            context.say(report.summary);
          });
    case export_all:
      return ranking(store).map([](const auto& scores) { print(write_scores(scores)); });
    case show:
      return find_profile(store, name).map([&](const Profile& profile) {
        print(arguments.json ? json::profile(profile) : profile_table(profile, context.language));
      });
    case rename: return rename_profile(store, name, arguments.new_name);
    case erase: return delete_profile(store, name);
    case list: break;
  }
  return ranking(store, arguments.limit.value_or(everything)).map([&](const auto& scores) {
    print(arguments.json ? json::ranking(scores) : ranking_table(scores, 0, context.language));
  });
}

}  // namespace noughts::cli
