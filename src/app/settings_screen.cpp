#include "app/files.hpp"
#include "app/look_choices.hpp"
#include "app/routes.hpp"
#include "screens/data_card.hpp"

namespace noughts::app {
namespace {

class SettingsScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string route() const override { return "#settings"; }

  Node view() override {
    const Node install = card(
        message("Keep Noughts on this device"),
        {text(message("It gets its own icon, and works with no network."), "soft"),
         group("buttons",
               {button("install", message("Install"), [this] { host().effect("install"); })})});
    return sheet(host(), message("Settings"),
                 {card({}, look_choices(host(), true)), own_colours(), card({}, {languages()}),
                  data_card(), host().surroundings().can_install ? install : Node()});
  }

 private:
  Node setting(const char* key, Choice<std::string> offered, const std::string& current) {
    return choice(key, offer(std::move(offered), current,
                             [this, key](const std::string& value) { host().keep(key, value); }));
  }

  /// Earlier releases let any colours be picked for X and O.
  Node own_colours() {
    if (host().setting("x_colour").empty() && host().setting("o_colour").empty()) return {};
    const Act forget = [this] {
      host().keep("x_colour", "");
      host().keep("o_colour", "");
    };
    return card({},
                {text(message("Players who have picked no colour get the two that you once set, "
                              "changed as far as they must be to be seen and told apart."),
                      "soft"),
                 group("buttons", {button("usual", message("Use the theme's colours"), forget)})});
  }

  Node languages() {
    Choice<std::string> offered{message("Language")};
    for (const auto& [code, name] : host().surroundings().languages)
      offered.add(code, {verbatim(name)});
    return setting("language", offered, host().surroundings().language);
  }

  OwnPreferences preferences() {
    OwnPreferences own;
    for (const char* key : preference_keys) {
      const std::string value = host().setting(key);
      if (!value.empty())
        own.chosen[key] = value == contrast_on_screens ? contrast_in_files : value;
    }
    for (const LanguageEntry& language : host().surroundings().languages)
      own.languages.push_back(language.code);
    return own;
  }

  Node data_card() {
    const Act export_all = [this] {
      download(host(), DataCard::file_name, export_data(host().library(), preferences().chosen));
    };
    const auto import_all = [this](const std::string& name, std::string_view bytes, const auto&) {
      const auto report = import_data(host().library(), name, bytes, preferences());
      for (const auto& [key, value] : report ? report->preferences : Preferences())
        host().keep(key, value == contrast_in_files ? contrast_on_screens : value);
      return tell_of(host(), report);
    };
    const DataCard words;
    return card(
        words.title,
        {text(host().surroundings().storage_trouble, "trouble"), text(words.explanation, "soft"),
         group("buttons", {button("export", words.export_label, export_all),
                           file_button(host(), "import", words.import_label, import_all)})});
  }
};

}  // namespace

ScreenPointer settings_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<SettingsScreen>(host);
}

}  // namespace noughts::app
