#pragma once

#include "engine/core/Message.h"

#include <QString>

namespace diorama {

struct Language {
    /// "ru", or "system".
    QString code;
    Message name;
};

std::vector<Language> languages();
QString chosenLanguage();
/// Translates Diorama's and Qt's own texts, and mirrors the window for Hebrew. Windows made earlier stay as they are.
void applyLanguage(const QString& code);

} // namespace diorama
