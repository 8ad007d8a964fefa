#pragma once

#include "io/files/Files.h"

#include <QString>

namespace diorama {

/// Looks texts up in the editor's language.
Message::Translator translator();
QString shown(const Message& message);
QString shown(const Error& error);

/// Qt reads markup in tooltips and "&" in menus and tabs. Users' names pass through these two, and stay text.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

QString toQString(const Path& path);
Path toPath(const QString& path);
inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace diorama
