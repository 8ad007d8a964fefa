#include "widgets/forms/Complaint.h"

#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"

#include <QLabel>
#include <QLineEdit>

namespace diorama {

void complain(QLabel& label, const Error& error) {
    label.setText(shown(error));
    label.show();
    for (const PropertyForm* form : label.window()->findChildren<PropertyForm*>()) {
        QObject::connect(form, &PropertyForm::edited, &label, &QLabel::clear, Qt::UniqueConnection);
    }
    for (const QLineEdit* line : label.window()->findChildren<QLineEdit*>()) {
        QObject::connect(line, &QLineEdit::textEdited, &label, &QLabel::clear, Qt::UniqueConnection);
    }
}

} // namespace diorama
