#include "app/editor/assets/AssetBrowser.h"

#include "app/editor/assets/DefinitionDialog.h"
#include "app/editor/assets/Housekeeping.h"
#include "app/editor/assets/Importing.h"
#include "app/editor/assets/SoundPreview.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/Renaming.h"
#include "engine/core/Text.h"
#include "io/kinds/AssetTypes.h"
#include "io/project/editor/assets/SourceRecord.h"
#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/ButtonBar.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QScrollBar>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace diorama {
namespace {

/// A file of no known type is listed too, so that it can be seen to be unused.
bool isAsset(Assets& assets, const std::string& path) {
    const std::string lower = lowerCase(path);
    return kindOfFile(path) == nullptr && lower.find('/') != std::string::npos && !lower.starts_with("imports/") &&
           !lower.starts_with("replays/") && !isCompanion(assets, path);
}

bool holds(const std::string& path, AssetType::Content content) {
    const AssetType* type = assetTypeOf(path);
    return type != nullptr && type->content == content;
}

std::string topFolderOf(const std::string& path) {
    return path.substr(0, path.find('/'));
}

} // namespace

AssetBrowser::AssetBrowser(Editor& editor)
    : editor_(editor), search_(new QLineEdit), folder_(new QComboBox), grid_(new ThumbnailGrid), heading_(plainLabel()),
      users_(new QListWidget) {
    search_->setPlaceholderText(shown(Message::tr("Search")));
    search_->setClearButtonEnabled(true);
    folder_->setAccessibleName(shown(Message::tr("Folder")));
    grid_->setObjectName("assets");
    grid_->setAccessibleName(shown(Message::tr("Assets")));
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    users_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new ButtonBar;
    bar->addActions(
        {&editor.actions["file.import"], &editor.actions["assets.library"], &editor.actions["assets.define"]});
    rename_ = bar->add("rename", shown(Message::tr("Rename…")), [this] { renameChosen(); });
    again_ = bar->add("restart", shown(Message::tr("Import again")), [this] { importAgain(editor_, chosen()); });
    again_->setObjectName("again");
    delete_ = bar->add("trash", shown(Message::tr("Delete…")), [this] { deleteAsset(editor_, chosen()); });
    delete_->setObjectName("delete");
    grid_->addActions({rename_, again_, delete_, &editor.actions["assets.unused"]});
    auto* filters = new QHBoxLayout;
    filters->addWidget(search_, 1);
    filters->addWidget(folder_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(4);
    layout->addLayout(filters);
    for (QWidget* part : std::initializer_list<QWidget*>{grid_, heading_, users_, bar}) {
        layout->addWidget(part);
    }

    connect(&editor.workspace, &Workspace::projectChanged, this, [this, folder = editor.workspace.folder()]() mutable {
        if (std::exchange(folder, editor_.workspace.folder()) != editor_.workspace.folder()) {
            search_->clear();
        }
    });
    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::listAssets);
    connect(folder_, &QComboBox::activated, this, &AssetBrowser::listAssets);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &AssetBrowser::showUsers);
    connect(grid_, &QListView::clicked, this, &AssetBrowser::playChosen);
    connect(grid_, &QListView::activated, this, &AssetBrowser::openChosen);
    connect(users_, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        const std::string user = item->text().toStdString();
        if (kindOfFile(user) != nullptr) {
            editor_.files.openInProject(editor_.workspace.folder() / toPath(user));
        } else {
            reveal(user);
        }
    });
    connect(&editor.workspace, &Workspace::assetsChanged, this, &AssetBrowser::listFolders);
    auto* pauseInEditing = new QTimer(this);
    pauseInEditing->setSingleShot(true);
    pauseInEditing->setInterval(300);
    connect(pauseInEditing, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            showUsers();
        }
    });
    connect(&editor.workspace.current(), &CurrentSession::changed, this, [this, pauseInEditing](unsigned aspects) {
        if ((aspects & aspect::history) != 0) {
            forgetUsage();
        }
        if ((aspects & aspect::level) != 0) {
            pauseInEditing->start();
        }
    });
    connect(&scan_, &QFutureWatcherBase::finished, this, [this] {
        scanning_ = false;
        if (!progress_->cancelled()) {
            usage_ = *scan_.result();
        }
        showUsers();
    });
}

AssetBrowser::~AssetBrowser() {
    progress_->cancel();
    scan_.waitForFinished();
}

void AssetBrowser::showEvent(QShowEvent* /*event*/) {
    listFolders();
}

void AssetBrowser::hideEvent(QHideEvent* /*event*/) {
    playing_.reset();
}

std::string AssetBrowser::chosen() const {
    const auto row = static_cast<std::size_t>(grid_->currentIndex().row());
    return row < listed_.size() ? listed_[row] : "";
}

void AssetBrowser::forgetUsage() {
    usage_.reset();
    progress_->cancel();
}

