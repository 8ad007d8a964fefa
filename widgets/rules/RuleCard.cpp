#include "widgets/rules/RuleCard.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/FlowLayout.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/rules/PhraseMenu.h"
#include "widgets/rules/RuleColours.h"
#include "widgets/rules/RuleTextEdit.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace diorama {
namespace {

using logic::Role;

Message blankLabel(Role role) {
    switch (role) {
    case Role::CounterRead:
    case Role::CounterChanged:
        return Message::tr("counter…");
    case Role::EntityType:
        return Message::tr("type…");
    case Role::Text:
        return Message::tr("text…");
    case Role::Sound:
        return Message::tr("sound…");
    case Role::Level:
        return Message::tr("level…");
    default:
        return Message::tr("name…");
    }
}

QString labelOf(const logic::Phrase& phrase) {
    if (phrase.text.empty()) {
        return shown(blankLabel(phrase.role));
    }
    const bool isFile = phrase.role == Role::Sound || phrase.role == Role::Level;
    return isFile ? shown(assetLabel(phrase.value)) : fromUtf8(phrase.text);
}

/// A word of a sentence, in its role's colour. One that is too long for its row is cut short.
class PhraseButton final : public QAbstractButton {
public:
    explicit PhraseButton(const logic::Phrase& phrase)
        : label_(labelOf(phrase)), role_(phrase.isOffer ? Role::Keyword : phrase.role), isBlank_(phrase.text.empty()),
          isFilled_(role_ != Role::Keyword) {
        QFont slanted = font();
        slanted.setItalic(phrase.isOffer && phrase.role == Role::Keyword);
        setFont(slanted);
        setAccessibleName(label_);
        setEnabled(phrase.fill || !phrase.options.empty());
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        if (phrase.isOffer && phrase.role == Role::Action) {
            setToolTip(shown(Message::tr("Add an action or a condition")));
        } else if (phrase.role == Role::Text || phrase.role == Role::Sound || phrase.role == Role::Level) {
            setToolTip(plainToolTip(fromUtf8(phrase.value)));
        }
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(label_) + 2 * padding + 1, fontMetrics().height() + 6};
    }

private:
    static constexpr int padding = 4;

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor colour = colourOf(role_);
        QColor wash = colour;
        wash.setAlpha((isFilled_ && !isBlank_ ? 28 : 0) + (underMouse() && isEnabled() ? 40 : 0));
        painter.setBrush(wash);
        painter.setPen(isBlank_ ? QPen(colour, 1, Qt::DashLine) : QPen(Qt::NoPen));
        if (hasFocus()) {
            painter.setPen(palette().highlight().color());
        }
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(colour);
        painter.drawText(rect(), Qt::AlignCenter,
                         fontMetrics().elidedText(label_, Qt::ElideRight, width() - 2 * padding));
    }

    QString label_;
    Role role_;
    bool isBlank_;
    bool isFilled_;
};

} // namespace

RuleCard::RuleCard(std::string rule, const RuleContext& context) : rule_(std::move(rule)), context_(context) {
    setObjectName("sheet");
    setLayoutDirection(Qt::LeftToRight); // Rules are written in English.
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 2, 4);
    layout->setSpacing(0);
    QToolButton* more = iconButton("more", Message::tr("More"));
    layout->addWidget(more, 0, Qt::AlignTop);
    connect(more, &QToolButton::clicked, this, [this, more] {
        QMenu menu;
        menu.addAction(shown(Message::tr("Edit as text")), this, &RuleCard::type);
        menu.addAction(shown(Message::tr("Move up")), this, &RuleCard::raiseWanted);
        menu.addAction(shown(Message::tr("Remove")), this, [this] { Q_EMIT edited({}, 0); });
        menu.exec(more->mapToGlobal(more->rect().bottomLeft()));
    });
    if (logic::parseRule(rule_, *context_.vocabulary).rule) {
        showSentence();
    } else {
        showText();
    }
}

