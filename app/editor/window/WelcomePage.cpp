#include "app/editor/window/WelcomePage.h"

#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/NewDialogs.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {

WelcomePage::WelcomePage(Editor& editor)
    : editor_(editor), invitation_(plainLabel()), recentHeading_(plainLabel(shown(Message::tr("Recent")))),
      recent_(new QListWidget) {
    QLabel* title = plainLabel("Diorama");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 3);
    large.setWeight(QFont::Light);
    title->setFont(large);
    recentHeading_->setObjectName("heading");
    recent_->setAccessibleName(recentHeading_->text());
    recent_->setSpacing(2);
    recent_->setMaximumHeight(170);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    std::vector<std::string> templates{"sample"};
    for (const KindEditor* kind : allKindEditors()) {
        templates.emplace_back(kind->kind().id());
    }
    for (const std::string& name : templates) {
        auto* card = new QToolButton;
        card->setObjectName("card");
        card->setText(shown(templateLabel(name)));
        card->setIcon(QIcon(toQString(resourceFolder() / "icons/templates" / (name + ".jpg"))));
        card->setIconSize({160, 120});
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this, [this, name] {
            editor_.workspace.hasProject() ? newLevel(editor_, editorOf(*findKind(name))) : newProject(editor_, name);
        });
        cards->addWidget(card);
        sample_ = name == "sample" ? card : sample_;
    }
    auto* open = new QPushButton(themedIcon("open"), editor.actions["file.open"].iconText());
    connect(open, &QPushButton::clicked, &editor.actions["file.open"], &QAction::trigger);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(recent_, signal, this, [this](const QListWidgetItem* item) {
            editor_.files.open(toPath(item->data(Qt::UserRole).toString()));
        });
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(invitation_);
    column->addLayout(cards);
    column->addWidget(open, 0, Qt::AlignLeading);
    column->addWidget(recentHeading_);
    column->addWidget(recent_);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
    connect(&editor.workspace, &Workspace::projectChanged, this, &WelcomePage::refresh);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WelcomePage::refresh() {
    const bool inProject = editor_.workspace.hasProject();
    invitation_->setText(shown(inProject ? Message::tr("Add a level to your game, or open one from the Levels panel.")
                                         : Message::tr("Start a game from a template. Each can be played at once.")));
    sample_->setVisible(!inProject);
    recent_->clear();
    for (const QString& path : inProject ? QStringList() : LevelFiles::recentPaths()) {
        auto* item = new QListWidgetItem(themedIcon("open"),
                                         QFileInfo(path).fileName() + "  —  " + QFileInfo(path).path(), recent_);
        item->setData(Qt::UserRole, path);
    }
    recent_->setVisible(recent_->count() > 0);
    recentHeading_->setVisible(recent_->count() > 0);
}

} // namespace diorama
