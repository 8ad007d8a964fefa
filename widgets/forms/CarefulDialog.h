#pragma once

#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"

#include <QDialog>

namespace diorama {

/// Asks before Escape or the window's button closes it on edits that have not been saved. A Cancel button need not ask.
class CarefulDialog : public QDialog {
public:
    using QDialog::QDialog;

    void reject() override {
        finishTyping();
        if (!isEdited() || ask(this, Message::tr("Discard your changes?"), {},
                               {Message::tr("Keep editing"), Message::tr("Discard")}, 0) == 1) {
            cancel();
        }
    }
    void cancel() { QDialog::reject(); }

    std::function<bool()> isEdited = [] { return false; };
};

} // namespace diorama
