#include "app/editor/window/Language.h"
#include "tests/app/editor/Window.h"
#include "tests/support/Catch.h"
#include "widgets/Translate.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

using namespace diorama;
using namespace diorama::test;

namespace {

QStringList placeholdersOf(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression("%[1-9]").globalMatch(text)) {
        found.append(match.captured());
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

TEST_CASE("Every text in the code is translated, with its placeholders", "[linux]") {
    const TemporaryFolder folder;
    std::filesystem::copy(sourceFolder() / "translations", folder.path());
    REQUIRE(QProcess::execute(toQString(sourceFolder() / "scripts/update-translations"), {toQString(folder.path())}) ==
            0);
    for (const char* name : {"diorama_ru.ts", "diorama_he.ts"}) {
        QXmlStreamReader catalogue(QByteArray::fromStdString(must(readFile(folder / name))));
        QString source;
        int messages = 0;
        bool isPlural = false;
        while (!catalogue.atEnd()) {
            if (catalogue.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            INFO(name << ": " << source.toStdString());
            CHECK(catalogue.attributes().value("type") != u"unfinished");
            if (catalogue.name() == u"message") {
                ++messages;
                isPlural = catalogue.attributes().hasAttribute("numerus");
            } else if (catalogue.name() == u"source") {
                source = catalogue.readElementText();
            } else if (catalogue.name() == (isPlural ? u"numerusform" : u"translation")) {
                const QString translation = catalogue.readElementText();
                CHECK((!translation.isEmpty() && placeholdersOf(translation) == placeholdersOf(source)));
            }
        }
        CHECK(messages > 500);
    }
}

TEST_CASE("In another language no command is left in English, and Hebrew mirrors the window but not the text") {
    useApplication();
    const QString code = GENERATE("ru", "he");
    applyLanguage(code);
    const auto restore = qScopeGuard([] { applyLanguage("en"); });
    Window window("tank");
    const QRegularExpression ownLetter(code == "ru" ? "\\p{Cyrillic}" : "\\p{Hebrew}");
    for (const QAction* action : window.editor().actions.all()) {
        INFO(action->text().toStdString());
        CHECK((action->text().contains(ownLetter) || action->objectName().startsWith("window.language-")));
    }
    for (const KindEditor* kind : allKindEditors()) {
        for (const PalettePage& page : kind->palette(stockAssets())) {
            for (const Swatch& swatch : page.swatches) {
                CHECK_THAT(shown(swatch.label).toStdString(), !Catch::Matches(".*[a-z].*"));
            }
        }
    }
    for (const QPushButton* button : window.main->findChildren<QPushButton*>()) {
        CHECK_FALSE(button->text().contains("Ctrl"));
    }
    CHECK(QCoreApplication::translate("QPlatformTheme", "Cancel").contains(ownLetter));
    CHECK(shown(Message::tr("there is no such file")).contains(ownLetter));
    CHECK(window.main->isRightToLeft() == (code == "he"));
    CHECK((window.main->dockWidgetArea(&window.editor().viewports) == Qt::RightDockWidgetArea) == (code == "he"));
    CHECK_FALSE(window.main->findChild<QPlainTextEdit*>()->isRightToLeft());
}
