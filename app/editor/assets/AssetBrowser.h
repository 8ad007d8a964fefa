#pragma once

#include "app/editor/Editor.h"
#include "io/project/editor/assets/AssetUsage.h"

#include <QFutureWatcher>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace diorama {

class SoundPreview;
class ThumbnailGrid;

/// The project's assets as thumbnails, with what uses the chosen one.
class AssetBrowser : public QWidget {
public:
    explicit AssetBrowser(Editor& editor);
    ~AssetBrowser() override;

    /// Brings an asset into view, and chooses it.
    void reveal(const std::string& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Empty if there is none.
    std::string chosen() const;
    void listFolders();
    void listAssets();
    void showUsers();
    /// Usage is found in the background, and only once something asks for it.
    void forgetUsage();
    void playChosen();
    void openChosen();
    void renameChosen();

    Editor& editor_;
    std::vector<std::string> all_;
    std::vector<std::string> listed_;
    std::optional<AssetUsage> usage_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<Result<AssetUsage>> scan_;
    bool scanning_ = false;
    std::unique_ptr<SoundPreview> playing_;

    QLineEdit* search_;
    QComboBox* folder_;
    ThumbnailGrid* grid_;
    QLabel* heading_;
    QListWidget* users_;
    QAction* rename_ = nullptr;
    QAction* again_ = nullptr;
    QAction* delete_ = nullptr;
};

} // namespace diorama
