#include "web/core/files.hpp"
#include "web/core/routes.hpp"

namespace noughts::page {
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
                 {card({}, {themes(), languages()}), data_card(),
                  host().surroundings().can_install ? install : Node()});
  }

 private:
  Node setting(const char* key, Choice<std::string> offered, const std::string& current) {
    return choice(key, offer(std::move(offered), current,
                             [this, key](const std::string& value) { host().keep(key, value); }));
  }

  Node themes() {
    return setting("theme",
                   {message("Theme"),
                    {{message("Classic")}, {message("Forest")}, {message("High Contrast")}},
                    {"classic", "forest", "contrast"}},
                   host().theme());
  }

  Node languages() {
    Choice<std::string> offered{message("Language")};
    for (const auto& [code, name] : host().surroundings().languages)
      offered.add(code, {verbatim(name)});
    return setting("language", offered, host().surroundings().language);
  }

  Node data_card() {
    const Act export_all = [this] {
      Preferences preferences;
      for (const char* key : {"theme", "language"}) {
        if (!host().setting(key).empty()) preferences[key] = host().setting(key);
      }
      download(host(), "noughts-data.json", export_data(host().library(), preferences));
    };
    const auto import_all = [this](const std::string& name, std::string_view bytes, const auto&) {
      const auto report = import_data(host().library(), name, bytes);
      for (const auto& [key, value] : report ? report->preferences : Preferences())
        host().keep(key, value);
      return tell_of(host(), report);
    };
    return card(message("Your data"),
                {text(host().surroundings().storage_trouble, "trouble"),
                 text(message("One file carries all players, games and settings to another browser "
                              "or to the app. Importing it adds to what is there."),
                      "soft"),
                 group("buttons", {button("export", message("Export"), export_all),
                                   file_button(host(), "import", message("Import"), import_all)})});
  }
};

}  // namespace

ScreenPointer settings_screen(Host& host, std::string_view /*nothing*/) {
  return std::make_unique<SettingsScreen>(host);
}

}  // namespace noughts::page