QVBoxLayout* RuleCard::newBody() {
    if (QWidget* old = body_) {
        body_ = nullptr; // What hiding it signals is no longer heard.
        old->hide();
        old->deleteLater();
    }
    phrases_.clear();
    body_ = new QWidget;
    static_cast<QHBoxLayout*>(layout())->insertWidget(0, body_, 1);
    auto* lines = new QVBoxLayout(body_);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    return lines;
}

void RuleCard::showSentence() {
    QVBoxLayout* lines = newBody();
    const logic::Sentence sentence(rule_, *context_.vocabulary);
    FlowLayout* flow = nullptr;
    for (std::size_t index = 0; index < sentence.phrases().size(); ++index) {
        const logic::Phrase& phrase = sentence.phrases()[index];
        if (flow == nullptr || phrase.breakBefore != logic::Phrase::Break::None) {
            auto* line = new QHBoxLayout;
            lines->addLayout(line);
            line->setContentsMargins(phrase.breakBefore == logic::Phrase::Break::IndentedLine ? 14 : 0, 0, 0, 0);
            flow = new FlowLayout;
            line->addLayout(flow, 1);
        }
        flow->addWidget(buttonFor(phrase, index));
    }
}

QWidget* RuleCard::buttonFor(const logic::Phrase& phrase, std::size_t index) {
    auto* button = new PhraseButton(phrase);
    button->setObjectName("phrase");
    phrases_.push_back(button);
    connect(button, &QAbstractButton::clicked, this, [this, button, index] { change(*button, index); });
    if (phrase.role != Role::Name || !context_.canPick) {
        return button;
    }
    QToolButton* pick = iconButton("target", Message::tr("Pick in the level"));
    pick->setFixedSize(button->sizeHint().height(), button->sizeHint().height());
    pick->setFocusPolicy(Qt::TabFocus);
    connect(pick, &QToolButton::clicked, this, [this, pick, index] {
        QToolTip::showText(pick->mapToGlobal(QPoint()), shown(Message::tr("Now click an entity in the level.")));
        Q_EMIT pickWanted(index);
    });
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(button);
    row->addWidget(pick);
    return pair;
}

void RuleCard::change(QWidget& button, std::size_t phrase) {
    const QPointer<RuleCard> alive = this;
    const logic::Sentence sentence(rule_, *context_.vocabulary);
    if (changePhrase(button, *this, sentence.phrases()[phrase], context_) && alive && isVisible()) {
        Q_EMIT edited(sentence.text(), phrase);
    }
}

QWidget* RuleCard::showText() {
    QVBoxLayout* lines = newBody();
    auto* edit = new RuleTextEdit(rule_, context_);
    QLabel* fault = plainLabel();
    fault->setObjectName("complaint");
    lines->addWidget(edit);
    lines->addWidget(fault);
    const auto check = [this, edit, fault] {
        const Result<logic::Rule> rule = logic::parseRule(edit->rule(), *context_.vocabulary).rule;
        fault->setText(rule || logic::isComment(edit->rule()) ? QString() : shown(rule.error().cause));
        fault->setVisible(!fault->text().isEmpty());
    };
    check();
    connect(edit, &QTextEdit::textChanged, fault, check);
    const auto finish = [this, body = body_](const std::string& typed) {
        if (body != body_) {
            return;
        }
        if (typed != rule_ || typed.empty()) {
            Q_EMIT edited(std::string(trimmed(typed)), 0);
        } else if (logic::parseRule(rule_, *context_.vocabulary).rule) {
            showSentence();
        }
    };
    connect(edit, &RuleTextEdit::finished, this, [edit, finish] { finish(edit->rule()); });
    connect(edit, &RuleTextEdit::cancelled, this, [this, edit, finish] {
        edit->setPlainText(fromUtf8(rule_));
        finish(rule_);
    });
    return edit;
}

void RuleCard::type() {
    showText()->setFocus();
}

void RuleCard::focusPhrase(std::size_t phrase) {
    if (!phrases_.empty()) {
        phrases_[std::min(phrase, phrases_.size() - 1)]->setFocus();
    }
}

} // namespace diorama
