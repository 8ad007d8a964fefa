#include "app/editor/window/WelcomePage.h"

#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/NewDialogs.h"
#include "app/editor/window/RecentPictures.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/FlowLayout.h"
#include "widgets/forms/PlainLabel.h"

#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr QSize pictureSize(160, 120);
/// Six cards in a row.
constexpr int widestPage = 1190;

/// With no such picture, `icon` stands small in its place.
QIcon cardPicture(const Path& file, const char* icon) {
    if (const QPixmap picture(toQString(file)); !picture.isNull()) {
        return picture;
    }
    QPixmap blank(pictureSize * 2);
    blank.fill(Qt::transparent);
    QPainter painter(&blank);
    themedIcon(icon).paint(&painter, blank.rect().marginsRemoved({112, 72, 112, 72}), Qt::AlignCenter, QIcon::Disabled);
    painter.end();
    return blank;
}

QToolButton* makeCard(const QString& label, const QIcon& picture) {
    auto* card = new QToolButton;
    card->setObjectName("card");
    card->setText(plainMenuText(card->fontMetrics().elidedText(label, Qt::ElideMiddle, pictureSize.width())));
    card->setIcon(picture);
    card->setIconSize(pictureSize);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setCursor(Qt::PointingHandCursor);
    return card;
}

QLabel* makeTitle(const QString& text) {
    QLabel* title = plainLabel(text);
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 3);
    large.setWeight(QFont::Light);
    title->setFont(large);
    return title;
}

} // namespace

WelcomePage::WelcomePage(Editor& editor) : editor_(editor) {
    setObjectName("welcome");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    connect(&editor.workspace, &Workspace::projectChanged, this, &WelcomePage::refresh);
    keepRecentPictures(editor);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QLayout* WelcomePage::startingCards() {
    auto* cards = new FlowLayout(layoutDirection());
    for (const std::string& name : templateNames()) {
        const Kind* kind = findKind(name);
        if (kind == nullptr && editor_.workspace.hasProject()) {
            continue;
        }
        QToolButton* card = makeCard(shown(templateLabel(name)),
                                     cardPicture(resourceFolder() / "icons/templates" / (name + ".jpg"), "new"));
        // Queued, here and below: what a card does replaces the cards.
        connect(
            card, &QToolButton::clicked, this,
            [this, name, kind] {
                editor_.workspace.hasProject() && kind != nullptr ? newLevel(editor_, editorOf(*kind))
                                                                  : newProject(editor_, name);
            },
            Qt::QueuedConnection);
        cards->addWidget(card);
    }
    return cards;
}

QLayout* WelcomePage::recentCards() {
    auto* cards = new FlowLayout(layoutDirection());
    for (const QString& path : LevelFiles::recentPaths()) {
        QToolButton* card = makeCard(QFileInfo(path).fileName(), cardPicture(recentPictureOf(toPath(path)), "open"));
        card->setToolTip(plainToolTip(path));
        connect(
            card, &QToolButton::clicked, this, [this, path] { editor_.files.open(toPath(path)); },
            Qt::QueuedConnection);
        cards->addWidget(card);
    }
    return cards;
}

void WelcomePage::refresh() {
    if (!isVisible()) {
        return;
    }
    const Workspace& workspace = editor_.workspace;
    Message invitation = Message::tr("Start a game from a template, or from nothing.");
    if (workspace.hasProject()) {
        invitation = workspace.project().levels.empty()
                         ? Message::tr("Choose the kind of your game's first level.")
                         : Message::tr("Add a level to your game, or open one from the Levels panel.");
    }
    auto* buttons = new QHBoxLayout;
    for (const char* id : {"file.open", "help.manual"}) {
        auto* button = new QPushButton(editor_.actions[id].iconText());
        connect(button, &QPushButton::clicked, &editor_.actions[id], &QAction::trigger, Qt::QueuedConnection);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(widestPage);
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(makeTitle(workspace.hasProject() ? fromUtf8(workspace.project().title()) : "Diorama"));
    column->addWidget(plainLabel(shown(invitation)));
    column->addLayout(startingCards());
    column->addLayout(buttons);
    if (!workspace.hasProject() && !LevelFiles::recentPaths().isEmpty()) {
        QLabel* heading = plainLabel(shown(Message::tr("Recent")));
        heading->setObjectName("heading");
        column->addWidget(heading);
        column->addLayout(recentCards());
    }
    column->addStretch(3);
    setAlignment(Qt::AlignHCenter);
    setWidget(sheet);
}

} // namespace diorama
