#include "app/app.hpp"

#include "app/blocks.hpp"
#include "app/routes.hpp"
#include "records/notation.hpp"

namespace noughts::app {

void App::obey(const Json& command, std::string_view attachment) {
  std::optional<Message> complaint;
  const Fields fields(command, complaint);
  const std::string& type = fields.text("type");
  if (fields.has("kept")) host_.kept_ = command["kept"];
  if (fields.has("surroundings")) note_surroundings(fields.object("surroundings"));
  host_.attachment_ = attachment;
  if (type == "go") {
    host_.replace(fields.text("route"));
  } else if (type == "uncover") {
    if (screen_) screen_->uncover();
  } else if (type == "reply") {
    pass_on(fields);
  } else if (type == "act" && fields.number("visit") == visit_) {
    host_.old_notices_ = host_.notices_;
    std::erase(host_.old_notices_, host_.surroundings_.storage_trouble);
    const auto found = handlers_.find(fields.text("key"));
    if (found != handlers_.end()) found->second(fields.text_or_empty("value"));
  }
  host_.attachment_ = {};
  if (complaint) host_.tell(*complaint);
}

void App::note_surroundings(const Fields& told) {
  Surroundings& known = host_.surroundings_;
  if (told.has("base")) known.base = told.text("base");
  if (told.has("language")) known.language = told.text("language");
  if (told.has("prefersContrast")) known.prefers_contrast = told.flag("prefersContrast");
  if (told.has("prefersDark")) known.prefers_dark = told.flag("prefersDark");
  if (told.has("prefersCalm")) known.prefers_calm = told.flag("prefersCalm");
  if (told.has("canInstall")) known.can_install = told.flag("canInstall");
  if (told.has("isHidden")) known.is_hidden = told.flag("isHidden");
  if (told.has("isUnencrypted")) known.is_unencrypted = told.flag("isUnencrypted");
  if (told.has("hasServer")) known.has_server = told.flag("hasServer");
  if (told.has("languages")) known.languages.clear();
  for (const Fields& language : told.objects("languages"))
    known.languages.push_back({language.text("code"), language.text("name")});
}

void App::pass_on(const Fields& reply) {
  const auto found = host_.replies_.find(reply.number("ticket"));
  if (found == host_.replies_.end()) return;
  const Host::Reply take = found->second;
  if (reply.flag("isLast")) host_.replies_.erase(found);
  take(reply.object("answer"));
}

void App::settle() {
  // Another program may have renamed whoever is playing.
  if (const std::string name = host_.library().present_name(host_.player()); name != host_.player())
    host_.keep("name", name);
  if (!screen_ && !host_.next_route_) host_.replace("");
  do {
    if (host_.next_route_ || host_.next_screen_) {
      host_.close_dialog();
      for (const Message& notice : host_.old_notices_) std::erase(host_.notices_, notice);
      screen_ = std::move(host_.next_screen_);
      if (const auto route = std::exchange(host_.next_route_, std::nullopt))
        screen_ = open_screen(host_, *route);
      ++visit_;
    }
    screen_->poll();
  } while (host_.next_route_ || host_.next_screen_);
  for (const Message& notice : host_.library().take_notices()) host_.tell(notice);
}

Json App::describe(const Json& command) const {
  Json words = Json::array();
  const auto scene = screen_ ? screen_->scene() : std::nullopt;
  if (!scene) return words;
  const auto pieces = pieces_for(theme_of(host_), screen_->cast());
  const Voice voice{&translations_, {pieces.x.name, pieces.o.name}};
  std::optional<Message> ignored;
  for (const std::string_view name : Fields(command, ignored).texts("cells")) {
    const auto cell = parse_cell(scene->size(), name);
    words.push_back(cell ? voice(describe_cell(*scene, *cell)) : "");
  }
  return words;
}

Json App::report() {
  const Node view = screen_->view();
  const Node notices =
      host_.notices_.empty()
          ? Node()
          : Node(List{paragraph(host_.notices_),
                      button("dismiss", message("Dismiss"), [this] { host_.notices_.clear(); })});
  const auto wake_in = std::exchange(host_.wake_in_, std::nullopt);
  const auto pieces = pieces_for(theme_of(host_), screen_->cast());
  const Node all = Node::object({{"visit", visit_},
                                 {"route", screen_->route()},
                                 {"isNewPlace", std::exchange(host_.is_new_place_, false)},
                                 {"isCovered", screen_->is_covered()},
                                 {"isAtRest", screen_->is_at_rest() && !host_.dialog_},
                                 {"look", look_node(host_, pieces)},
                                 {"view", view},
                                 {"dialog", host_.dialog_ ? host_.dialog_() : Node()},
                                 {"notices", notices},
                                 {"wakeIn", wake_in ? Node(wake_in->count()) : Node()},
                                 {"effects", std::exchange(host_.effects_, {})}});
  handlers_.clear();
  return all.finish({&translations_, {pieces.x.name, pieces.o.name}}, handlers_);
}

}  // namespace noughts::app
