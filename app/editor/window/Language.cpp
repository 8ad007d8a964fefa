#include "app/editor/window/Language.h"

#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace diorama {

std::vector<Language> languages() {
    // Each in its own tongue, so that it can be found from any other.
    return {{"system", Message::tr("As the system")},
            {"en", Message::verbatim("English")},
            {"ru", Message::verbatim("Русский")},
            {"he", Message::verbatim("עברית")}};
}

QString chosenLanguage() {
    return QSettings().value("language", "system").toString();
}

void applyLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>());
    QLocale locale(QLocale::English);
    for (const QString& wanted : code == "system" ? QLocale::system().uiLanguages() : QStringList{code}) {
        if (std::ranges::count(languages(), QLocale::languageToCode(QLocale(wanted).language()), &Language::code) > 0) {
            locale = QLocale(wanted);
            break;
        }
    }
    for (const auto& [name, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("diorama", toQString(resourceFolder() / "translations"))}) {
        if (auto* catalogue = new QTranslator(qApp); catalogue->load(locale, name, "_", folder)) {
            QApplication::installTranslator(catalogue);
        }
    }
    QApplication::setLayoutDirection(locale.textDirection());
}

} // namespace diorama
