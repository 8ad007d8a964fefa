#pragma once

#include "widgets/forms/PropertyField.h"

class QLabel;

namespace diorama {

/// A labelled field for each of some properties.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// A horizontal form fits in a toolbar.
    explicit PropertyForm(Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    /// Keeps the fields, and so the focus, if the specs are as before. `assets` is for asset fields, and must live
    /// until the next call. The fields of `mixed` are marked as differing between the things shown.
    void present(std::vector<PropertySpec> specs, Properties values, Assets* assets = nullptr,
                 const std::vector<std::string>& mixed = {});
    const Properties& values() const { return values_; }
    /// So that the fields of several forms line up.
    void setLabelWidth(int width);
    /// These two are of one of the fields.
    QWidget& field(const std::string& key) const;
    const Message& labelOf(const std::string& key) const;

Q_SIGNALS:
    /// Only for the user's own edits, once each is complete.
    void edited(const std::string& key, const diorama::Value& value);
    /// A value that is still being chosen; and then null, before any `edited`.
    void previewed(const std::string& key, const diorama::Value& value);

private:
    void rebuild();

    Qt::Orientation orientation_;
    std::vector<PropertySpec> specs_;
    Properties values_;
    Assets* assets_ = nullptr;
    QWidget* body_ = nullptr;
    std::vector<PropertyField> fields_;
    std::vector<QLabel*> labels_;
    std::vector<std::string> mixed_;
    bool presenting_ = false;
};

/// Completes the edit in the field that has the focus, as Enter would.
void finishTyping();

} // namespace diorama
