#pragma once

#include "widgets/rules/RuleContext.h"

#include <QTextEdit>

class QCompleter;

namespace diorama {

/// One rule as text, coloured and completed as it is typed. It is as high as its text.
class RuleTextEdit final : public QTextEdit {
    Q_OBJECT

public:
    /// `context` outlives it.
    RuleTextEdit(const std::string& rule, const RuleContext& context);

    std::string rule() const;

Q_SIGNALS:
    /// By Enter, or by leaving it.
    void finished();
    /// By Escape.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    logic::Completions completions();
    void offerCompletions();
    void complete(const QString& word);

    const RuleContext& context_;
    std::optional<logic::Glossary> glossary_;
    QCompleter* completer_;
};

} // namespace diorama
