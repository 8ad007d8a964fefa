#include "widgets/text/TextPane.h"
#include "tests/app/editor/Window.h"
#include "widgets/Translate.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>

using namespace diorama;
using namespace diorama::test;

namespace {

const std::string source = "# A yard\r\nObjects:\r\nStaticObject 3.00 1.00 5.00 0 0 0 1 crate.mdl brick.mtl 1\r\n"
                           "Point 0 0 0 0 0 0 0 PlayerStart\r\n";

struct TextWindow : Window {
    TextWindow() {
        must(writeFile(project / "maps/yard.map", source));
        REQUIRE(editor().files.open(project / "maps/yard.map"));
        text = editor().viewports.textPane()->findChild<QPlainTextEdit*>();
        text->setFocus();
    }

    void placeCaret(int line, int column) const {
        QTextCursor caret(text->document()->findBlockByNumber(line));
        caret.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, column);
        text->setTextCursor(caret);
    }

    const Entity& selected() { return *session().level().entities.find(*document().selection().entities.begin()); }

    QPlainTextEdit* text = nullptr;
};

} // namespace

TEST_CASE_METHOD(TextWindow, "Text and objects follow each other, and share one history") {
    placeCaret(2, 13);
    REQUIRE(document().selection().entities.size() == 1);
    QTest::keyClicks(text, "12");
    CHECK(selected().position.x == 123);
    CHECK(document().position() == 1);

    Entity moved = selected();
    moved.position.z = -7;
    document().edit({}, [&](Level& level) { level.entities.put(moved); });
    CHECK(text->document()->findBlockByNumber(2).text() ==
          "StaticObject 123.00 1.00 -7.00 0 0 0 1 crate.mdl brick.mtl 1");
    press(QKeySequence::Undo);
    press(QKeySequence::Undo);
    CHECK(bytes() == source);
    CHECK(text->toPlainText() == fromUtf8(source).remove('\r'));

    document().select({{}, {session().level().lines[3].id}});
    CHECK(text->textCursor().blockNumber() == 3);
}

TEST_CASE_METHOD(TextWindow, "A new line ends as the file's do, completes its class, and has its error marked") {
    placeCaret(4, 0);
    QTest::keyClicks(text, "Stat");
    REQUIRE(QApplication::activePopupWidget() != nullptr);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    QTest::keyClicks(text, " 1,5");
    QTest::keyClick(text, Qt::Key_Return);
    CHECK(bytes() == source + "StaticObject 1,5\r\n");
    const auto underlinesIt = [](const QTextEdit::ExtraSelection& mark) {
        return mark.format.underlineStyle() == QTextCharFormat::WaveUnderline && mark.cursor.blockNumber() == 4;
    };
    waitFor([&] { return std::ranges::any_of(text->extraSelections(), underlinesIt); });
}

TEST_CASE_METHOD(TextWindow, "Escape closes the list of completions, and takes none") {
    placeCaret(4, 0);
    QTest::keyClicks(text, "Poi");
    REQUIRE(QApplication::activePopupWidget() != nullptr);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
    CHECK(QApplication::activePopupWidget() == nullptr);
    CHECK(bytes() == source + "Poi");
}

TEST_CASE_METHOD(TextWindow, "Replacing everywhere is one step") {
    press(QKeySequence::Find);
    QTest::keyClicks(main->findChild<QLineEdit*>("find"), " 0 0 0");
    QTest::keyClicks(main->findChild<QLineEdit*>("replacement"), " 0 90 0");
    main->findChild<QToolButton*>("replace-all")->click();
    CHECK(fromUtf8(bytes()).count(" 90 ") == 3);
    CHECK(fromUtf8(bytes()).count("\r\n") == 4);
    CHECK(document().position() == 1);
}
