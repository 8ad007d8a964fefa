#include "widgets/forms/PropertyForm.h"

#include "widgets/Translate.h"
#include "widgets/forms/PlainLabel.h"

#include "widgets/forms/ListField.h"
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace diorama {
namespace {

bool needsSameField(const PropertySpec& a, const PropertySpec& b) {
    const auto sameKey = [](const Choice& x, const Choice& y) { return x.key == y.key; };
    return a.key == b.key && a.type == b.type && a.minimum == b.minimum && a.maximum == b.maximum &&
           a.folder == b.folder && a.label.text() == b.label.text() &&
           std::ranges::equal(a.choices, b.choices, sameKey) && std::ranges::equal(a.fields, b.fields, needsSameField);
}

} // namespace

PropertyForm::PropertyForm(Qt::Orientation orientation, QWidget* parent) : QWidget(parent), orientation_(orientation) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PropertyForm::present(std::vector<PropertySpec> specs, Properties values, Assets* assets,
                           const std::vector<std::string>& mixed) {
    const QScopedValueRollback guard(presenting_, true);
    const bool same = assets == assets_ && std::ranges::equal(specs, specs_, needsSameField);
    const Properties earlier = std::exchange(values_, std::move(values));
    specs_ = std::move(specs);
    assets_ = assets;
    mixed_ = mixed;
    if (!same) {
        rebuild();
    }
    for (std::size_t index = 0; index < specs_.size(); ++index) {
        const PropertySpec& spec = specs_[index];
        // A field whose value is unchanged is left alone, since the user may be typing in it.
        if (!same || !spec.otherFallbacks.empty() || spec.in(earlier) != spec.in(values_)) {
            fields_[index].show(spec.in(values_));
        }
        const bool differs = std::ranges::count(mixed, spec.key) > 0;
        labels_[index]->setText(shown(differs ? Message::tr("%1 (differs)").arg(spec.label) : spec.label));
        const bool isIdle = std::ranges::any_of(spec.idleCases, [&](const PropertySpec::Case& idle) {
            const auto other = std::ranges::find(specs_, idle.key, &PropertySpec::key);
            return other != specs_.end() && other->in(values_) == idle.value;
        });
        if (auto* column = qobject_cast<QFormLayout*>(body_->layout()); column != nullptr && !spec.idleCases.empty()) {
            column->setRowVisible(fields_[index].widget, !isIdle);
        }
    }
}

void PropertyForm::setLabelWidth(int width) {
    for (std::size_t index = 0; index < specs_.size(); ++index) {
        if (specs_[index].type != PropertySpec::Type::Records) {
            labels_[index]->setMinimumWidth(width);
        }
    }
}

QWidget& PropertyForm::field(const std::string& key) const {
    return *fields_.at(std::ranges::find(specs_, key, &PropertySpec::key) - specs_.begin()).widget;
}

const Message& PropertyForm::labelOf(const std::string& key) const {
    return std::ranges::find(specs_, key, &PropertySpec::key)->label;
}

void PropertyForm::rebuild() {
    if (body_ != nullptr) {
        body_->hide();
        body_->deleteLater(); // This may be running inside one of its fields' signals.
    }
    fields_.clear();
    labels_.clear();
    body_ = new QWidget;
    auto* column = orientation_ == Qt::Vertical ? new QFormLayout(body_) : nullptr;
    auto* row = column == nullptr ? new QHBoxLayout(body_) : nullptr;
    body_->layout()->setContentsMargins({});
    for (const PropertySpec& spec : specs_) {
        const auto report = [this, key = spec.key, body = body_](const Value& value) {
            if (!presenting_ && body == body_ && (values_[key] != value || std::ranges::count(mixed_, key) > 0)) {
                values_.set(key, value);
                Q_EMIT edited(key, value);
            }
        };
        QWidget* field = fields_.emplace_back(makeField(spec, assets_, report)).widget;
        QLabel* label = labels_.emplace_back(plainLabel());
        field->setObjectName(fromUtf8(spec.key));
        field->setAccessibleName(shown(spec.label));
        field->setToolTip(spec.hint.empty() ? QString() : plainToolTip(shown(spec.hint)));

        label->setWordWrap(false);
        if (column != nullptr) {
            column->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
            column->setRowWrapPolicy(QFormLayout::WrapLongRows);
            if (spec.type == PropertySpec::Type::Records) {
                label->setObjectName("heading");
                column->addRow(label);
                column->addRow(field);
            } else {
                column->addRow(label, field);
            }
        } else {
            row->addSpacing(6);
            row->addWidget(label);
            row->addWidget(field);
        }
    }
    layout()->addWidget(body_);
}

void finishTyping() {
    QWidget* focused = QApplication::focusWidget();
    if (focused != nullptr && (focused->inherits("QLineEdit") || focused->inherits("QAbstractSpinBox") ||
                               focused->inherits("QComboBox") || focused->property("finishesOnLeaving").toBool())) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace diorama
