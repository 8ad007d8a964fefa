#include "widgets/Translate.h"

#include <QGuiApplication>

namespace diorama {

Message::Translator translator() {
    return [](const char* source, int count) {
        return QCoreApplication::translate("Message", source, nullptr, count).toStdString();
    };
}

QString shown(const Message& message) {
    return fromUtf8(message.text(translator()));
}

QString shown(const Error& error) {
    // A file's name reads from the left, and must not set the direction of the whole line.
    Error marked = error;
    if (QGuiApplication::isRightToLeft() && !error.file.empty()) {
        marked.file = "\u200F\u2066" + error.file + "\u2069";
    }
    return fromUtf8(marked.text(translator()));
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString toQString(const Path& path) {
    return fromUtf8(toUtf8(path));
}

Path toPath(const QString& path) {
    return toPath(std::string_view(path.toStdString()));
}

} // namespace diorama
