#include "widgets/forms/PropertyField.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/AssetChooser.h"
#include "widgets/forms/ColourPicker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QToolButton>
#include <QWheelEvent>

namespace diorama {
namespace {

using Report = std::function<void(const Value&)>;

/// A field that the wheel changes only once it has the focus, so that scrolling a form past it edits nothing.
template <class Field>
class WheelProof : public Field {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Field::wheelEvent(event) : event->ignore(); }
};

/// Takes a decimal point or a decimal comma, whatever the locale, and shows no trailing zeros.
class NumberBox final : public WheelProof<QDoubleSpinBox> {
public:
    NumberBox() {
        setLocale(QLocale::c());
        setKeyboardTracking(false);
    }

    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
    QString textFromValue(double value) const override { return QString::number(value, 'g', 10); }
};

PropertyField numberField(const PropertySpec& spec, const Report& report) {
    auto* box = new NumberBox;
    box->setDecimals(spec.type == PropertySpec::Type::Integer ? 0 : 4);
    if (spec.type == PropertySpec::Type::Angle) {
        box->setRange(-360, 360);
        box->setSingleStep(15);
        box->setSuffix("°");
    } else {
        box->setRange(spec.minimum, spec.maximum);
        box->setSingleStep(spec.type == PropertySpec::Type::Real && spec.maximum - spec.minimum <= 20 ? 0.1 : 1);
    }
    QObject::connect(box, &QDoubleSpinBox::valueChanged, report);
    return {box, [box](const Value& value) { box->setValue(value.number()); }};
}

PropertyField flagField(const Report& report) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, report);
    return {box, [box](const Value& value) { box->setChecked(value.flag()); }};
}

PropertyField textField(const Report& report) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, [line, report] {
        if (line->isModified()) {
            report(line->text().toStdString());
        }
    });
    return {line, [line](const Value& value) {
                line->setText(fromUtf8(value.text()));
                if (!line->hasFocus()) {
                    line->setCursorPosition(0); // A long text shows its start.
                }
            }};
}

PropertyField choiceField(const PropertySpec& spec, const Report& report) {
    QComboBox* box = new WheelProof<QComboBox>;
    for (const Choice& choice : spec.choices) {
        box->addItem(choice.colour == Colour() ? QIcon() : colourIcon(choice.colour), shown(choice.label),
                     fromUtf8(choice.key));
    }
    QObject::connect(box, &QComboBox::activated,
                     [box, report] { report(box->currentData().toString().toStdString()); });
    return {box, [box](const Value& value) { box->setCurrentIndex(box->findData(fromUtf8(value.text()))); }};
}

/// A button that shows its value through `show`, and asks `choose` for another when it is clicked.
PropertyField buttonField(const std::function<void(QToolButton&, const Value&)>& show,
                          const std::function<Value(QToolButton&)>& choose, const Report& report) {
    auto* button = new QToolButton;
    button->setProperty("field", true); // For the style sheet.
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumWidth(90);
    QObject::connect(button, &QToolButton::clicked, [=] {
        const QPointer<QToolButton> alive = button;
        if (const Value value = choose(*button); alive && !value.isNull()) {
            show(*button, value);
            report(value);
        }
    });
    return {button, [button, show](const Value& value) { show(*button, value); }};
}

/// Null if the user cancels. The button's form hears of each colour that is tried.
Value chooseColour(QToolButton& button) {
    QWidget* holder = &button;
    while (holder != nullptr && !holder->inherits("diorama::PropertyForm")) {
        holder = holder->parentWidget();
    }
    const auto preview = [form = QPointer(holder), key = button.objectName().toStdString()](const Value& value) {
        if (form) {
            // By name, since forms are made of fields.
            QMetaObject::invokeMethod(form, "previewed", Qt::DirectConnection, Q_ARG(std::string, key),
                                      Q_ARG(diorama::Value, value));
        }
    };
    const auto textOf = [](const QColor& colour) { return colour.name().mid(1).toStdString(); };
    const std::optional<QColor> picked = pickColour(button, button.rect(), QColor("#" + button.text()),
                                                    [&](const QColor& colour) { preview(textOf(colour)); });
    preview({});
    return picked ? Value(textOf(*picked)) : Value();
}

PropertyField colourField(const Report& report) {
    return buttonField(
        [](QToolButton& button, const Value& value) {
            button.setText(fromUtf8(value.text()).remove('#')); // In a mirrored window it would jump to the other end.
            button.setIcon(colourIcon(Colour::parse(value.text()).value_or(Colour())));
        },
        chooseColour, report);
}

/// For a list that is made in the level, and can only be emptied here.
PropertyField clearingField(const Message& whenEmpty, const std::function<Message(int)>& removal,
                            const Report& report) {
    return buttonField(
        [=](QToolButton& button, const Value& value) {
            const int count = static_cast<int>(value.list().size());
            button.setText(shown(count == 0 ? whenEmpty : removal(count)));
            button.setEnabled(count > 0);
        },
        [](QToolButton&) { return Value::List(); }, report);
}

/// One of the spec's choices, or any other name.
PropertyField wordField(const PropertySpec& spec, const Report& report) {
    QComboBox* box = new WheelProof<QComboBox>;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // It would turn "key" into "key_red".
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setPlaceholderText(shown(Message::tr("None")));
    for (const Choice& choice : spec.choices) {
        box->addItem(fromUtf8(choice.key));
    }
    const auto finish = [box, report] { report(lowerCase(box->currentText().trimmed().toStdString())); };
    QObject::connect(box, &QComboBox::activated, finish);
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, [box, finish] {
        if (box->lineEdit()->isModified()) {
            finish();
        }
    });
    return {box, [box](const Value& value) { box->setEditText(fromUtf8(value.text())); }};
}

PropertyField assetField(const PropertySpec& spec, Assets& assets, const Report& report) {
    const auto present = std::make_shared<Value>();
    return buttonField(
        [spec, &assets, present](QToolButton& button, const Value& value) {
            *present = value;
            const std::string path = spec.pathOf(value);
            button.setText(value.text().empty() ? shown(Message::tr("None")) : plainMenuText(shown(assetLabel(path))));
            button.setIcon(value.text().empty() ? QIcon() : assetThumbnail(assets, path));
        },
        [spec, &assets, present](QToolButton& button) { return chooseAsset(button, spec, assets, *present); }, report);
}

} // namespace

PropertyField makePropertyField(const PropertySpec& spec, Assets* assets, const Report& report) {
    switch (spec.type) {
    case PropertySpec::Type::Flag:
        return flagField(report);
    case PropertySpec::Type::Integer:
    case PropertySpec::Type::Real:
    case PropertySpec::Type::Angle:
        return numberField(spec, report);
    case PropertySpec::Type::Choice:
        return choiceField(spec, report);
    case PropertySpec::Type::Colour:
        return colourField(report);
    case PropertySpec::Type::Links:
        return clearingField(
            Message::tr("Use the Link tool"),
            [](int count) { return Message::tr("Remove %n link(s)", nullptr, count); }, report);
    case PropertySpec::Type::Path:
        return clearingField(
            Message::tr("None"), [](int count) { return Message::tr("Remove %n point(s)", nullptr, count); }, report);
    case PropertySpec::Type::Counter:
        return wordField(spec, report);
    case PropertySpec::Type::Text:
        return spec.choices.empty() ? textField(report) : wordField(spec, report);
    default:
        break;
    }
    return spec.type == PropertySpec::Type::Asset && assets != nullptr ? assetField(spec, *assets, report)
                                                                       : textField(report);
}

} // namespace diorama
