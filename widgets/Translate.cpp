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
    // It begins with a file's name, which would set the direction of the whole line.
    const QString direction = QGuiApplication::isRightToLeft() ? QString(QChar(0x200F)) : QString();
    return direction + fromUtf8(error.text(translator()));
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