void AssetBrowser::listFolders() {
    playing_.reset();
    forgetUsage();
    all_.clear();
    if (!isVisible()) {
        return;
    }
    Assets& assets = editor_.workspace.assets();
    if (editor_.workspace.hasProject()) {
        all_ = assets.list("");
    }
    std::erase_if(all_, [&](const std::string& path) { return !isAsset(assets, path); });
    std::ranges::stable_partition(all_, isOwnFile);
    const QString wanted = folder_->count() == 0 ? "textures" : folder_->currentData().toString();
    folder_->clear();
    folder_->addItem(shown(Message::tr("All")), QString());
    for (const std::string& path : all_) {
        if (const QString folder = fromUtf8(topFolderOf(path)); folder_->findData(folder) < 0) {
            folder_->addItem(folder, folder);
        }
    }
    folder_->setCurrentIndex(std::max(0, folder_->findData(wanted)));
    const int scrolled = grid_->verticalScrollBar()->value();
    listAssets();
    grid_->doItemsLayout();
    grid_->verticalScrollBar()->setValue(scrolled);
}

void AssetBrowser::listAssets() {
    const std::string earlier = chosen();
    const std::string folder = folder_->currentData().toString().toStdString();
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    listed_.clear();
    std::vector<ThumbnailGrid::Item> items;
    for (const std::string& path : all_) {
        // A search looks in every folder.
        const auto matches = [&](const QString& word) { return fromUtf8(path).contains(word, Qt::CaseInsensitive); };
        if (words.isEmpty() ? folder.empty() || topFolderOf(path) == folder : std::ranges::all_of(words, matches)) {
            listed_.push_back(path);
            items.push_back(
                {fromUtf8(baseName(path)), [this, path] { return assetThumbnail(editor_.workspace.assets(), path); }});
        }
    }
    grid_->setItems(std::move(items));
    if (const auto place = std::ranges::find(listed_, earlier); place != listed_.end()) {
        grid_->setCurrentRow(static_cast<int>(place - listed_.begin()));
    }
    showUsers();
}

void AssetBrowser::reveal(const std::string& path) {
    search_->clear();
    folder_->setCurrentIndex(std::max(0, folder_->findData(fromUtf8(topFolderOf(path)))));
    listAssets();
    grid_->setCurrentRow(static_cast<int>(std::ranges::find(listed_, path) - listed_.begin()));
}

void AssetBrowser::showUsers() {
    const std::string path = chosen();
    rename_->setEnabled(!path.empty());
    delete_->setEnabled(!path.empty());
    const std::optional<SourceRecord> record =
        path.empty() ? std::nullopt : SourceRecord::of(editor_.workspace.folder(), path);
    again_->setEnabled(record.has_value());
    again_->setToolTip(
        plainToolTip(record ? shown(Message::tr("Import again from %1").arg(toUtf8(record->source))) : again_->text()));
    users_->clear();
    users_->setVisible(!path.empty());
    if (path.empty()) {
        heading_->setText(shown(listed_.empty() ? Message::tr("Drop files on the window to import them.")
                                                : Message::tr("Choose an asset to see what uses it.")));
    } else if (usage_) {
        for (const std::string& user : usage_->usersOf(path)) {
            users_->addItem(fromUtf8(user));
        }
        heading_->setText(
            shown((users_->count() == 0 ? Message::tr("Nothing uses %1.") : Message::tr("%1 is used by:")).arg(path)));
    } else {
        heading_->setText(fromUtf8(path));
        if (!scanning_) {
            scanning_ = true;
            progress_ = std::make_shared<Progress>();
            scan_.setFuture(
                QtConcurrent::run([files = std::make_shared<FolderSource>(std::vector{editor_.workspace.folder()}),
                                   open = editor_.workspace.openLevels(),
                                   progress = progress_] { return AssetUsage::scan(files, open, *progress); }));
        }
    }
}

void AssetBrowser::playChosen() {
    playing_.reset();
    Assets& assets = editor_.workspace.assets();
    if (const std::string path = chosen(); holds(path, AssetType::Content::Sound)) {
        if (succeeded(this, Message::tr("The sound cannot be played."), assets.sound(path))) {
            playing_ = std::make_unique<SoundPreview>(assets, path);
        }
    }
}

void AssetBrowser::openChosen() {
    const std::string path = chosen();
    if (holds(path, AssetType::Content::Definition)) {
        editDefinition(editor_, path);
    } else if (holds(path, AssetType::Content::Sprite)) {
        editDefinition(editor_, {}, {{"sprite", path}});
    } else if (constexpr std::string_view meshes = "mesh/";
               holds(path, AssetType::Content::Mesh) && path.starts_with(meshes)) {
        // Imported models face +Z, and the game's own the other way.
        editDefinition(editor_, {},
                       {{"mesh", path.substr(meshes.size())}, {"turn", path.starts_with("mesh/game/") ? 0 : 180}});
    } else {
        playChosen();
    }
}

void AssetBrowser::renameChosen() {
    const std::string path = chosen();
    const std::string old(baseName(path));
    runForm(this, Message::tr("Rename"), {PropertySpec::text("name", Message::tr("Name"), old)}, nullptr,
            [&](const Properties& values) -> Result<> {
                const std::string name(trimmed(values["name"].text()));
                return name == old
                           ? Result<>()
                           : renameAsset(editor_, path, name).map([this](const std::string& made) { reveal(made); });
            });
}

} // namespace diorama
