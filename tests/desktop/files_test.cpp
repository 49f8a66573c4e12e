#include "platform/files.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

#include <qtestkeyboard.h>

#include "desktop/with_app.hpp"

namespace noughts::test {
namespace {

using Files = WithApp;

QFileDialog& open_file_dialog() {
  return dynamic_cast<QFileDialog&>(*QApplication::activeModalWidget());
}

TEST_F(Files, ScoresGoInAndOut) {
  ann->go("#ranking");
  ann->choose_file("import", data_file("scores/bad-line-2.txt"));
  EXPECT_THAT(ann->text(), HasSubstr("bad-line-2.txt: Line 2"));
  if (ann->report().contains("dialog")) ann->press("close");
  ann->choose_file("import", data_file("scores/windows-1250-crlf.txt"));
  EXPECT_THAT(ann->text(),
              AllOf(HasSubstr("has 3 players"), testing::Not(HasSubstr("--encoding"))));
  ann->choose_file("export", home / "out.txt");
  EXPECT_THAT(ann->text(), HasSubstr("Written to " + home / "out.txt"));
  EXPECT_EQ(contents(home / "out.txt"), "Bożena:1550\nOla:120\nMr Q:0\n");
  EXPECT_EQ(contents(home / "dat.txt"), contents(home / "out.txt"));
}

TEST_F(Files, AllDataIsImportedAndExportedUnderSettings) {
  ann->go("#settings");
  ann->choose_file("import", home.write("dat.json", "Ann:5"));
  EXPECT_THAT(ann->text(), HasSubstr("It is not a Noughts data file."));

  ann->choose_file("import", data_file("data-file-1/noughts-data.json"));
  EXPECT_EQ(ann->view().at("title"), "Ustawienia");
  EXPECT_EQ(settings().at("theme"), "high-contrast");
  ann->choose_file("export", home / "out");
  EXPECT_THAT(contents(home / "out.json"),
              AllOf(HasSubstr(R"({"name":"Bożena","points":1550)"),
                    HasSubstr(R"({"language":"pl","theme":"high-contrast"})")));
}

TEST_F(Files, AGameIsImportedInANamedEncodingAndExported) {
  ann->go("#games");
  ann->choose_file("import",
                   home.write("in.txt", "Game: classic\nX: human:S\xF8ren\nMoves: 1 4 2 5 3"));
  EXPECT_THAT(ann->text(), HasSubstr("Line 2 is not valid UTF-8 text."));
  ann->press("encoding", "klingon");
  ann->press("read");
  EXPECT_THAT(ann->text(), HasSubstr("no encoding 'klingon'"));
  ann->press("encoding", "latin1");
  ann->press("read");
  EXPECT_THAT(ann->text(), AllOf(HasSubstr("Saved as game 1."), HasSubstr("Søren")));

  ann->press("go:#games/1");
  ann->press("share");
  ann->choose_file("sgf", home / "out");
  EXPECT_THAT(contents(home / "out.sgf"), HasSubstr(";B[aa];W[ab];B[ba];W[bb];B[ca])"));
}

TEST_F(Files, OneThatIsTooLargeOrCannotBeWrittenIsNamed) {
  const std::string large = home.write("large.json", "");
  std::filesystem::resize_file(large, largest_file + 1);
  ann->go("#settings");
  ann->choose_file("import", large);
  EXPECT_THAT(dump(ann->report().at("notices")), AllOf(HasSubstr("large.json"), HasSubstr("64")));

  ann->press("dismiss");
  std::filesystem::create_directory(home / "gone");
  ann->press("export");
  ann->file_name_field().setText((home / "gone/out").c_str());
  std::filesystem::remove(home / "gone");
  open_file_dialog().QDialog::done(QDialog::Accepted);
  ann->app().catch_up();
  EXPECT_THAT(dump(ann->report().at("notices")),
              AllOf(HasSubstr("gone/out"), Not(HasSubstr("Written"))));
}

TEST_F(Files, AnExportAsksBeforeItReplacesAFile) {
  ann->go("#settings");
  QTimer declining;
  declining.callOnTimeout([] {
    if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
      question->close();
  });
  declining.start(10);
  ann->choose_file("export", home.write("notes.json", "precious"));
  EXPECT_EQ(contents(home / "notes.json"), "precious");
  EXPECT_NE(QApplication::activeModalWidget(), nullptr) << "the dialog waits for another name";
}

TEST_F(Files, TheDialogLeavesNothingOpenAndRemembersItsFolder) {
  std::filesystem::create_directory(home / "old");
  const std::string file = home.write("old/dat.txt", "Ola:5\n");
  ann->go("#ranking");
  ann->app().choose_file("import", "Import");
  ann->app().choose_file("import", "Import");
  auto* name = &ann->file_name_field();
  name->setText(QString::fromStdString(file));
  QAbstractItemView* completions = name->completer()->popup();
  ann->wait_until([&] {
    name->completer()->setCompletionPrefix(name->text());
    name->completer()->complete();
    return completions->isVisible();
  });
  QTest::keyClick(completions, Qt::Key_Return);
  ann->wait_for("has 1 player");
  ann->wait_until(
      [] { return std::ranges::none_of(QApplication::topLevelWidgets(), &QWidget::isVisible); });

  reopen();
  ann->go("#settings");
  ann->press("export");
  EXPECT_EQ(open_file_dialog().directory().path().toStdString(), home / "old");
}

}  // namespace
}  // namespace noughts::test
