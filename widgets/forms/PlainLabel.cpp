#include "widgets/forms/PlainLabel.h"

namespace diorama {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // By the window's direction: Qt would go by each text's own.
    label->setAlignment(Qt::AlignAbsolute | Qt::AlignVCenter |
                        (label->isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
    label->setText(text);
    return label;
}

} // namespace diorama
