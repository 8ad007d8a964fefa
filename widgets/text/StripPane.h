#pragma once

#include "engine/kinds/KindEditor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace diorama {

class LevelSession;

/// A kind's `Strip`: a row of cards that are added, changed, dragged into order and deleted.
class StripPane final : public QWidget {
public:
    /// The level's kind has a strip.
    explicit StripPane(LevelSession& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Value::List& records() const;
    void present();
    void change(const std::function<void(Value::List&)>& apply, std::uint64_t mergeKey = 0);
    void offerCards();
    void editCard(int index);

    LevelSession& session_;
    Strip strip_;
    /// What the cards stand for.
    Value::List shown_;
    QListWidget* cards_;
    QLabel* hint_;
};

} // namespace diorama
