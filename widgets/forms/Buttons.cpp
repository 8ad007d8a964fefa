#include "widgets/forms/Buttons.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QToolButton>

namespace diorama {

QToolButton* iconButton(std::string_view icon, const Message& label) {
    auto* button = new QToolButton;
    button->setObjectName(fromUtf8(icon));
    button->setIcon(themedIcon(icon));
    button->setIconSize({14, 14});
    button->setToolTip(plainToolTip(shown(label)));
    button->setAccessibleName(shown(label));
    return button;
}

QToolButton* labelledButton(std::string_view icon, const Message& label) {
    QToolButton* button = iconButton(icon, label);
    button->setText(plainMenuText(shown(label)));
    button->setToolTip({});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace diorama
