#include "widgets/forms/ListField.h"

#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PlainLabel.h"

#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

using Report = std::function<void(const Value&)>;

/// A form for each of some records.
class RecordList final : public QWidget {
public:
    /// A horizontal form is one row with no labels, whose place in the list does not matter.
    RecordList(std::vector<PropertySpec> specs, Qt::Orientation orientation, Assets* assets, Report report)
        : specs_(std::move(specs)), orientation_(orientation), assets_(assets), report_(std::move(report)),
          layout_(new QVBoxLayout(this)) {
        layout_->setContentsMargins({});
        layout_->setSpacing(4);
        QToolButton* add = labelledButton("add", Message::tr("Add"));
        layout_->addWidget(add, 0, Qt::AlignLeading);
        connect(add, &QToolButton::clicked, this,
                [this] { change([](Value::List& list) { list.emplace_back(Properties()); }); });
    }

    const Value::List& records() const { return records_; }

    void present(Value::List records) {
        const QScopedValueRollback guard(presenting_, true);
        records_ = std::move(records);
        while (forms_.size() > records_.size()) {
            QWidget* card = forms_.back().card;
            forms_.pop_back();
            layout_->removeWidget(card);
            card->hide();
            card->deleteLater(); // This may be running inside its button's click.
        }
        while (forms_.size() < records_.size()) {
            addForm();
        }
        for (std::size_t index = 0; index < records_.size(); ++index) {
            for (std::size_t field = 0; field < specs_.size(); ++field) {
                forms_[index].fields[field].show(specs_[field].in(records_[index].object()));
            }
        }
    }

private:
    struct Form {
        QWidget* card = nullptr;
        std::vector<PropertyField> fields = {};
    };

    void addForm() {
        const auto index = static_cast<int>(forms_.size());
        const bool isRow = orientation_ == Qt::Horizontal;
        Form& form = forms_.emplace_back(Form{new QFrame});
        form.card->setObjectName(isRow ? "" : "record");
        auto* row = new QHBoxLayout(form.card);
        row->setContentsMargins(isRow ? QMargins() : QMargins(6, 6, 2, 6));
        row->setSpacing(2);
        auto* column = new QFormLayout;
        column->setVerticalSpacing(4);
        column->setHorizontalSpacing(6);
        column->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        row->addLayout(column, isRow ? 0 : 1);
        for (const PropertySpec& spec : specs_) {
            const auto report = [this, index, key = spec.key](const Value& value) { setField(index, key, value); };
            QWidget* field = form.fields.emplace_back(makeField(spec, assets_, report)).widget;
            field->setObjectName(fromUtf8(spec.key));
            field->setAccessibleName(shown(spec.label));
            field->setToolTip(spec.hint.empty() ? QString() : plainToolTip(shown(spec.hint)));
            if (isRow) {
                row->addWidget(field, spec.type == PropertySpec::Type::Counter ? 1 : 0);
            } else {
                QLabel* label = plainLabel(shown(spec.label));
                label->setWordWrap(false);
                column->addRow(label, field);
            }
        }
        row->addLayout(buttonsFor(index, !isRow && index > 0));
        layout_->insertWidget(index, form.card);
    }

    QLayout* buttonsFor(int index, bool canRise) {
        auto* buttons = new QVBoxLayout;
        QToolButton* remove = iconButton("close", Message::tr("Remove"));
        buttons->addWidget(remove);
        connect(remove, &QToolButton::clicked, this,
                [this, index] { change([&](Value::List& list) { list.erase(list.begin() + index); }); });
        if (canRise) {
            QToolButton* up = iconButton("up", Message::tr("Move up"));
            buttons->addWidget(up);
            connect(up, &QToolButton::clicked, this,
                    [this, index] { change([&](Value::List& list) { std::swap(list[index - 1], list[index]); }); });
        }
        buttons->addStretch();
        return buttons;
    }

    void setField(int index, const std::string& key, const Value& value) {
        if (presenting_ || index >= std::ssize(records_)) {
            return;
        }
        Properties record = records_[index].object();
        record.set(key, value);
        records_[index] = record;
        report_(records_);
    }

    void change(const std::function<void(Value::List&)>& apply) {
        Value::List records = records_;
        apply(records);
        present(records);
        report_(records);
    }

    std::vector<PropertySpec> specs_;
    Qt::Orientation orientation_;
    Assets* assets_;
    Report report_;
    QVBoxLayout* layout_;
    Value::List records_;
    std::vector<Form> forms_;
    bool presenting_ = false;
};

/// A row whose counter is not chosen yet is left out.
Value amountsOf(const Value::List& rows, const PropertySpec& amount) {
    Properties amounts;
    for (const Value& row : rows) {
        if (!row["counter"].text().empty()) {
            amounts.set(row["counter"].text(), amount.in(row.object()));
        }
    }
    return amounts;
}

PropertyField recordsField(const PropertySpec& spec, Assets* assets, const Report& report) {
    auto* list = new RecordList(spec.fields, Qt::Vertical, assets, report);
    return {list, [list](const Value& value) { list->present(value.list()); }};
}

PropertyField amountsField(const PropertySpec& spec, const Report& report) {
    PropertySpec counter = PropertySpec::counter("counter", Message::tr("Counter"));
    counter.choices = spec.choices;
    const auto least = static_cast<int>(spec.minimum);
    const auto most = static_cast<int>(spec.maximum);
    const PropertySpec amount =
        PropertySpec::integer("amount", Message::tr("Amount"), std::clamp(1, least, most), least, most);
    auto* list = new RecordList({counter, amount}, Qt::Horizontal, nullptr,
                                [=](const Value& rows) { report(amountsOf(rows.list(), amount)); });
    const auto show = [=](const Value& value) {
        if (value == amountsOf(list->records(), amount)) {
            return; // The rows keep the order in which they were added.
        }
        Value::List rows;
        for (const auto& [name, number] : value.object()) {
            rows.emplace_back(Properties{{"counter", name}, {"amount", number}});
        }
        list->present(std::move(rows));
    };
    return {list, show};
}

} // namespace

PropertyField makeField(const PropertySpec& spec, Assets* assets, const Report& report) {
    if (spec.type == PropertySpec::Type::Records) {
        return recordsField(spec, assets, report);
    }
    return spec.type == PropertySpec::Type::Amounts ? amountsField(spec, report)
                                                    : makePropertyField(spec, assets, report);
}

std::vector<PropertySpec> offeringCounters(std::vector<PropertySpec> specs, const std::vector<std::string>& counters) {
    for (PropertySpec& spec : specs) {
        spec.fields = offeringCounters(std::move(spec.fields), counters);
        if (spec.type != PropertySpec::Type::Counter && spec.type != PropertySpec::Type::Amounts) {
            continue;
        }
        for (const std::string& counter : counters) {
            if (std::ranges::count(spec.choices, counter, &Choice::key) == 0) {
                spec.choices.push_back({counter, Message::verbatim(counter)});
            }
        }
    }
    return specs;
}

bool namesCounters(const std::vector<PropertySpec>& specs) {
    return std::ranges::any_of(specs, [](const PropertySpec& spec) {
        return spec.type == PropertySpec::Type::Counter || spec.type == PropertySpec::Type::Amounts ||
               namesCounters(spec.fields);
    });
}

} // namespace diorama
