#include "app/editor/game/LevelsPanel.h"

#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/LevelOperations.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/ButtonBar.h"
#include "widgets/forms/Dialogs.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace diorama {

LevelsPanel::LevelsPanel(Editor& editor) : editor_(editor), heading_(plainLabel()), list_(new QListWidget) {
    heading_->setObjectName("heading");
    list_->setObjectName("levels");
    list_->setAccessibleName(shown(Message::tr("Levels")));
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->setSpacing(1);
    auto* bar = new ButtonBar;
    bar->addAction(&editor.actions["file.new"]);
    const auto add = [&](const char* icon, const Message& word, const Message& label,
                         const std::function<void()>& run) {
        list_->addAction(bar->add(icon, shown(label), run, shown(word)));
    };
    add("up", Message::tr("Earlier"), Message::tr("Earlier in the game"), [this] { moveChosen(-1); });
    add("down", Message::tr("Later"), Message::tr("Later in the game"), [this] { moveChosen(1); });
    add("include", Message::tr("In or out"), Message::tr("Put in or take out of the game"), [this] {
        changeOrder([&](std::vector<std::string>& levels) {
            if (std::erase(levels, chosen()) == 0) {
                levels.push_back(chosen());
            }
        });
    });
    const auto addOperation = [&](const char* icon, const Message& label,
                                  void (*operation)(Editor&, const std::string&)) {
        add(icon, {}, label, [this, operation] {
            if (kindOfFile(chosen()) != nullptr) {
                operation(editor_, chosen());
            }
        });
    };
    addOperation("rename", Message::tr("Rename…"), renameLevel);
    addOperation("duplicate", Message::tr("Duplicate"), duplicateLevel);
    addOperation("trash", Message::tr("Delete"), deleteLevel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(heading_);
    layout->addWidget(list_);
    layout->addWidget(bar);

    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list_, signal, this,
                [this] { editor_.files.openInProject(editor_.workspace.folder() / toPath(chosen())); });
    }
    connect(&editor.workspace, &Workspace::projectChanged, this, &LevelsPanel::refresh);
    connect(&editor.workspace.current(), &CurrentSession::changed, this, [this](unsigned aspects) {
        if (aspects == aspect::all) {
            marked_.clear();
        }
        if ((aspects & aspect::history) != 0) {
            markCurrent();
        }
    });
    refresh();
}

std::string LevelsPanel::chosen() const {
    return list_->currentItem() != nullptr ? list_->currentItem()->data(Qt::UserRole).toString().toStdString() : "";
}

void LevelsPanel::changeOrder(const std::function<void(std::vector<std::string>&)>& change) {
    Project project = editor_.workspace.project();
    if (!chosen().empty()) {
        change(project.levels);
        succeeded(this, Message::tr("The project was not changed."),
                  editor_.workspace.saveProject(project, Message::tr("Change the order of the levels")));
    }
}

void LevelsPanel::moveChosen(int step) {
    changeOrder([&](std::vector<std::string>& levels) {
        const auto from = static_cast<std::size_t>(list_->currentRow());
        if (std::max(from, from + step) < levels.size()) {
            std::swap(levels[from], levels[from + step]);
        }
    });
}

void LevelsPanel::refresh() {
    const Workspace& workspace = editor_.workspace;
    const std::string wasChosen = chosen();
    list_->clear();
    heading_->setText(workspace.hasProject() ? fromUtf8(workspace.project().title())
                                             : shown(Message::tr("No project is open. Make one in the File menu.")));
    std::vector<std::string> paths = workspace.project().levels;
    const std::size_t inGame = paths.size();
    for (const std::string& path :
         workspace.hasProject() ? workspace.assets().list("maps") : std::vector<std::string>()) {
        if (kindOfFile(path) != nullptr && std::ranges::count(paths, path) == 0) {
            paths.push_back(path);
        }
    }
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const std::string& path = paths[index];
        const Kind* kind = kindOfFile(path);
        const std::string name = toUtf8(toPath(path).filename());
        const std::string stem = name.substr(0, name.size() - (kind != nullptr ? kind->fileEnding().size() : 0));
        const bool usable = kind != nullptr && workspace.assets().exists(path);
        auto* item = new QListWidgetItem(
            themedIcon(usable ? kind->id() : "warning"),
            index < inGame ? fromUtf8(stem) : shown(Message::tr("%1 (not in the game)").arg(stem)), list_);
        item->setData(Qt::UserRole, fromUtf8(path));
        item->setToolTip(plainToolTip(fromUtf8(path)));
        if (path == wasChosen) {
            list_->setCurrentItem(item);
        }
    }
    markCurrent();
}

void LevelsPanel::markCurrent() {
    const Path open = editor_.session() != nullptr ? editor_.session()->path() : Path();
    for (int row = 0; row < list_->count() && open != marked_; ++row) {
        if (editor_.workspace.folder() / toPath(list_->item(row)->data(Qt::UserRole).toString()) == open) {
            list_->setCurrentRow(row);
            marked_ = open;
        }
    }
}

} // namespace diorama
