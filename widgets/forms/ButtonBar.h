#pragma once

#include <QWidget>

namespace diorama {

/// A button with an icon and a word for each of its actions, in as many rows as its width needs. The word is the
/// action's icon text.
class ButtonBar final : public QWidget {
public:
    ButtonBar();

    /// `icon` is also the action's object name. `word` stands on the button, if `label` is too long for that.
    QAction* add(const char* icon, const QString& label, const std::function<void()>& run, const QString& word = {});

protected:
    void actionEvent(QActionEvent* event) override;
};

} // namespace diorama
