#include "web/core/page.hpp"

#include "app/blocks.hpp"
#include "app/online/seats.hpp"
#include "app/routes.hpp"
#include "records/notation.hpp"

namespace noughts::app {
namespace {

Message explain_storage(std::string_view trouble) {
  if (trouble.empty()) return {};
  return message("{0} Play goes on, but it is not being saved.",
                 trouble == "full" ? message("This browser's storage is full.")
                                   : message("This browser does not let Noughts store anything."));
}

}  // namespace

std::string Page::handle(std::string_view command, std::string_view attachment) {
  const Json whole = parse_object(command).value_or(Json::object());
  std::optional<Message> complaint;
  const Fields fields(whole, complaint);
  const std::string& type = fields.text("type");
  if (type == "describe") return dump(describe_cells(fields));
  if (type == "saved") {
    library_.note_saved();
    return "{}";
  }
  // A tick only redraws the clocks, and so needs no transaction.
  if (type != "tick") {
    host_.attachment_ = attachment;
    const bool is_outdated = fields.has("rows") && load_rows(whole["rows"]) && type == "act";
    if (!is_outdated) obey(fields, whole);
    host_.attachment_ = {};
    if (complaint) host_.tell(*complaint);
    settle();
  }
  return dump(report(type != "tick"));
}

void Page::obey(const Fields& command, const Json& whole) {
  const std::string& type = command.text("type");
  if (command.has("kept")) host_.kept_ = whole["kept"];
  if (command.has("surroundings")) note_surroundings(command.object("surroundings"));
  if (type == "go") {
    const std::string& route = command.text("route");
    if (command.has("token")) Seats(host_).keep(route, command.text("token"));
    host_.replace(route);
  } else if (type == "reply") {
    pass_on(command);
  } else if (type == "act" && command.number("visit") == visit_) {
    const auto found = handlers_.find(command.text("key"));
    if (found != handlers_.end()) found->second(command.text_or_empty("value"));
  }
}

void Page::note_surroundings(const Fields& told) {
  Surroundings& known = host_.surroundings_;
  if (told.has("base")) known.base = told.text("base");
  if (told.has("language")) known.language = told.text("language");
  if (told.has("prefersContrast")) known.prefers_contrast = told.flag("prefersContrast");
  if (told.has("prefersDark")) known.prefers_dark = told.flag("prefersDark");
  if (told.has("prefersCalm")) known.prefers_calm = told.flag("prefersCalm");
  if (told.has("canInstall")) known.can_install = told.flag("canInstall");
  if (told.has("hasServer")) known.has_server = told.flag("hasServer");
  if (told.has("languages")) known.languages.clear();
  for (const Fields& language : told.objects("languages"))
    known.languages.push_back({language.text("code"), language.text("name")});
  if (!told.has("storage")) return;
  std::erase(host_.notices_, known.storage_trouble);
  known.storage_trouble = explain_storage(told.text("storage"));
  if (known.storage_trouble != Message{}) host_.tell(known.storage_trouble);
}

bool Page::load_rows(const Json& rows) {
  // A list of pairs, since an object would be searched for each of its keys.
  Rows changed;
  for (const Json& row : rows) {
    changed[row[0].get<std::string>()] =
        row[1].is_string() ? std::optional(row[1].get<std::string>()) : std::nullopt;
  }
  if (changed.empty()) return false;
  host_.succeeded(library_.load(changed));
  return screen_ && screen_->refresh();
}

void Page::pass_on(const Fields& reply) {
  const auto found = host_.replies_.find(reply.number("ticket"));
  if (found == host_.replies_.end()) return;
  const Host::Reply take = found->second;
  if (reply.flag("isLast")) host_.replies_.erase(found);
  take(reply.object("answer"));
}

void Page::settle() {
  if (!screen_ && !host_.next_route_) host_.replace("");
  do {
    if (host_.next_route_ || host_.next_screen_) {
      host_.close_dialog();
      screen_ = std::move(host_.next_screen_);
      if (const auto route = std::exchange(host_.next_route_, std::nullopt))
        screen_ = open_screen(host_, *route);
      ++visit_;
    }
    screen_->poll();
  } while (host_.next_route_ || host_.next_screen_);
  for (const Message& notice : library_.take_notices()) host_.tell(notice);
}

Json Page::describe_cells(const Fields& command) const {
  Json words = Json::array();
  const auto scene = screen_ ? screen_->scene() : std::nullopt;
  if (!scene) return words;
  const auto pieces = pieces_for(theme_of(host_), screen_->cast());
  const Voice voice{&translations_, {pieces.x.name, pieces.o.name}};
  for (const std::string_view name : command.texts("cells")) {
    const auto cell = parse_cell(scene->size(), name);
    words.push_back(cell ? voice(describe_cell(*scene, *cell)) : "");
  }
  return words;
}

Json Page::report(bool with_rows) {
  const Node view = screen_->view();
  const Node notices =
      host_.notices_.empty()
          ? Node()
          : Node(List{paragraph(host_.notices_),
                      button("dismiss", message("Dismiss"), [this] { host_.notices_.clear(); })});
  const std::string route = screen_->route();
  const std::string token = Seats(host_).token(route);
  const auto wake_in = std::exchange(host_.wake_in_, std::nullopt);
  const auto pieces = pieces_for(theme_of(host_), screen_->cast());
  const Node all = Node::object({{"visit", visit_},
                                 {"route", route},
                                 {"token", token.empty() ? Node() : Node(token)},
                                 {"isNewPlace", std::exchange(host_.is_new_place_, false)},
                                 {"isAtRest", screen_->is_at_rest() && !host_.dialog_},
                                 {"look", look_node(host_, pieces)},
                                 {"view", view},
                                 {"dialog", host_.dialog_ ? host_.dialog_() : Node()},
                                 {"notices", notices},
                                 {"wakeIn", wake_in ? Node(wake_in->count()) : Node()},
                                 {"effects", std::exchange(host_.effects_, {})},
                                 {"rows", List()}});
  handlers_.clear();
  Json json = all.finish({&translations_, {pieces.x.name, pieces.o.name}}, handlers_);
  Json rows = Json::array();
  for (const auto& [key, value] : with_rows ? library_.unsaved_rows() : Rows()) {
    Json& row = rows.emplace_back();
    row.push_back(key);
    row.push_back(value ? Json(*value) : Json());
  }
  json["rows"] = std::move(rows);
  return json;
}

}  // namespace noughts::app
