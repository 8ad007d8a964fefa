#include "widgets/rules/RuleList.h"

#include "widgets/Translate.h"
#include "widgets/forms/Buttons.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/rules/PhraseMenu.h"
#include "widgets/rules/RuleCard.h"

#include <QApplication>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr std::size_t pageSize = 20;

Value listOf(const std::vector<std::string>& rules) {
    return Value::List(rules.begin(), rules.end());
}

/// Once the layouts have made room for it.
void scrollTo(QWidget* widget) {
    QTimer::singleShot(30, widget, [widget] {
        for (QWidget* parent = widget; parent != nullptr; parent = parent->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(parent)) {
                area->ensureWidgetVisible(widget, 0, 32);
            }
        }
    });
}

} // namespace

RuleList::RuleList()
    : stack_(new QVBoxLayout), earlier_(new QToolButton), later_(new QToolButton),
      add_(labelledButton("add", Message::tr("Add a rule"))) {
    setObjectName("rules");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(earlier_);
    layout->addLayout(stack_);
    layout->addWidget(later_);
    layout->addWidget(add_, 0, Qt::AlignLeading);
    connect(earlier_, &QToolButton::clicked, this, [this] { reveal(first_ - 1); });
    connect(later_, &QToolButton::clicked, this, [this] { reveal(first_ + pageSize); });
    connect(add_, &QToolButton::clicked, this, &RuleList::showNewRuleMenu);
    showCards();
}

RuleList::~RuleList() {
    std::ranges::for_each(cards_, [this](RuleCard* card) { card->disconnect(this); });
    qDeleteAll(findChildren<RuleCard*>()); // They refer to the context.
}

void RuleList::setContext(RuleContext context) {
    if (isAncestorOf(QApplication::focusWidget())) {
        finishTyping();
    }
    rules_.clear();
    showCards();
    context_ = std::move(context);
}

void RuleList::present(const Value& rules) {
    std::vector<std::string> texts = logic::ruleTexts(rules);
    // A rule that has only begun to be typed is nobody's but this list's.
    const bool isBegun = rules_.size() == texts.size() + 1 && rules_.back().empty() &&
                         std::equal(texts.begin(), texts.end(), rules_.begin());
    if (!isBegun) {
        rules_ = std::move(texts);
        showCards();
    }
}

void RuleList::dropCard(RuleCard* card) {
    card->disconnect(this);
    stack_->removeWidget(card);
    card->hide();
    card->deleteLater(); // This may be running inside one of its signals.
}

void RuleList::showCards() {
    while (first_ > 0 && first_ >= rules_.size()) {
        first_ -= pageSize;
    }
    const std::size_t count = std::min(pageSize, rules_.size() - first_);
    std::for_each(cards_.begin() + static_cast<std::ptrdiff_t>(std::min(count, cards_.size())), cards_.end(),
                  [this](RuleCard* card) { dropCard(card); });
    cards_.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        if (cards_[place] != nullptr && cards_[place]->rule() == rules_[first_ + place]) {
            continue;
        }
        if (cards_[place] != nullptr) {
            dropCard(cards_[place]);
        }
        cards_[place] = makeCard(place);
        stack_->insertWidget(static_cast<int>(place), cards_[place]);
        cards_[place]->show();
    }
    const std::size_t after = rules_.size() - first_ - count;
    earlier_->setVisible(first_ > 0);
    earlier_->setText(shown(Message::tr("Earlier rules: %1").arg(first_)));
    later_->setVisible(after > 0);
    later_->setText(shown(Message::tr("Later rules: %1").arg(after)));
}

RuleCard* RuleList::makeCard(std::size_t place) {
    auto* card = new RuleCard(rules_[first_ + place], context_);
    connect(card, &RuleCard::edited, this, [this, card, place](const std::string& text, std::size_t phrase) {
        const bool hadFocus = card->isAncestorOf(QApplication::focusWidget());
        replace(first_ + place, text);
        if (hadFocus && place < cards_.size()) {
            cards_[place]->focusPhrase(phrase);
        }
    });
    connect(card, &RuleCard::raiseWanted, this, [this, place] {
        if (const std::size_t rule = first_ + place; rule > 0) {
            std::vector<std::string> rules = rules_;
            std::swap(rules[rule - 1], rules[rule]);
            commit(std::move(rules));
        }
    });
    connect(card, &RuleCard::pickWanted, this, [this, place](std::size_t phrase) {
        Q_EMIT pickWanted([before = rules_, rule = first_ + place, phrase,
                           vocabulary = context_.vocabulary](const std::string& name) {
            const logic::Sentence sentence(before[rule], *vocabulary);
            sentence.phrases()[phrase].fill(name);
            std::vector<std::string> rules = before;
            rules[rule] = sentence.text();
            return listOf(rules);
        });
    });
    return card;
}

void RuleList::replace(std::size_t rule, const std::string& text) {
    std::vector<std::string> rules = rules_;
    rules[rule] = text;
    commit(std::move(rules));
}

void RuleList::commit(std::vector<std::string> rules) {
    std::erase(rules, "");
    rules_ = std::move(rules);
    showCards();
    Q_EMIT edited(listOf(rules_));
}

RuleCard* RuleList::reveal(std::size_t rule) {
    if (rule >= rules_.size()) {
        return nullptr;
    }
    first_ = rule - rule % pageSize;
    showCards();
    RuleCard* card = cards_[rule - first_];
    card->focusPhrase(0);
    scrollTo(card);
    return card;
}

void RuleList::showNewRuleMenu() {
    const std::optional<std::string> chosen = chooseNewRule(*add_, context_);
    if (!chosen) {
        return;
    }
    rules_.push_back(*chosen);
    if (chosen->empty()) {
        reveal(rules_.size() - 1)->type();
    } else {
        commit(rules_);
        reveal(rules_.size() - 1);
    }
}

} // namespace diorama
